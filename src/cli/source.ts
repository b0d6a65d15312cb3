import { LIMITS } from '../../sandbox/limits.ts';
import { packCommandText } from './words/cli.ts';
import type { Locale } from '../platform/i18n/locale.ts';
import { refusal } from '../platform/i18n/user-error.ts';
import { isPseudoFile, type Source } from '../language/source.ts';
import { exerciseOf, sourceOf } from '../packs/exercise.ts';
import { MAP_LIMITS, type GridMap } from '../maps/grid.ts';
import { parseMap } from '../maps/map-file.ts';
import { decodeTextFile, withPlainSpaces } from '../platform/files/text-file.ts';
import { isFile, readAs } from './files.ts';
import { findPackFiles, packOf, splitStepName, stepOf } from './packs.ts';

/** Past what can run, so that a long program gets the engine's own verdict, whatever its encoding. */
const LARGEST_FILE = 8 * LIMITS.sourceBytes;

export function readText(path: string): Promise<string> {
  return readAs(path, 2 * LARGEST_FILE + 2, (bytes) => withPlainSpaces(decodeTextFile(bytes, LARGEST_FILE)));
}

export function readMapFile(path: string): Promise<GridMap> {
  const { fileBytes } = MAP_LIMITS;
  return readAs(path, 2 * fileBytes + 2, (bytes) => parseMap(decodeTextFile(bytes, fileBytes)));
}

/** A file, or else the solution of `PACK/STEP`. */
export async function readSource(name: string, locale: Locale): Promise<Source> {
  const [packName, stepId] = splitStepName(name);
  const files = isFile(name) || !stepId ? undefined : await findPackFiles(packName);
  if (!files) return { text: await readText(name), language: isPseudoFile(name) ? 'pseudo' : 'javascript' };
  const pack = packOf(files);
  const exercise = exerciseOf(pack, stepOf(pack, stepId), locale);
  const source = sourceOf(exercise, exercise.solution);
  if (!source.text) throw refusal(packCommandText.nothingToRun, { step: stepId });
  return source;
}
