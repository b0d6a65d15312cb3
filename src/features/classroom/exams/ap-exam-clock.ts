import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Lock, Timer } from 'lucide';
import { packOfWork } from '../../../platform/storage/work.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { icon } from '../../../platform/ui/parts.ts';
import { watch } from '../../../platform/ui/signal.ts';
import { MINUTE_MS } from '../api/exams.ts';
import type { LearnerExams } from './learner-exams.ts';
import './sitting.css';
import { timeLeft } from './time-left.ts';

const ENDING_MS = 5 * MINUTE_MS;

/** Beside a step of a test: how long is left. */
@customElement('ap-exam-clock')
export class ApExamClock extends ApElement {
  @property({ attribute: false }) exams!: LearnerExams;
  @property({ attribute: false }) workId = '';

  constructor() {
    super();
    watch(this, () => this.exams);
  }

  override render(): unknown {
    const { exams } = this;
    const exam = exams.find(packOfWork(this.workId));
    if (!exam) return nothing;
    const isClosed = exams.isClosed(exam);
    const isEnding = isClosed || (exams.msLeft(exam) ?? Infinity) < ENDING_MS;
    return html`<p class="exam-clock ${isEnding ? 'is-ending' : ''}" role=${isEnding ? 'status' : 'timer'}>
      ${icon(isClosed ? Lock : Timer)}${timeLeft(exams, exam)}
    </p>`;
  }
}
