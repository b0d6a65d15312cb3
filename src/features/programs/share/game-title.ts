import type { Autosave } from '../../../platform/storage/autosave.ts';
import { packOfWork } from '../../../platform/storage/work.ts';
import { t } from '../../../platform/ui/settings.ts';
import { shareText } from './words.ts';

/** A title holds until its program is renamed. */
interface KeptTitle {
  readonly name: string;
  readonly title: string;
}

const noteOf = (id: string): string => `share-title/${id}`;

/** An answer is named after its step, which is no name for a game. */
export function defaultTitle({ id, name }: Autosave): string {
  return packOfWork(id) === undefined ? name : t(shareText.myGame);
}

export async function keptTitle({ store, id, name }: Autosave): Promise<string | undefined> {
  const kept = await store.getNote<KeptTitle>(noteOf(id));
  return kept?.name === name ? kept.title : undefined;
}

export function keepTitle({ store, id, name }: Autosave, title: string): void {
  void store.setNote(noteOf(id), { name, title } satisfies KeptTitle);
}

export async function gameTitle(autosave: Autosave): Promise<string> {
  return (await keptTitle(autosave))?.trim() || defaultTitle(autosave);
}
