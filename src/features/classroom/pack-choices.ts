import { overviewText } from './words/overview.ts';
import { refusal } from '../../platform/i18n/user-error.ts';
import type { Pack, PackFiles } from '../../packs/pack.ts';
import { readPack } from '../../packs/read-pack.ts';
import type { Text } from '../../packs/schema.ts';
import { loadPack, packCovers, packLibrary } from '../pack-library/pack-library.ts';
import { storeReady } from '../../platform/ui/stored.ts';

const DRAFT = 'draft/';

export interface PackChoice {
  /** A pack's id, or the id of the work that holds a draft. */
  readonly id: string;
  readonly title: Text;
  readonly isDraft: boolean;
}

export async function packChoices(): Promise<PackChoice[]> {
  await packLibrary.refresh();
  const drafts = (await (await storeReady).listWorks()).filter(({ id }) => id.startsWith(DRAFT));
  return [
    ...packCovers().map(({ id, title }) => ({ id, title, isDraft: false })),
    ...drafts.map(({ id, name }) => ({ id, title: name, isDraft: true })),
  ];
}

function isPackFiles(value: unknown): value is PackFiles {
  return (
    typeof value === 'object' && !!value && Object.values(value).every((text) => typeof text === 'string')
  );
}

export async function loadChoice(id: string): Promise<Pack> {
  if (!id.startsWith(DRAFT)) return loadPack(id);
  const files = (await (await storeReady).getWork(id))?.content.answer;
  const pack = isPackFiles(files) ? readPack(files).pack : undefined;
  if (!pack) throw refusal(overviewText.unsoundDraft);
  return pack;
}
