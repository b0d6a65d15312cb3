import type { Source } from '../../language/source.ts';
import { sourceOf } from '../../packs/exercise.ts';
import { LOCALES, type Locale } from '../../platform/i18n/locale.ts';
import { packOfWork } from '../../platform/storage/work.ts';
import { locale } from '../../platform/ui/settings.ts';
import { exerciseOf } from '../../steps/exercise.ts';
import { GALLERY } from '../gallery/gallery.ts';
import { findPack, loadPack } from '../pack-library/pack-library.ts';
import { phrasebookOf, type Phrasebook } from './translation.ts';
import type { GameOrigin } from './view.ts';

/** For a saved work, or for a gallery program that nobody has changed. */
export function originOfWork(workId: string, { text }: Source): GameOrigin | undefined {
  const pack = packOfWork(workId);
  if (pack) return { pack, id: workId.split('/')[2] ?? '', locale: locale.value, isOwnAnswer: true };
  return GALLERY.flatMap(({ id, source }) =>
    LOCALES.filter((language) => source(language) === text).map((language) => ({ id, locale: language })),
  )[0];
}

async function sourceIn({ pack: packId, id, isOwnAnswer }: GameOrigin, language: Locale): Promise<Source> {
  if (packId === undefined) return { text: GALLERY.find((game) => game.id === id)?.source(language) ?? '' };
  const pack = (await findPack(packId)) && (await loadPack(packId));
  const step = pack?.steps.find((other) => other.id === id);
  if (!pack || !step) return { text: '' };
  const exercise = exerciseOf(pack, step, language);
  // A learner's own words stay as they wrote them.
  return sourceOf(exercise, isOwnAnswer ? { source: '' } : exercise.solution);
}

/** It is empty where this browser does not have the game. */
export async function loadPhrasebook(origin: GameOrigin, language: Locale): Promise<Phrasebook> {
  return phrasebookOf(await sourceIn(origin, origin.locale), await sourceIn(origin, language));
}
