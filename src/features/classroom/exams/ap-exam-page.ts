import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ArrowRight, GraduationCap } from 'lucide';
import type { Pack, Step } from '../../../packs/pack.ts';
import { lessonWorkId } from '../../../platform/storage/work.ts';
import { href, setTitle } from '../../../platform/ui/address.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { icon, notice, withCode } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import { Stored } from '../../../platform/ui/stored.ts';
import { untouchedTest } from '../../../steps/exercise.ts';
import { local } from '../../pack-library/pack-library.ts';
import '../../pack-library/packs.css';
import type { LearnerExam } from '../api/exams.ts';
import { MY_GRADES_PATH } from '../grades/my-grades-link.ts';
import '../learner/ap-sync-details.ts';
import type { LearnerExams } from './learner-exams.ts';
import './sitting.css';
import { timeLeft } from './time-left.ts';
import { sittingText } from './words/sitting.ts';

/** A test for its learner: the time, the rules, the steps, and where their answers are. */
@customElement('ap-exam-page')
export class ApExamPage extends ApElement {
  @property({ attribute: false }) exams!: LearnerExams;
  @property({ attribute: false }) pack!: Pack;
  private readonly works = new Stored(this, (store) => store.listWorks());

  constructor() {
    super();
    watch(this, () => this.exams);
  }

  override render(): unknown {
    const { exams, pack } = this;
    const exam = exams.find(pack.id);
    if (!exam) return nothing;
    const isClosed = exams.isClosed(exam);
    const next = pack.steps.find((step) => !this.isAnswered(step));
    setTitle(exam.title);
    return html`<div class="page pack-page exam-page">
      <div class="stack">
        <h1>${exam.title}</h1>
        <p class="muted">${local(pack.description)}</p>
        <div role="status">
          ${notice(isClosed ? 'warning' : 'info', html`<b>${timeLeft(exams, exam)}</b>`)}
        </div>
        <p>${t(isClosed ? sittingText.afterClosing : sittingText.rules)}</p>
        ${isClosed && exam.hasSheet ? html`<a class="button large primary" href=${href(MY_GRADES_PATH, exam.id)}>${icon(GraduationCap)}${t(sittingText.seeGrade)}</a>` : nothing}
        ${exam.lateStepIds.length > 0 ? notice('warning', t(sittingText.lateHelp)) : nothing}
        ${
          isClosed || !next
            ? html`<ap-sync-details class="stack" .link=${exams.link}></ap-sync-details>`
            : html`<a class="button large primary" href=${href('lesson', pack.id, next.id)}
                >${t(next === pack.steps[0] ? sittingText.begin : sittingText.goOn)}${icon(ArrowRight)}</a
              >`
        }
      </div>
      <div class="card">
        <ol class="plain-list step-list">
          ${pack.steps.map((step, index) => this.renderStep(exam, step, index))}
        </ol>
      </div>
    </div>`;
  }

  private isAnswered(step: Step): boolean {
    const work = this.works.value?.find(({ id }) => id === lessonWorkId(this.pack.id, step.id));
    return work !== undefined && !untouchedTest(this.pack)(step, work.content);
  }

  private renderStep({ lateStepIds }: LearnerExam, step: Step, index: number): unknown {
    return html`<li>
      <a href=${href('lesson', this.pack.id, step.id)}>
        <span class="step-mark">${index + 1}</span>
        <b class="grow">${withCode(local(step.title))}</b>
        ${lateStepIds.includes(step.id) ? html`<span class="tag remark">${t(sittingText.late)}</span>` : nothing}
        ${this.isAnswered(step) ? html`<span class="tag">${t(sittingText.answered)}</span>` : nothing}
      </a>
    </li>`;
  }
}
