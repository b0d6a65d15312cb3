import { html } from 'lit';
import { appText } from '../../platform/ui/words/app.ts';
import { ENTRIES } from '../reference/sections.ts';
import { programsText } from './words/programs.ts';
import { refusal } from '../../platform/i18n/user-error.ts';
import { Autosave, type NewWork } from '../../platform/storage/autosave.ts';
import type { Keeper } from '../../platform/storage/keeper.ts';
import {
  galleryIdOf,
  newProgramId,
  sameContent,
  startVersionId,
  type Content,
} from '../../platform/storage/work.ts';
import { toast } from '../../platform/ui/ap-toasts.ts';
import { isClassProject } from './class-project/is-project.ts';
import { renameAddress } from '../../platform/ui/address.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import { storeReady } from '../../platform/ui/stored.ts';
import { WorkSession } from '../../workbench/work-session.ts';
import { buildPage, type Page } from '../../platform/ui/page.ts';
import './ap-program-page.ts';
import { designField } from '../../steps/design/design-field.ts';
import { contentOf } from '../../platform/storage/content-field.ts';
import { findInGallery } from '../gallery/find-in-gallery.ts';
import { mapField } from '../../maps/map-field.ts';

interface Opening {
  /** What Reset goes back to. */
  readonly start?: Content;
  readonly onFirstEdit?: () => void;
  readonly runsAtOnce?: boolean;
  readonly draftKeeper?: Keeper;
}

function openWork(
  id: string,
  work: NewWork,
  { start, onFirstEdit, runsAtOnce, draftKeeper }: Opening = {},
): Promise<Page> {
  return buildPage(async (own) => {
    const isProject = isClassProject(work.content);
    const session = own(
      new WorkSession(await Autosave.open(await storeReady, id, work), {
        start,
        surroundings: isProject ? { language: 'pseudo' } : {},
        variableMeanings: (content) => designField.read(content).variables,
        onFirstEdit,
        draftKeeper,
      }),
    );
    if (runsAtOnce) session.runner.start(session.source, { keeper: session.keeper });
    if (!isProject) return () => html`<ap-program-page .session=${session}></ap-program-page>`;
    await import('./class-project/ap-class-project-page.ts');
    return () => html`<ap-class-project-page .session=${session}></ap-class-project-page>`;
  });
}

interface DraftOpening extends Pick<Opening, 'runsAtOnce' | 'draftKeeper'> {
  readonly id?: string;
  /** False where the start is not worth a version: the gallery has it, or it is next to empty. */
  readonly keepsStart?: boolean;
}

/** A version follows its work into files and onto a server, and every release can read it. */
function withStart(id: string, name: string, content: Content): NewWork {
  return { name, content, versions: [{ id: startVersionId(id), reason: 'import', content }] };
}

/** A draft joins "my programs" at its first change, so that looking round leaves no litter. */
export function openDraft(
  name: string,
  content: Content,
  { runsAtOnce, draftKeeper, id = newProgramId(), keepsStart = true }: DraftOpening = {},
): Promise<Page> {
  return openWork(id, keepsStart ? withStart(id, name, content) : { name, content }, {
    start: content,
    runsAtOnce,
    draftKeeper,
    onFirstEdit: () => renameAddress(id),
  });
}

export async function openNew(): Promise<Page> {
  const taken = new Set((await (await storeReady).listPrograms()).map(({ name }) => name));
  let number = 1;
  while (taken.has(t(programsText.newName, { number }))) number++;
  const source = `// ${t(programsText.firstComment)}\nAprinde(5, 5, ROSU);\n`;
  return openDraft(t(programsText.newName, { number }), { source }, { keepsStart: false });
}

export async function openExample(id: string): Promise<Page> {
  const entry = ENTRIES.find((candidate) => candidate.id === id);
  if (!entry) throw refusal(appText.noSuchPage);
  const { example, map } = entry;
  return openDraft(id, contentOf({ source: example[locale.value] }, mapField.write(map)));
}

export async function openStored(id: string): Promise<Page> {
  const store = await storeReady;
  const work = await store.getWork(`program/${id}`);
  if (!work) throw refusal(programsText.notHere);
  if (work.removedAt !== undefined) throw refusal(programsText.wasDeleted, { name: work.name });
  const galleryId = galleryIdOf(work.id);
  const original = galleryId === undefined ? undefined : await findInGallery(galleryId);
  const start = original
    ? { source: original.source(locale.value) }
    : (await store.listVersions(work.id)).find((version) => version.id === startVersionId(work.id))?.content;
  return openWork(work.id, work, { start });
}

/** Someone else's program. */
export interface Original {
  readonly name: string;
  readonly content: Content;
  /** Reset then finds its start in the gallery. */
  readonly galleryId?: string;
  /** Where its values are kept, if it is not known by its text. */
  readonly keeper?: Keeper;
}

async function freeName(name: string): Promise<string> {
  const taken = new Set((await (await storeReady).listPrograms()).map((work) => work.name));
  let free = name;
  while (taken.has(free)) free = t(programsText.copyName, { name: free });
  return free;
}

/** Shows a program in the workbench, and stores nothing until it is changed. */
export async function openCode({ name, content, galleryId, keeper }: Original): Promise<Page> {
  const isOurs = galleryId !== undefined;
  const opening = {
    id: newProgramId(galleryId),
    runsAtOnce: isOurs,
    keepsStart: !isOurs,
    draftKeeper: keeper,
  };
  return openDraft(await freeName(name), content, opening);
}

/** Stores a copy. That of a program which is here already is a draft, so that it leaves no litter. */
export async function openCopy(original: Original): Promise<Page> {
  const { content, galleryId } = original;
  const store = await storeReady;
  if ((await store.listPrograms()).some((work) => sameContent(work.content, content))) {
    toast(t(programsText.openedAgain));
    return openCode(original);
  }
  const id = newProgramId(galleryId);
  const name = await freeName(original.name);
  const work = galleryId === undefined ? withStart(id, name, content) : { name, content };
  const autosave = await Autosave.open(store, id, work);
  await autosave.create();
  await autosave.close();
  renameAddress(id);
  if (!store.failure) toast(t(programsText.openedCopy));
  return openWork(id, work, { start: content });
}
