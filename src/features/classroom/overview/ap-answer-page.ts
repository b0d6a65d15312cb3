import { html, nothing } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { ArrowLeft, ListChecks, RotateCcw } from 'lucide';
import { overviewText } from '../words/overview.ts';
import { lessonText } from '../../lesson/words/lesson.ts';
import { describeCell } from '../marking/describe.ts';
import type { MarkCell } from '../marking/hand-in.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button, icon, iconButton, notice, withCode } from '../../../platform/ui/parts.ts';
import type { LessonSession } from '../../lesson/lesson-session.ts';
import { stepWork } from '../../lesson/step-work.ts';
import { local } from '../../pack-library/pack-library.ts';
import { href, setTitle } from '../../../platform/ui/address.ts';
import { locale, t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import '../../../workbench/ap-workbench.ts';
import type { ApWorkbench } from '../../../workbench/ap-workbench.ts';
import { startOver } from '../../../workbench/replace-work.ts';
import { runButtons } from '../../../workbench/work-tools.ts';
import { isSameAnswer, type Attempt } from '../../../steps/passes.ts';
import { cellMark } from '../grid/cell-view.ts';
import { aboutTheStep, teachersVerdict } from '../answer/answer-parts.ts';
import { stepLabels } from '../../../packs/step-labels.ts';

/** One learner's answer to one step, with its failure, for the teacher to run and debug. */
@customElement('ap-answer-page')
export class ApAnswerPage extends ApElement {
  @property({ attribute: false }) lesson!: LessonSession;
  @property({ attribute: false }) cell!: MarkCell;
  /** Where the cell's verdict is about an earlier text. */
  @property({ attribute: false }) attempts?: { readonly earlier: Attempt; readonly latest: Attempt };
  @property() learner = '';
  @query('ap-workbench') private readonly workbench!: ApWorkbench;

  constructor() {
    super();
    watch(this, () => this.lesson);
    watch(this, () => this.lesson.work);
  }

  protected override firstUpdated(): void {
    this.workbench.pane = 'side';
  }

  override render(): unknown {
    const { lesson, learner } = this;
    const { view, work } = lesson;
    const { start } = work;
    setTitle(`${learner} · ${t(overviewText.title)}`);
    const toolbar = html`<div class="toolbar">
      ${work.textToRun === undefined ? nothing : runButtons(work)}<span class="grow"></span>
      ${button(t(lessonText.check), () => this.check(), { icon: ListChecks })}
      ${start && iconButton(RotateCcw, t(overviewText.asHandedIn), () => startOver(work, start))}
    </div>`;
    return html`<ap-workbench
      class=${view.stage || (work.textToRun === undefined && work.runner.status === 'idle') ? 'designing' : ''}
      kind=${lesson.step.kind}
      .session=${work}
      sideLabel=${t(lessonText.checks)}
      .side=${this.renderSide()}
      .work=${[toolbar, stepWork(lesson)]}
      .stage=${view.stage?.(lesson)}
    ></ap-workbench>`;
  }

  private renderSide(): unknown {
    const { lesson, learner, cell } = this;
    const { pack, step } = lesson;
    return html`<div class="toolbar">
        <a class="button quiet" href=${href('class')}>${icon(ArrowLeft)}${t(overviewText.back)}</a>
      </div>
      <div class="pane-scroll stack answer-side" tabindex="0">
        <h1>${learner}</h1>
        <h2>${stepLabels(pack.steps)[pack.steps.indexOf(step)]}. ${withCode(local(step.title))}</h2>
        <p class="row">${cellMark(cell)}${describeCell(locale.value, cell)}</p>
        ${this.renderOtherAttempt()}
        <div role="status">${teachersVerdict(lesson)}</div>
        ${aboutTheStep(lesson)}
        <p class="muted small">${t(overviewText.onlyACopy)}</p>
      </div>`;
  }

  private renderOtherAttempt(): unknown {
    const { lesson, attempts } = this;
    if (!attempts) return nothing;
    const showsEarlier = isSameAnswer(lesson.step, lesson.attempt, attempts.earlier);
    const { content, project } = showsEarlier ? attempts.latest : attempts.earlier;
    const show = async (): Promise<void> => {
      lesson.earlierWork = { project };
      await lesson.work.replace(content, 'restore');
      await this.check();
    };
    const label = t(showsEarlier ? overviewText.showLatest : overviewText.showEarlier);
    return html`<div class="pass-notice">
      ${notice(
        'info',
        html`<p>${t(overviewText.changedSince)}</p>
          ${button(label, show)}`,
      )}
    </div>`;
  }

  private check(): Promise<void> {
    this.workbench.pane = 'side';
    return this.lesson.check();
  }
}
