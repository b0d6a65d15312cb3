import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { ChevronDown, ChevronUp, Eye, Lightbulb } from 'lucide';
import { lessonText } from './words/lesson.ts';
import { attempt } from '../../platform/ui/dialog.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { button, icon, iconButton, withCode } from '../../platform/ui/parts.ts';
import { local } from '../pack-library/pack-library.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import { assignedStep, verdictAddition } from './additions.ts';
import './ap-goal.ts';
import type { LessonSession } from './lesson-session.ts';
import { markdown } from './markdown.ts';
import { passNotice } from './pass-notice.ts';
import { exampleRunner, explanation, isAllTask, isRoomy } from './task.ts';

/** The list of checks and the verdict come just after the first text, which need not wait for them. */
let verdicts: typeof import('./verdict-view.ts') | undefined;

/** What there is to read in a step: its text, goal, hints and checks, and the latest verdict. */
@customElement('ap-lesson-text')
export class ApLessonText extends ApElement {
  @property({ attribute: false }) lesson!: LessonSession;
  /** The verdict and the hints have given their room to the explanation. */
  @state() private isFolded = false;
  private shown?: unknown;

  constructor() {
    super();
    watch(this, () => this.lesson);
    watch(this, () => assignedStep);
    watch(this, () => isRoomy);
  }

  protected override willUpdate(): void {
    if (this.lesson.checking !== undefined || !isRoomy.value) this.isFolded = false;
  }

  override render(): unknown {
    const { lesson, isFolded } = this;
    const { step, goal, progress } = lesson;
    const assigned = assignedStep.value?.(lesson);
    const offered = assigned?.hidesHints ? [] : step.hints;
    const hints = offered.slice(0, progress.hintsShown);
    const hintLabel = t(lessonText.hint, { number: hints.length + 1, count: step.hints.length });
    const outcome = (lesson.view.outcome ?? verdicts?.verdictView)?.(lesson) ?? nothing;
    const pass = lesson.verdict?.passed || lesson.checking !== undefined ? nothing : passNotice(lesson);
    // After a check the learner is looking at the foot of the text.
    const [passAbove, passBelow] = lesson.checked ? [nothing, pass] : [pass, nothing];
    const checks = (lesson.view.checkList ?? verdicts?.checkList)?.(lesson) ?? nothing;
    const hasFeedback = outcome !== nothing || hints.length > 0;
    const scrollStop = (isThere: boolean): unknown => (isRoomy.value && isThere ? 0 : nothing);
    this.classList.toggle('in-parts', isRoomy.value);
    this.classList.toggle('with-feedback', hasFeedback && !isFolded);
    return html`<div class="explanation stack ${isAllTask(lesson) ? 'is-task' : ''}" tabindex="0">
        ${assigned?.heading}
        ${step.practice ? html`<p class="muted small">${t(lessonText.practice)}${verdicts?.wayBack(lesson)}</p>` : nothing}
        <h1>${withCode(local(step.title))}</h1>
        ${passAbove} ${explanation(lesson)} ${goal ? html`<ap-goal .frames=${goal}></ap-goal>` : nothing}
        ${verdicts?.afterText(lesson)}
      </div>
      <div
        class="step-checks ${step.checks.length > 2 ? 'is-long' : ''}"
        tabindex=${scrollStop(true)}
        ?hidden=${checks === nothing}
      >
        ${checks}
      </div>
      <div class="feedback" tabindex=${scrollStop(hasFeedback)} ?hidden=${isFolded}>
        <div class="outcome" role="status">${outcome}${verdictAddition.value?.(lesson)}</div>
        ${passBelow}
        <div class="hints" aria-live="polite">
          ${hints.map(
            (hint) =>
              html`<div class="notice warning" tabindex="-1">
                ${icon(Lightbulb)}
                <div class="grow">
                  ${guard([locale.value], () => markdown(local(hint), exampleRunner(lesson)))}
                </div>
              </div>`,
          )}
        </div>
      </div>
      <div class="row step-help">
        ${hints.length < offered.length ? button(hintLabel, () => this.showHint(), { icon: Lightbulb }) : nothing}
        ${assigned?.hidesSolution || lesson.view.lacksSolution?.(lesson) ? nothing : button(t(lessonText.solution), () => this.showSolution(), { icon: Eye, look: 'quiet' })}
        ${assigned?.helpNote} ${isRoomy.value && (hasFeedback || isFolded) ? this.renderFold() : nothing}
      </div>`;
  }

  private renderFold(): unknown {
    const [shape, label] = this.isFolded ? [ChevronUp, lessonText.unfold] : [ChevronDown, lessonText.fold];
    const toggle = (): void => {
      this.isFolded = !this.isFolded;
    };
    return iconButton(shape, t(label), toggle, { look: 'quiet fold-feedback' });
  }

  protected override firstUpdated(): void {
    // A failure is told when there is a verdict to show.
    if (!verdicts) this.loadVerdicts().catch(() => undefined);
  }

  protected override updated(): void {
    const { checked, checking, busyLine, isOutOfTime } = this.lesson;
    const state = checking === undefined ? undefined : `checking ${busyLine}`;
    const shown = checked ?? (isOutOfTime ? 'out of time' : state);
    if (shown && shown !== this.shown) {
      void this.showOutcome();
      verdicts?.showFailedLine(this.lesson);
    }
    if (checked && checked !== this.shown && !verdicts) void attempt(() => this.loadVerdicts());
    this.shown = shown;
  }

  private async showOutcome(): Promise<void> {
    // An error's card has no height until it has drawn itself.
    await this.querySelector<ApElement>('ap-verdict-problem')?.updateComplete;
    this.bringIntoView('.check-list .isFailed', '.outcome');
  }

  private async loadVerdicts(): Promise<void> {
    verdicts = await import('./verdict-view.ts');
    this.shown = undefined;
    this.requestUpdate();
  }

  private showSolution(): Promise<void> {
    return attempt(async () => (await import('./solution-dialog.ts')).showSolution(this.lesson));
  }

  private async showHint(): Promise<void> {
    this.isFolded = false;
    await this.lesson.note({ hintsShown: this.lesson.progress.hintsShown + 1 });
    await this.updateComplete;
    // Where both do not fit, the new hint matters more than the buttons under it.
    this.bringIntoView('.step-help', '.hints > :last-child');
    // The last hint takes its button away.
    if (document.activeElement === document.body)
      this.querySelector<HTMLElement>('.hints > :last-child')?.focus({ preventScroll: true });
  }

  private bringIntoView(...parts: string[]): void {
    for (const part of parts) this.querySelector(part)?.scrollIntoView({ block: 'nearest' });
  }
}
