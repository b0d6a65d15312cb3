import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { MessageSquareText, School } from 'lucide';
import { href } from '../../../platform/ui/address.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { icon, withCode } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import { Stored } from '../../../platform/ui/stored.ts';
import { formatMoment } from '../../../platform/ui/time.ts';
import { local, packCovers } from '../../pack-library/pack-library.ts';
import { packOfWork } from '../../../platform/storage/work.ts';
import type { Comment } from '../api/model.ts';
import '../exams/ap-exam-cards.ts';
import type { LearnerExams } from '../exams/learner-exams.ts';
import '../shelf/ap-shelf-link.ts';
import type { LearnerShelf } from '../shelf/learner-shelf.ts';
import type { ClassroomLink } from './classroom-link.ts';
import { classHomeText, commentText } from './words/learner.ts';

/** On the home page: the class's lessons and shelf, and what the teacher has written. */
@customElement('ap-class-home')
export class ApClassHome extends ApElement {
  @property({ attribute: false }) link!: ClassroomLink;
  @property({ attribute: false }) packCards: readonly unknown[] = [];
  @property({ attribute: false }) shelf!: LearnerShelf;
  @property({ attribute: false }) exams!: LearnerExams;
  private readonly works = new Stored(this, (store) => store.listWorks());

  constructor() {
    super();
    watch(this, () => this.link);
  }

  override render(): unknown {
    const { link, packCards } = this;
    const comments = link.comments.reverse();
    const [read, unread] = [
      comments.filter(({ isRead }) => isRead),
      comments.filter(({ isRead }) => !isRead),
    ];
    return html`<h2>${icon(School)} ${(link.view ?? link.members[0])?.classroom.name}</h2>
      <ap-exam-cards .exams=${this.exams}></ap-exam-cards>
      ${link.view?.packs.length === 0 ? html`<p class="muted">${t(classHomeText.noPacks)}</p>` : nothing}
      ${packCards}${unread.map((comment) => this.renderComment(comment))}
      <ap-shelf-link .shelf=${this.shelf}></ap-shelf-link>
      ${
        read.length === 0
          ? nothing
          : html`<details>
              <summary>${t(commentText.earlier, { count: read.length })}</summary>
              ${read.map((comment) => this.renderComment(comment))}
            </details>`
      }`;
  }

  private renderComment({ workId, text, at }: Comment): unknown {
    const cover = packCovers().find(({ id }) => id === packOfWork(workId));
    const name = this.works.value?.find(({ id }) => id === workId)?.name ?? (cover && local(cover.title));
    return html`<div class="notice teacher-comment">
      ${icon(MessageSquareText)}
      <div class="grow">
        <p class="muted small">
          ${t(commentText.from)} · ${formatMoment(at)} ·
          <a href=${href(workId)}>${withCode(name ?? t(commentText.show))}</a>
        </p>
        <p class="comment-text">${withCode(text)}</p>
      </div>
    </div>`;
  }
}
