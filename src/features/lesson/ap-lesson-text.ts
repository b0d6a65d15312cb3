import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { Eye, Lightbulb } from 'lucide';
import { lessonText } from './words/lesson.ts';
import type { Language } from '../../language/source.ts';
import { attempt } from '../../platform/ui/dialog.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { button, icon, withCode } from '../../platform/ui/parts.ts';
import { local } from '../pack-library/pack-library.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import { assignedStep, verdictAddition } from './additions.ts';
import './ap-goal.ts';
import type { LessonSession } from './lesson-session.ts';
import { markdown } from './markdown.ts';
import { passNotice } from './pass-notice.ts';

/** The list of checks and the verdict come just after the first text, which need not wait for them. */
let verdicts: typeof import('./verdict-view.ts') | undefined;

/** What there is to read in a step: its text, goal, hints and checks, and the latest verdict. */
@customElement('ap-lesson-text')
export class ApLessonText extends ApElement {
  @property({ attribute: false }) lesson!: LessonSession;
  private shown?: unknown;

  constructor() {
    super();
    watch(this, () => this.lesson);
    watch(this, () => assignedStep);
  }

  override render(): unknown {
    const { lesson } = this;
    const { step, goal, progress, work } = lesson;
    const run = (text: string, language: Language): void =>
      work.runner.start({ ...work.source, text, language });
    // In a test, running the program of a question would answer it.
    const tryIt = lesson.pack.forTest && !lesson.view.hasEditor ? undefined : run;
    const assigned = assignedStep.value?.(lesson);
    const offered = assigned?.hidesHints ? [] : step.hints;
    const hints = offered.slice(0, progress.hintsShown);
    const hintLabel = t(lessonText.hint, { number: hints.length + 1, count: step.hints.length });
    const outcome = (lesson.view.outcome ?? verdicts?.verdictView)?.(lesson) ?? nothing;
    const pass = lesson.verdict?.passed || lesson.checking !== undefined ? nothing : passNotice(lesson);
    // After a check the learner is looking at the foot of the text.
    const [passAbove, passBelow] = lesson.checked ? [nothing, pass] : [pass, nothing];
    return html`${assigned?.heading}
      ${step.practice ? html`<p class="muted small">${t(lessonText.practice)}</p>` : nothing}
      <h1>${withCode(local(step.title))}</h1>
      ${passAbove} ${guard([locale.value], () => markdown(local(step.text), tryIt))}
      ${goal ? html`<ap-goal .frames=${goal}></ap-goal>` : nothing}
      <div class="stack hints ${hints.length === 0 ? 'is-empty' : ''}" aria-live="polite">
        ${hints.map(
          (hint) =>
            html`<div class="notice warning">
              ${icon(Lightbulb)}
              <div class="grow">${guard([locale.value], () => markdown(local(hint), tryIt))}</div>
            </div>`,
        )}
      </div>
      <div class="row">
        ${hints.length < offered.length ? button(hintLabel, () => this.showHint(), { icon: Lightbulb }) : nothing}
        ${assigned?.hidesSolution || lesson.view.lacksSolution?.(lesson) ? nothing : button(t(lessonText.solution), () => this.showSolution(), { icon: Eye, look: 'quiet' })}
        ${assigned?.helpNote}
      </div>
      ${verdicts?.demandsFold(lesson)} ${(lesson.view.checkList ?? verdicts?.checkList)?.(lesson)}
      <div class="outcome ${outcome === nothing ? 'is-empty' : ''}" role="status">
        ${outcome}${verdictAddition.value?.(lesson)}
      </div>
      ${passBelow}`;
  }

  protected override firstUpdated(): void {
    // A failure is told when there is a verdict to show.
    if (!verdicts) this.loadVerdicts().catch(() => undefined);
  }

  protected override updated(): void {
    const { checked, checking, busyLine, isOutOfTime } = this.lesson;
    const state = checking === undefined ? undefined : `checking ${busyLine}`;
    const shown = checked ?? (isOutOfTime ? 'out of time' : state);
    if (shown && shown !== this.shown) this.querySelector('.outcome')?.scrollIntoView({ block: 'nearest' });
    if (checked && checked !== this.shown && !verdicts) void attempt(() => this.loadVerdicts());
    this.shown = shown;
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
    await this.lesson.note({ hintsShown: this.lesson.progress.hintsShown + 1 });
    await this.updateComplete;
    // Where both do not fit, the new hint matters more than the buttons under it.
    for (const part of ['.hints + .row', '.hints > :last-child'])
      this.querySelector(part)?.scrollIntoView({ block: 'nearest' });
  }
}
