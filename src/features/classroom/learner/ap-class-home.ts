import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { School } from 'lucide';
import { ApElement } from '../../../platform/ui/element.ts';
import { icon } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import { Stored } from '../../../platform/ui/stored.ts';
import '../exams/ap-exam-cards.ts';
import type { LearnerExams } from '../exams/learner-exams.ts';
import '../assignments/ap-due-work.ts';
import type { LearnerAssignments } from '../assignments/learner-assignments.ts';
import { isFinished } from '../assignments/standing.ts';
import { agendaText } from '../assignments/words/learner.ts';
import { hasNewGrades, myGradesLink } from '../grades/my-grades-link.ts';
import '../shelf/ap-shelf-link.ts';
import type { LearnerShelf } from '../shelf/learner-shelf.ts';
import type { ClassroomLink } from './classroom-link.ts';
import { commentNotice } from './comment-notice.ts';
import { classHomeText, commentText } from './words/learner.ts';

/** On the home page: the class's lessons and shelf, finished assignments, and comments that were read. */
@customElement('ap-class-home')
export class ApClassHome extends ApElement {
  @property({ attribute: false }) link!: ClassroomLink;
  @property({ attribute: false }) assignments!: LearnerAssignments;
  @property({ attribute: false }) packCards: readonly unknown[] = [];
  @property({ attribute: false }) shelf!: LearnerShelf;
  @property({ attribute: false }) exams!: LearnerExams;
  private readonly works = new Stored(this, (store) => store.listWorks());

  constructor() {
    super();
    watch(this, () => this.link);
    watch(this, () => this.assignments);
  }

  override render(): unknown {
    const { link, packCards } = this;
    const read = link.comments.filter(({ isRead }) => isRead).reverse();
    const finished = (this.assignments.value ?? []).filter(({ standing }) => isFinished(standing)).reverse();
    return html`<h2>${icon(School)} ${(link.view ?? link.members[0])?.classroom.name}</h2>
      <ap-exam-cards .exams=${this.exams}></ap-exam-cards>
      ${link.view?.packs.length === 0 ? html`<p class="muted">${t(classHomeText.noPacks)}</p>` : nothing}
      ${packCards}${hasNewGrades(link.view, link.live.now()) ? nothing : myGradesLink(link.view)}
      <ap-shelf-link .shelf=${this.shelf}></ap-shelf-link>
      ${
        finished.length === 0
          ? nothing
          : html`<details>
              <summary>${t(agendaText.finished, { count: finished.length })}</summary>
              <ap-due-work .work=${finished}></ap-due-work>
            </details>`
      }
      ${
        read.length === 0
          ? nothing
          : html`<details>
              <summary>${t(commentText.earlier, { count: read.length })}</summary>
              ${read.map((comment) => commentNotice(comment, this.works.value))}
            </details>`
      }`;
  }
}
