import { tellsPlayersApart } from '../../language/players-apart.ts';
import { GALLERY } from '../gallery/gallery.ts';
import { isClassProject } from '../programs/class-project/is-project.ts';
import { sourceOf } from '../../packs/exercise.ts';
import { isProgramId, type Content, type Work } from '../../platform/storage/work.ts';
import { findPack, loadPack, local, packCovers, packLibrary } from '../pack-library/pack-library.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import type { OfferedGame } from './online.ts';
import { originOfWork } from './origin.ts';
import { exerciseOf } from '../../steps/exercise.ts';
import { mapField } from '../../maps/map-field.ts';

export interface GameChoice {
  readonly id: string;
  readonly title: () => string;
  readonly isOwn: boolean;
  load(): Promise<OfferedGame>;
}

/** A step's program with its supporting files: the learner's own text, or else the solution. */
async function gameOfStep(packId: string, stepId: string, own?: Content): Promise<OfferedGame> {
  const pack = await loadPack(packId);
  const step = pack.steps.find(({ id }) => id === stepId);
  const exercise = step && exerciseOf(pack, step, locale.value);
  return {
    title: local(pack.title),
    source: exercise ? sourceOf(exercise, own ?? exercise.solution) : { text: own?.source ?? '' },
    origin: { pack: packId, id: stepId, locale: locale.value, isOwnAnswer: !!own },
  };
}

export async function finishedGame(packId: string): Promise<OfferedGame | undefined> {
  const stepId = (await findPack(packId))?.cover.game;
  return stepId ? gameOfStep(packId, stepId) : undefined;
}

function galleryGamesForTwo(): GameChoice[] {
  return GALLERY.filter(({ source }) => tellsPlayersApart({ text: source(locale.value) })).map(
    ({ id, title, source }) => ({
      id: `gallery/${id}`,
      title: () => t(title),
      isOwn: false,
      load: () =>
        Promise.resolve({
          title: t(title),
          source: { text: source(locale.value) },
          origin: { id, locale: locale.value },
        }),
    }),
  );
}

/** The games that tell their players apart: the user's own, latest first, then the packs' and the gallery's. */
export async function gameChoices(works: readonly Work[]): Promise<GameChoice[]> {
  await packLibrary.ready;
  const own = works.flatMap(({ id, name, content }): GameChoice | [] => {
    const [, packId = '', stepId = ''] = id.split('/');
    const source = {
      text: content.source,
      map: mapField.read(content),
      language: isClassProject(content) ? ('pseudo' as const) : undefined,
    };
    if (!tellsPlayersApart(source)) return [];
    const common = { id, isOwn: true };
    if (isProgramId(id))
      return {
        ...common,
        title: () => name,
        load: () => Promise.resolve({ title: name, source, origin: originOfWork(id, source) }),
      };
    const cover = packCovers().find((other) => other.id === packId);
    return cover
      ? {
          ...common,
          title: () => `${local(cover.title)} · ${name}`,
          load: () => gameOfStep(packId, stepId, content),
        }
      : [];
  });
  const finished = packCovers().flatMap(({ id, title, game, isForTwo }) =>
    game && isForTwo ? { id, title: () => local(title), isOwn: false, load: () => gameOfStep(id, game) } : [],
  );
  return [...own, ...finished, ...galleryGamesForTwo()];
}
