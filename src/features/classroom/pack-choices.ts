import { overviewText } from './words/overview.ts';
import { refusal } from '../../platform/i18n/user-error.ts';
import type { Pack } from '../../packs/pack.ts';
import { loadPack, packCovers, packLibrary } from '../pack-library/pack-library.ts';
import { storeReady } from '../../platform/ui/stored.ts';
import { readPack } from '../../steps/read-pack.ts';
import type { Text } from '../../packs/field-types.ts';
import { DRAFT_PREFIX, draftField } from '../../packs/draft-field.ts';

export interface PackChoice {
  /** A pack's id, or the id of the work that holds a draft. */
  readonly id: string;
  readonly title: Text;
  readonly isDraft: boolean;
}

export async function packChoices(): Promise<PackChoice[]> {
  await packLibrary.refresh();
  const drafts = (await (await storeReady).listWorks()).filter(({ id }) => id.startsWith(DRAFT_PREFIX));
  return [
    ...packCovers().map(({ id, title }) => ({ id, title, isDraft: false })),
    ...drafts.map(({ id, name }) => ({ id, title: name, isDraft: true })),
  ];
}

export async function loadChoice(id: string): Promise<Pack> {
  if (!id.startsWith(DRAFT_PREFIX)) return loadPack(id);
  const draft = await (await storeReady).getWork(id);
  const pack = draft && readPack(draftField.read(draft.content)).pack;
  if (!pack) throw refusal(overviewText.unsoundDraft);
  return pack;
}
