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
import { packLibrary } from '../../features/pack-library/pack-library.ts';
import { packPath } from '../../features/pack-library/pack-path.ts';
import { href } from '../../platform/ui/address.ts';
import { t } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import { openFiles } from '../../features/programs/open-files.ts';
import { Stored } from '../../platform/ui/stored.ts';
import { learner } from '../learner.ts';
import './ap-home-demo.ts';
import { followPacks } from './home-progress.ts';
import './home.css';
import { packPathText } from '../../features/pack-library/words/pack-path.ts';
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
  private readonly packs = followPacks(this);
  private readonly failure = new Stored(this, (store) => store.failure);

  constructor() {
    super();
    watch(this, () => hasClassServer);
    watch(this, () => learner.value?.assignments);
  }

  protected override firstUpdated(): void {
    import('../../features/gallery/gallery-cards.ts').then(({ galleryCards }) => {
      this.galleryCards = galleryCards;
    }, console.error);
  }

  override render(): unknown {
    const packs = this.packs();
    const places = packs.map(({ cover: { id }, progress: { resumeAt, visitedAt } }) => ({
      at: visitedAt,
      address: resumeAt ? href('lesson', id, resumeAt) : href('pack', id),
    }));
    for (const { id, updatedAt } of this.programs.value?.slice(0, 1) ?? [])
      places.push({ at: updatedAt, address: href(id) });
    const [last] = places.sort((a, b) => b.at - a.at);
    const given = packs.filter(({ cover }) => packLibrary.classPackIds.includes(cover.id));
    const others = packs.filter((pack) => !given.includes(pack));
    const classHome = learner.value?.home(given.map(({ cover, progress }) => packCard(cover, progress)));
    return html`<div class="page">
      ${learner.value?.agenda()}
      <section class="hero ${classHome ? '' : 'with-demo'}">
        <div class="stack">
          <h1>${t(homeText.title)}</h1>
          ${learner.value ? nothing : html`<p class="lead">${t(homeText.lead)}</p>`}
          <div class="row">
            ${last && html`<a class="button large ${learner.value?.assignments.hasWorkToDo ? '' : 'primary'}" href=${last.address}>${t(last.at ? homeText.resume : appText.startLearning)}${icon(ArrowRight)}</a>`}
            <a class="button large" href=${href('new')}>${icon(Plus)}${t(appText.newProgram)}</a>
            ${hasClassServer.value && !currentPerson().members ? html`<a class="button large" href=${href('enter')}>${icon(School)}${t(appText.joinClass)}</a>` : nothing}
          </div>
          ${this.failure.value || currentPerson().members ? nothing : html`<p class="muted small">${t(homeText.promise)}</p>`}
          <p>${icon(GraduationCap)} <a href=${href('teachers')}>${t(homeText.forTeachers)}</a></p>
        </div>
        ${classHome ?? html`<ap-home-demo class="card"></ap-home-demo>`}
      </section>
      <section class="stack">
        <div class="row">
          <h2 class="grow">${t(appText.lessons)}</h2>
          ${button(t(packPathText.teachersFile), openFiles, { icon: Upload, look: 'quiet' })}
        </div>
        ${packPath(others, 3)}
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
