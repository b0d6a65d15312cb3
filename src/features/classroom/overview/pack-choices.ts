import { overviewText } from '../words/overview.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import type { Pack } from '../../../packs/pack.ts';
import { chooseCopies, packChecksum, type PackCopy } from '../../../packs/pack-versions.ts';
import { PACK_YAML } from '../../../packs/editing/draft-files.ts';
import { shownIn } from '../../../packs/editing/texts.ts';
import { readField } from '../../../packs/editing/yaml-edit.ts';
import type { Work } from '../../../platform/storage/work.ts';
import { loadPack, packCovers, packLibrary } from '../../pack-library/pack-library.ts';
import { withheldPacks } from '../../pack-library/withheld-packs.ts';
import { locale } from '../../../platform/ui/settings.ts';
import { storeReady } from '../../../platform/ui/stored.ts';
import { requireWhole } from '../../../steps/read-pack.ts';
import type { Text } from '../../../packs/field-types.ts';
import { DRAFT_PREFIX, draftField, givenOutField } from '../../../packs/draft-field.ts';

export interface PackChoice extends PackCopy {
  /** A pack's id, or the id of the work that holds a draft. */
  readonly id: string;
  readonly title: Text;
  readonly isDraft: boolean;
  /** A draft that is no longer what was given out under its version. */
  readonly hasChanged?: boolean;
}

function choiceOfDraft({ id, name, content }: Work): PackChoice {
  const files = draftField.read(content);
  const field = (key: string): unknown => readField(files, PACK_YAML, [key]);
  const cover = { id: String(field('id')), version: Number(field('version')) || 1 };
  const given = givenOutField.read(content);
  const hasChanged = given && given.checksum !== packChecksum(files);
  return { id, title: name, cover, isDraft: true, hasChanged };
}

export async function packChoices(): Promise<PackChoice[]> {
  await packLibrary.refreshWithServer();
  const drafts = (await (await storeReady).listWorks()).filter(({ id }) => id.startsWith(DRAFT_PREFIX));
  return [
    ...packCovers()
      .filter(({ id, forTest }) => !forTest && !withheldPacks.has(id))
      .map((cover) => ({ id: cover.id, title: cover.title, cover, isDraft: false })),
    ...drafts.map(choiceOfDraft),
  ];
}

/** The highest version of a pack. Where versions are equal, a draft may have changed since it was given out. */
export function bestChoiceFor(choices: readonly PackChoice[], packId: string): PackChoice | undefined {
  const oldestDraftFirst = choices.filter(({ isDraft }) => isDraft).reverse();
  const finished = choices.filter(({ isDraft }) => !isDraft);
  return chooseCopies([oldestDraftFirst, finished]).find(({ cover }) => cover.id === packId);
}

export interface LoadedChoice {
  readonly pack: Pack;
  /** The names of a draft's steps that cannot be marked yet, and were left out. */
  readonly unfinished?: string;
}

export async function loadChoice(id: string): Promise<LoadedChoice> {
  if (!id.startsWith(DRAFT_PREFIX)) return { pack: requireWhole(await loadPack(id)) };
  const draft = await (await storeReady).getWork(id);
  const { finishedSteps } = await import('../../studio/model/finished-steps.ts');
  const { pack, unfinished = [] } = draft ? finishedSteps(draftField.read(draft.content)) : {};
  const names = unfinished.map((step) => shownIn(step.title, locale.value) || step.id).join(', ');
  if (pack) return { pack: requireWhole(pack), unfinished: names };
  throw names ? refusal(overviewText.unsoundSteps, { names }) : refusal(overviewText.unsoundDraft);
}
