import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { Copy, NotebookPen, Pencil, Plus, School, Trash2, Undo2, Upload, Users } from 'lucide';
import { appText } from '../../platform/ui/words/app.ts';
import { programsText } from '../programs/words/programs.ts';
import { teachersText } from './words/teachers.ts';
import { studioText } from './words/studio.ts';
import { examplePack } from './model/example-pack.ts';
import { PACK_LIMITS } from '../../packs/limits.ts';
import { PACK_FILE_EXTENSION, readPackFile } from '../../packs/pack-file.ts';
import type { PackFiles } from '../../packs/pack.ts';
import type { Work } from '../../platform/storage/work.ts';
import { PACK_YAML } from '../../packs/editing/draft-files.ts';
import { copyOfPack, newPack } from './model/new-pack.ts';
import { languagesOf, rewritten } from '../../packs/editing/texts.ts';
import { readField } from '../../packs/editing/yaml-edit.ts';
import { toast } from '../../platform/ui/ap-toasts.ts';
import { askText } from '../../platform/ui/ask-text.ts';
import { attempt } from '../../platform/ui/dialog.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { bytesOf, pickFiles } from '../../platform/ui/files.ts';
import { button, emptyState, icon, iconButton, loading } from '../../platform/ui/parts.ts';
import { formatMoment } from '../../platform/ui/time.ts';
import { withheldPacks } from '../pack-library/withheld-packs.ts';
import { local, packCovers, packLibrary } from '../pack-library/pack-library.ts';
import '../programs/programs.css';
import { go, href, setTitle } from '../../platform/ui/address.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import { Stored, storeReady } from '../../platform/ui/stored.ts';
import { classroomLink } from './classroom-link.ts';
import { chooseFrom } from './choose-from.ts';
import { Draft, draftKey, isDraft, titleOf } from './draft.ts';
import { materialSection } from './material/material-section.ts';
import { filesToCopy } from './material/shipped-material.ts';
import { Field } from '../../steps/kit/forms/field.ts';
import '../../steps/kit/forms/forms.css';
import { draftField } from '../../packs/draft-field.ts';

@customElement('ap-teachers-page')
export class ApTeachersPage extends ApElement {
  private readonly drafts = new Stored(this, async (store) => (await store.listWorks()).filter(isDraft));
  private readonly removed = new Stored(this, async (store) => (await store.listRemoved()).filter(isDraft));
  private readonly failure = new Stored(this, (store) => store.failure);

  override render(): unknown {
    setTitle(t(appText.teachers));
    return html`<div class="page">
      <div class="stack">
        <h1>${t(appText.teachers)}</h1>
        <p class="muted">${t(teachersText.lead)}</p>
      </div>
      <a class="card" href=${href('teacher')}>
        <h2>${icon(School)} ${t(teachersText.liveClasses)}</h2>
        <p class="muted">${t(teachersText.liveLead)}</p>
      </a>
      ${materialSection(start)}
      <section class="stack">
        <div class="page-head">
          <h2>${t(studioText.myPacks)}</h2>
          ${button(t(teachersText.openFile), () => attempt(openFile), { icon: Upload })}
          ${button(t(teachersText.copy), chooseOriginal, { icon: Copy })}
          ${button(t(teachersText.create), () => start(newPack(locale.value)), { icon: Plus, look: 'primary' })}
        </div>
        ${this.renderDrafts()}${this.renderRemoved()}
        ${classroomLink.value?.keptView() ?? (this.failure.value ? nothing : html`<p class="muted small">${t(teachersText.keepAdvice)}</p>`)}
      </section>
      <section class="stack">
        <h2>${t(teachersText.myClass)}</h2>
        <p class="muted">${t(teachersText.classLead)}</p>
        <p><a class="button" href=${href('class')}>${icon(Users)}${t(teachersText.seeClass)}</a></p>
      </section>
    </div>`;
  }

