import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ApElement } from '../../../platform/ui/element.ts';
import { t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import { Stored } from '../../../platform/ui/stored.ts';
import '../assignments/ap-due-work.ts';
import { toDo } from '../assignments/due-work.ts';
import type { LearnerAssignments } from '../assignments/learner-assignments.ts';
import { agendaText } from '../assignments/words/learner.ts';
import { hasNewGrades, myGradesLink } from '../grades/my-grades-link.ts';
import { commentNotice } from './comment-notice.ts';

function section(title: string, content: unknown): unknown {
  return html`<section class="stack" aria-label=${title}>
    <h2>${title}</h2>
    ${content}
  </section>`;
}

/** What Home starts with: the work that is due, and what the teacher has answered. With neither, it takes no room. */
@customElement('ap-agenda')
export class ApAgenda extends ApElement {
  @property({ attribute: false }) assignments!: LearnerAssignments;
  private readonly works = new Stored(this, (store) => store.listWorks());

  constructor() {
    super();
    watch(this, () => this.assignments);
    watch(this, () => this.assignments.link);
  }

  override render(): unknown {
    const { link, value: all = [] } = this.assignments;
    const work = toDo(all);
    const unread = link.comments.filter(({ isRead }) => !isRead).reverse();
    const cards = html`<ap-due-work .work=${work} .isPair=${link.members.length > 1}></ap-due-work>`;
    const answers = [
      ...unread.map((comment) => commentNotice(comment, this.works.value)),
      ...(hasNewGrades(link.view, link.live.now()) ? [myGradesLink(link.view)] : []),
    ];
    if (work.length + answers.length === 0) return nothing;
    return html`<div class="agenda">
      ${work.length > 0 ? section(t(agendaText.toDo), cards) : nothing}
      ${answers.length > 0 ? section(t(agendaText.fromTeacher), answers) : nothing}
    </div>`;
  }
}
