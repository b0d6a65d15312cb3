import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { Eye, EyeOff, Printer, TriangleAlert, UserPlus, Users } from 'lucide';
import { MEGABYTE } from '../../../platform/files/limits.ts';
import { href } from '../../../platform/ui/address.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { menu } from '../../../platform/ui/menu.ts';
import { button, emptyState, icon, iconButton } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import { CLASSROOM_LIMITS } from '../api/limits.ts';
import type { ListedLearner } from '../api/model.ts';
import { learnerActions } from './learner-actions.ts';
import { showNameList } from './names/ap-name-list.ts';
import { byName, presentLearners, type OpenClassroom } from './open-classroom.ts';
import { secretView } from './secret-view.ts';
import { cardsText } from './words/cards.ts';
import { classroomsText } from './words/classrooms.ts';
import { learnersText } from './words/learners.ts';
import { namesText } from './words/names.ts';

const NEARLY_FULL = 0.8;

function quotaView({ bytesUsed }: ListedLearner): unknown {
  const quota = CLASSROOM_LIMITS.quotaBytes.learner;
  if (bytesUsed < NEARLY_FULL * quota) return nothing;
  const sizes = { used: Math.floor(bytesUsed / MEGABYTE), most: quota / MEGABYTE };
  return html`<span class="small remark">${icon(TriangleAlert)} ${t(learnersText.quota, sizes)}</span>`;
}

@customElement('ap-learner-list')
export class ApLearnerList extends ApElement {
  @property({ attribute: false }) classroom!: OpenClassroom;
  /** The learner whose secret was asked for. */
  @state() private shownId?: string;

  constructor() {
    super();
    watch(this, () => this.classroom);
  }

  override render(): unknown {
    const { id, learners, packs } = this.classroom.value;
    const present = presentLearners(this.classroom.value);
    const removed = byName(learners.filter(({ isRemoved }) => isRemoved));
    const add = (look = ''): unknown =>
      button(t(namesText.add), () => showNameList(this.classroom), { icon: UserPlus, look });
    const print = html`<a
      class="button ${packs.length > 0 ? 'primary' : ''}"
      href=${href('classroom', id, 'cards')}
      >${icon(Printer)}${t(cardsText.printCards)}</a
    >`;
    const isEmpty = present.length === 0;
    return html`<div class="row section-head">
        <h2>
          ${isEmpty ? t(learnersText.learners) : t(classroomsText.learnerCount, { count: present.length })}
        </h2>
        ${isEmpty ? nothing : [add(), print]}
      </div>
      <div class="card">
        ${isEmpty ? emptyState(Users, t(learnersText.none), add('primary')) : this.renderList(present, t(learnersText.learners))}
      </div>
      ${removed.length > 0 ? this.renderRemoved(removed) : nothing}`;
  }

  private renderRemoved(removed: readonly ListedLearner[]): unknown {
    const title = t(learnersText.removed, { count: removed.length });
    return html`<details>
      <summary>${title}</summary>
      ${this.renderList(removed, title)}
    </details>`;
  }

  private renderList(learners: readonly ListedLearner[], label: string): unknown {
    return html`<ul class="plain-list teacher-list" aria-label=${label}>
      ${repeat(
        learners,
        ({ id }) => id,
        (learner) =>
          html`<li>
            <span class="grow"><b>${learner.name}</b>${quotaView(learner)}</span>
            ${learner.isRemoved ? nothing : this.renderSecret(learner)}
            ${menu(t(classroomsText.actionsFor, learner), learnerActions(this.classroom, learner))}
          </li>`,
      )}
    </ul>`;
  }

  private renderSecret({ id, name, secret }: ListedLearner): unknown {
    const isShown = id === this.shownId;
    const toggle = (): void => {
      this.shownId = isShown ? undefined : id;
    };
    return html`${secretView(secret, isShown)}${iconButton(isShown ? EyeOff : Eye, t(learnersText.showSecret, { name }), toggle, { pressed: isShown })}`;
  }
}
