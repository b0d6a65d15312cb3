import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ArrowRight, GraduationCap, Plus, School, Table2, Upload, UserRoundPlus } from 'lucide';
import { appText } from '../../platform/ui/words/app.ts';
import { classProjectText } from '../../steps/class-table/words/class-editor.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { button, icon } from '../../platform/ui/parts.ts';
import { hasClassServer } from '../../features/classroom/join/class-server.ts';
import { isShared } from '../../platform/storage/people-visit.ts';
import { currentPerson } from '../../platform/storage/people.ts';
import { attempt } from '../../platform/ui/dialog.ts';
import { packCard } from '../../features/pack-library/pack-card.ts';
import { packCovers, packLibrary } from '../../features/pack-library/pack-library.ts';
import { PackProgress } from '../../features/pack-library/pack-progress.ts';
import { href } from '../../platform/ui/address.ts';
import { t } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import { openFiles } from '../../features/programs/open-files.ts';
import { Stored } from '../../platform/ui/stored.ts';
import { learner } from '../learner.ts';
import './ap-home-game.ts';
import { progressByPresentChecks } from './home-progress.ts';
import './home.css';
import { packListText } from '../../features/pack-library/words/packs.ts';
import { homeText } from './words/home.ts';

function addPersonOffer(): unknown {
  const add = (): Promise<void> =>
    attempt(async () => (await import('../people/name-dialogs.ts')).askNewPerson([]));
  return html`<p class="row muted">
    ${t(homeText.shared)} ${button(t(appText.addPerson), add, { icon: UserRoundPlus })}
  </p>`;
}

@customElement('ap-home-page')
export class ApHomePage extends ApElement {
  @state() private galleryCards?: () => unknown;
  private readonly programs = new Stored(this, (store) => store.listPrograms());
  private readonly progress = new Stored(this, (store) => store.listProgress());
  private readonly confirmed = new Stored(this, progressByPresentChecks);
  private readonly failure = new Stored(this, (store) => store.failure);

  constructor() {
    super();
    watch(this, () => packLibrary);
    watch(this, () => hasClassServer);
    watch(this, () => learner.value?.assignments);
  }

  protected override firstUpdated(): void {
    import('../../features/gallery/gallery-cards.ts').then(({ galleryCards }) => {
      this.galleryCards = galleryCards;
    }, console.error);
  }

  override render(): unknown {
    const packs = packCovers().map((cover) => ({
      cover,
      progress: this.confirmed.value?.get(cover.id) ?? new PackProgress(cover, this.progress.value),
    }));
    const places = packs.map(({ cover: { id }, progress: { resumeAt, visitedAt } }) => ({
      at: visitedAt,
      address: resumeAt ? href('lesson', id, resumeAt) : href('pack', id),
    }));
    for (const { id, updatedAt } of this.programs.value?.slice(0, 1) ?? [])
      places.push({ at: updatedAt, address: href(id) });
    const [last] = places.sort((a, b) => b.at - a.at);
    const cardsOf = (isGiven: boolean): unknown[] =>
      packs
        .filter(({ cover }) => packLibrary.classPackIds.includes(cover.id) === isGiven)
        .map(({ cover, progress }) => packCard(cover, progress));
    return html`<div class="page">
      ${learner.value?.agenda()}
      <section class="hero">
        <div class="stack">
          <h1>${t(homeText.title)}</h1>
          ${learner.value ? nothing : html`<p class="lead">${t(homeText.lead)}</p>`}
          <div class="row">
            ${last && html`<a class="button large ${learner.value?.assignments.hasWorkToDo ? '' : 'primary'}" href=${last.address}>${t(last.at ? homeText.resume : appText.startLearning)}${icon(ArrowRight)}</a>`}
            <a class="button large" href=${href('new')}>${icon(Plus)}${t(appText.newProgram)}</a>
          </div>
          ${hasClassServer.value && !currentPerson().members ? html`<p><a class="button large" href=${href('enter')}>${icon(School)}${t(appText.joinClass)}</a></p>` : nothing}
          ${this.failure.value || currentPerson().members ? nothing : html`<p class="muted small">${t(homeText.promise)}</p>`}
          <p>${icon(GraduationCap)} <a href=${href('teachers')}>${t(homeText.forTeachers)}</a></p>
        </div>
        ${learner.value?.home(cardsOf(true)) ?? html`<ap-home-game class="card"></ap-home-game>`}
      </section>
      <section class="stack">
        <div class="row">
          <h2 class="grow">${t(packListText.lessons)}</h2>
          ${button(t(homeText.teachersFile), openFiles, { icon: Upload, look: 'quiet' })}
        </div>
        <ul class="plain-list cards packs">
          ${cardsOf(false).map((card) => html`<li>${card}</li>`)}
        </ul>
      </section>
      <section class="stack">
        <h2>${t(appText.gallery)}</h2>
        <p class="muted">${t(appText.galleryLead)}</p>
        ${this.galleryCards?.()}
      </section>
      <section class="stack">
        <h2>${t(classProjectText.title)}</h2>
        <p class="muted">${t(classProjectText.lead)}</p>
        <p><a class="button" href=${href('classes')}>${icon(Table2)}${t(classProjectText.newTable)}</a></p>
      </section>
      ${isShared() ? nothing : addPersonOffer()}
      <footer class="muted small">${t(homeText.credit)}</footer>
    </div>`;
  }
}
