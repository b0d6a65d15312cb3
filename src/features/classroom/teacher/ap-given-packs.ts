import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { NotebookPen, X } from 'lucide';
import type { PackCover, PackFiles } from '../../../packs/pack.ts';
import { href } from '../../../platform/ui/address.ts';
import { toast } from '../../../platform/ui/ap-toasts.ts';
import { attempt } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { icon, iconButton } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import { Stored } from '../../../platform/ui/stored.ts';
import { appText } from '../../../platform/ui/words/app.ts';
import { packBefore } from '../../pack-library/pack-facts.ts';
import { local, packLibrary } from '../../pack-library/pack-library.ts';
import { levelText } from '../../pack-library/words/pack-path.ts';
import { giveListedDraft, isNewerThan, listDrafts, type ListedDraft } from '../../studio/listed-drafts.ts';
import type { GivenPack } from '../api/model.ts';
import type { OpenClassroom } from './open-classroom.ts';
import { packButton } from './pack-button.ts';
import { callAsTeacher } from './sign-in.ts';
import { givenPacksText } from './words/packs.ts';

type Offer = { readonly packId: string } | { readonly files: PackFiles };

/** Learners are told only of the required ones. */
function stepCount({ stepIds, practiceStepIds = [] }: PackCover): string {
  const count = practiceStepIds.length;
  const steps = t(givenPacksText.steps, { count: stepIds.length - count });
  return count > 0 ? t(givenPacksText.withPractice, { steps, count }) : steps;
}

function packList(label: string, rows: readonly unknown[]): unknown {
  return html`<ul class="plain-list card teacher-list" aria-label=${label}>
    ${rows}
  </ul>`;
}

function packRow(name: string, about: unknown, actions: unknown): unknown {
  return html`<li>
    <span class="grow"><b>${name}</b>${about}</span>${actions}
  </li>`;
}

/** The packs that a class has, and those that it can be given. */
@customElement('ap-given-packs')
export class ApGivenPacks extends ApElement {
  @property({ attribute: false }) classroom!: OpenClassroom;
  private readonly drafts = new Stored(this, listDrafts);

  constructor() {
    super();
    watch(this, () => this.classroom);
    watch(this, () => packLibrary);
  }

  override render(): unknown {
    const { packs } = this.classroom.value;
    const isGiven = (packId: string): boolean => packs.some(({ cover }) => cover.id === packId);
    const drafts = (this.drafts.value ?? []).filter(({ packId }) => !isGiven(packId));
    const ready = packLibrary.entries
      .filter(({ cover }) => !isGiven(cover.id))
      .map((entry) =>
        this.renderReady(entry.cover, 'files' in entry ? { files: entry.files } : { packId: entry.cover.id }),
      );
    return html`<div class="row section-head"><h2>${t(givenPacksText.packs)}</h2></div>
      ${
        packs.length > 0
          ? packList(
              t(givenPacksText.packs),
              packs.map((pack) => this.renderGiven(pack)),
            )
          : html`<p class="muted">${t(givenPacksText.none)}</p>`
      }
      ${
        ready.length > 0
          ? html`<h3>${t(givenPacksText.ready)}</h3>
              ${packList(t(givenPacksText.ready), ready)}`
          : nothing
      }
      ${
        drafts.length > 0
          ? html`<h3>${t(givenPacksText.own)}</h3>
              ${packList(
                t(givenPacksText.own),
                drafts.map((draft) => this.renderDraft(draft)),
              )}`
          : nothing
      }
      <div>
        <a class="button quiet" href=${href('teachers')}>${icon(NotebookPen)}${t(givenPacksText.write)}</a>
      </div>`;
  }

  private renderGiven(pack: GivenPack): unknown {
    // A pack of the site may have gained steps since it was given.
    const current = pack.fingerprint
      ? undefined
      : packLibrary.offered.find((entry) => entry.cover.id === pack.cover.id);
    const { cover } = current ?? pack;
    const name = local(cover.title);
    const draft = this.drafts.value?.find(({ packId }) => packId === cover.id);
    const newer = draft && isNewerThan(draft, cover.version) ? draft : undefined;
    const about = html`<span class="muted small"
        >${stepCount(cover)} · ${t(givenPacksText.version, { version: cover.version })}</span
      >
      ${newer && html`<span class="small remark">${t(givenPacksText.changed)}</span>`}`;
    return packRow(name, about, [
      newer && packButton('update', name, () => this.giveDraft(newer, cover.version)),
      iconButton(X, t(givenPacksText.withdraw, { name }), () => attempt(() => this.withdraw(pack))),
    ]);
  }

  private renderReady(cover: PackCover, offer: Offer): unknown {
    const name = local(cover.title);
    const facts = [cover.level && t(levelText[cover.level]), stepCount(cover), packBefore(cover)?.words];
    const about = html`<span class="muted small">${facts.filter(Boolean).join(' · ')}</span>`;
    return packRow(
      name,
      about,
      packButton('give', name, () => this.give(name, offer)),
    );
  }

  private renderDraft(draft: ListedDraft): unknown {
    return packRow(
      draft.title,
      nothing,
      packButton('give', draft.title, () => this.giveDraft(draft)),
    );
  }

  private giveDraft(draft: ListedDraft, heldVersion?: number): Promise<void> {
    return giveListedDraft(draft, heldVersion, (files) => this.give(draft.title, { files }));
  }

  private async give(name: string, offer: Offer): Promise<void> {
    await this.classroom.change('givePack', { classroomId: this.classroom.value.id, ...offer });
    toast(t(givenPacksText.given, { name }));
  }

  private async withdraw({ cover, fingerprint }: GivenPack): Promise<void> {
    const name = local(cover.title);
    const pack = { classroomId: this.classroom.value.id, packId: cover.id };
    // The draft may have changed since, or be gone, so Undo needs the files that the class had.
    const offer = fingerprint ? { files: await callAsTeacher('classroomPack', pack) } : pack;
    await this.classroom.change('withdrawPack', pack);
    toast(t(givenPacksText.withdrawn, { name }), {
      label: t(appText.undo),
      act: () => attempt(() => this.give(name, offer)),
    });
  }
}
