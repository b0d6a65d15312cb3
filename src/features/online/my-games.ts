import { ASKING_CALLS, callsThat } from '../../../sandbox/library.ts';
import { anyWord } from '../../language/source.ts';
import { GALLERY } from '../gallery/gallery.ts';
import { isClassProject } from '../programs/class-project/is-project.ts';
import { sourceOf } from '../../packs/exercise.ts';
import { tellsPlayersApart } from '../../packs/pack.ts';
import { isProgramId, type Content, type Work } from '../../platform/storage/work.ts';
import { loadPack, local, packCovers, packLibrary } from '../pack-library/pack-library.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import type { OfferedGame } from './online.ts';
import { exerciseOf } from '../../steps/exercise.ts';
import { mapField } from '../../maps/map-field.ts';

export interface GameChoice {
  readonly id: string;
  readonly title: () => string;
  readonly isOwn: boolean;
  readonly isForTwo?: boolean;
  load(): Promise<OfferedGame>;
}

const PSEUDO_INPUT = ['choisit', 'joue'];
const TAKES_INPUT = anyWord([
  ...callsThat('listens-to-keys', 'listens-to-clicks', 'reads-held-key'),
  ...ASKING_CALLS,
  ...PSEUDO_INPUT,
]);

/** A step's program with its supporting files: the learner's own text, or else the solution. */
export async function gameOfStep(packId: string, stepId: string, own?: Content): Promise<OfferedGame> {
  const pack = await loadPack(packId);
  const step = pack.steps.find(({ id }) => id === stepId);
  const exercise = step && exerciseOf(pack, step, locale.value);
  return {
    title: local(pack.title),
    source: exercise ? sourceOf(exercise, own ?? exercise.solution) : { text: own?.source ?? '' },
  };
}

function galleryGamesForTwo(): GameChoice[] {
  return GALLERY.filter(({ source }) => tellsPlayersApart(source(locale.value))).map(
    ({ id, title, source }) => ({
      id: `gallery/${id}`,
      title: () => t(title),
      isOwn: false,
      isForTwo: true,
      load: () => Promise.resolve({ title: t(title), source: { text: source(locale.value) } }),
    }),
  );
}

/** The user's own programs that take input, latest first, then each pack's finished game, and the gallery's. */
export async function gameChoices(works: readonly Work[]): Promise<GameChoice[]> {
  await packLibrary.ready;
  const own = works.flatMap(({ id, name, content }): GameChoice | [] => {
    if (!TAKES_INPUT.test(content.source)) return [];
    const [, packId = '', stepId = ''] = id.split('/');
    const source = {
      text: content.source,
      map: mapField.read(content),
      language: isClassProject(content) ? ('pseudo' as const) : undefined,
    };
    const common = { id, isOwn: true, isForTwo: tellsPlayersApart(content.source) };
    if (isProgramId(id))
      return { ...common, title: () => name, load: () => Promise.resolve({ title: name, source }) };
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
    game ? { id, title: () => local(title), isOwn: false, isForTwo, load: () => gameOfStep(id, game) } : [],
  );
  return [...own, ...finished, ...galleryGamesForTwo()];
}
