import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { ArrowRight } from 'lucide';
import { packOfProgress, progressId } from '../../../platform/storage/work.ts';
import { href } from '../../../platform/ui/address.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { icon } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import { Stored } from '../../../platform/ui/stored.ts';
import { local, packCovers, packLibrary } from '../../pack-library/pack-library.ts';
import type { OwnStep } from '../api/assignments.ts';
import './agenda.css';
import { nextStep, type DueWork } from './due-work.ts';
import { dueText, standingTag } from './standing-view.ts';
import { isFinished } from './standing.ts';
import { stepLabels } from '../../../packs/step-labels.ts';
import { agendaText } from './words/learner.ts';
import { standingText } from './words/standing.ts';

function stepsView(packId: string, steps: readonly OwnStep[]): unknown {
  const cover = packCovers().find(({ id }) => id === packId);
  const pack = cover ? local(cover.title) : packId;
  const { stepIds = [], practiceStepIds = [] } = cover ?? {};
  const labels = stepLabels(stepIds.map((id) => ({ practice: practiceStepIds.includes(id) })));
  const link = ({ id, standing }: OwnStep, index: number): unknown => {
    const number = labels[stepIds.findIndex((step) => progressId(packId, step) === id)] ?? index + 1;
    const label = t(agendaText.step, { pack, number, state: t(standingText[standing]) });
    return html`<a class="standing-link" href=${href('lesson', id)} aria-label=${label} title=${label}
      >${standingTag(standing, number)}</a
    >`;
  };
  return html`<div class="row"><span class="muted small">${pack}</span>${steps.map(link)}</div>`;
}

/** A card for each assignment, with the way to its next step. */
@customElement('ap-due-work')
export class ApDueWork extends ApElement {
  @property({ attribute: false }) work: readonly DueWork[] = [];
  @property({ attribute: false }) isPair = false;
  private readonly progress = new Stored(this, (store) => store.listProgress());

  constructor() {
    super();
    watch(this, () => packLibrary);
  }

  override render(): unknown {
    return html`<ul class="plain-list stack">
      ${repeat(
        this.work,
        ({ id }) => id,
        (work, index) => this.renderCard(work, index === 0),
      )}
    </ul>`;
  }

  private renderCard(work: DueWork, isFirst: boolean): unknown {
    const { title, steps, dueAt, isPastDue, standing, owedBy } = work;
    const done = steps.filter((step) => isFinished(step.standing)).length;
    const packIds = [...new Set(steps.map(({ id }) => packOfProgress(id)))];
    const passedHere = new Set(this.progress.value?.filter(({ pass }) => pass?.holds).map(({ id }) => id));
    const isUnconfirmed = ({ id, standing }: OwnStep): boolean => !isFinished(standing) && passedHere.has(id);
    const count = this.isPair ? 0 : steps.filter(isUnconfirmed).length;
    // With the server away, Continue must still lead on.
    const next =
      (count > 0 && nextStep({ ...work, steps: steps.filter((step) => !isUnconfirmed(step)) })) ||
      nextStep(work);
    const isBegun = steps.some((step) => step.standing !== 'not-started');
    return html`<li class="card due-card">
      <div class="stack grow">
        <div class="row">
          <h3>${title}</h3>
          ${standing === 'open' ? nothing : standingTag(standing)}
        </div>
        <p class="small">
          ${dueText(dueAt, isPastDue)} · ${t(agendaText.progress, { done, count: steps.length })}
        </p>
        ${packIds.map((packId) =>
          stepsView(
            packId,
            steps.filter(({ id }) => packOfProgress(id) === packId),
          ),
        )}
        ${count > 0 ? html`<p class="muted small">${t(agendaText.unconfirmed, { count })}</p>` : nothing}
        ${this.isPair && next ? html`<p class="muted small">${t(agendaText.owedBy, { names: owedBy.join(', ') })}</p>` : nothing}
      </div>
      ${next && html`<a class="button ${isFirst ? 'primary' : ''}" href=${href('lesson', next.id)}>${t(isBegun ? agendaText.goOn : agendaText.begin)}<span class="for-readers">: ${title}</span>${icon(ArrowRight)}</a>`}
    </li>`;
  }
}
