import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ArrowRight, ClipboardPen } from 'lucide';
import { href } from '../../../platform/ui/address.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { icon } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import { examPackId, type LearnerExam } from '../api/exams.ts';
import type { LearnerExams } from './learner-exams.ts';
import './sitting.css';
import { timeLeft } from './time-left.ts';
import { sittingText } from './words/sitting.ts';

/** On the home page: the tests that are open, and the way back to those that were sat. */
@customElement('ap-exam-cards')
export class ApExamCards extends ApElement {
  @property({ attribute: false }) exams!: LearnerExams;
  /** Those stand at the top of the page, and the others further down. */
  @property({ type: Boolean }) showsOpen = false;

  constructor() {
    super();
    watch(this, () => this.exams);
  }

  override render(): unknown {
    const { exams } = this;
    const open = exams.all.filter((exam) => !exams.isClosed(exam));
    if (this.showsOpen) return open.map((exam) => this.renderOpen(exam));
    const sat = exams.isPair ? [] : exams.all.filter((exam) => exam.hasBegun && exams.isClosed(exam));
    return html`${
      sat.length === 0
        ? nothing
        : html`<details>
            <summary>${t(sittingText.earlier, { count: sat.length })}</summary>
            <ul>
              ${sat.map(({ id, title }) => html`<li><a href=${href('pack', examPackId(id))}>${title}</a></li>`)}
            </ul>
          </details>`
    }`;
  }

  private renderOpen(exam: LearnerExam): unknown {
    const { exams } = this;
    const { title } = exam;
    return html`<a class="card exam-card" href=${href('pack', examPackId(exam.id))}>
      ${icon(ClipboardPen)}
      <span class="grow">
        <b>${title.startsWith(t(sittingText.test)) ? title : t(sittingText.named, { title })}</b>
        <span class="small">${exams.isPair ? t(sittingText.alone) : timeLeft(exams, exam)}</span>
      </span>
      ${icon(ArrowRight)}
    </a>`;
  }
}