  private renderDrafts(): unknown {
    const drafts = this.drafts.value;
    if (!drafts) return loading();
    if (drafts.length === 0)
      return html`<div class="card">${emptyState(NotebookPen, t(teachersText.none))}</div>`;
    return html`<ul class="plain-list card program-list" aria-label=${t(studioText.myPacks)}>
      ${repeat(drafts, ({ id }) => id, draftRow)}
    </ul>`;
  }

  private renderRemoved(): unknown {
    const removed = this.removed.value ?? [];
    if (removed.length === 0) return nothing;
    return html`<details>
      <summary>${t(teachersText.deleted, { count: removed.length })}</summary>
      <ul class="plain-list program-list">
        ${removed.map((work) => html`<li><span class="grow">${nameOf(work)}</span>${button(t(programsText.bringBack), () => restore(work), { icon: Undo2 })}</li>`)}
      </ul>
    </details>`;
  }
}

function nameOf({ content }: Work): string {
  return titleOf(draftField.read(content));
}

function draftRow(work: Work): unknown {
  const name = nameOf(work);
  const ask = (): void =>
    askText({ title: t(programsText.rename), label: t(studioText.packTitle), value: name }, (title) =>
      rename(work, title),
    );
  return html`<li>
    <a class="grow" href=${href('studio', draftKey(work))}
      >${icon(NotebookPen)}<b>${name}</b><span class="muted small">${formatMoment(work.updatedAt)}</span></a
    >
    ${iconButton(Pencil, t(programsText.rename), ask)}${iconButton(Trash2, t(appText.delete), () => remove(work))}
  </li>`;
}

async function start(files: PackFiles, wasGivenOut = false): Promise<void> {
  go('studio', await Draft.create(files, wasGivenOut));
}

async function chooseOriginal(): Promise<void> {
  await packLibrary.ready;
  const originals = packCovers().filter(({ id }) => !withheldPacks.has(id));
  const packs = originals.map(({ id, title, description }) => ({
    name: local(title),
    help: local(description),
    act: () => attempt(async () => start(copyOfPack(await filesToCopy(id)))),
  }));
  const example = {
    name: t(teachersText.example),
    help: t(teachersText.exampleHelp),
    act: () => start(copyOfPack(examplePack('example', locale.value))),
  };
  chooseFrom(t(teachersText.copy), [example, ...packs]);
}

async function openFile(): Promise<void> {
  const [file] = await pickFiles({ accept: `${PACK_FILE_EXTENSION},.zip` });
  if (!file) return;
  const files = await readPackFile(await bytesOf(file, PACK_LIMITS.bytes));
  const idOf = (pack: PackFiles): unknown => readField(pack, PACK_YAML, ['id']);
  const drafts = (await (await storeReady).listWorks()).filter(
    (work) => isDraft(work) && idOf(draftField.read(work.content)) === idOf(files),
  );
  if (drafts.length === 0) return start(files, true);
  chooseFrom(t(teachersText.haveDraft), [
    ...drafts.map((work) => ({
      name: t(teachersText.openDraft, { title: nameOf(work) }),
      help: t(teachersText.openDraftHelp),
      act: () => go('studio', draftKey(work)),
    })),
    {
      name: t(teachersText.secondDraft),
      help: t(teachersText.secondDraftHelp),
      act: () => attempt(() => start(files, true)),
    },
  ]);
}

async function rename(work: Work, words: string): Promise<void> {
  const draft = await Draft.open(draftKey(work));
  if (!draft) return;
  const title = new Field(draft, PACK_YAML, ['title']);
  const languages = languagesOf(draft.files);
  title.set(
    rewritten(title.value, languages, languages.includes(locale.value) ? locale.value : languages[0], words),
  );
  draft.flush();
}

async function remove(work: Work): Promise<void> {
  await (await storeReady).remove(work.id);
  toast(t(studioText.deleted, { name: nameOf(work) }), { label: t(appText.undo), act: () => restore(work) });
}

async function restore({ id }: Work): Promise<void> {
  await (await storeReady).restore(id);
}
