import { resolve, sep } from 'node:path';
import { LIMITS } from '../../sandbox/limits.ts';
import { packCommandText } from './words/cli.ts';
import type { Locale } from '../platform/i18n/locale.ts';
import { refusal } from '../platform/i18n/user-error.ts';
import { isPseudoFile, type Source } from '../language/source.ts';
import { applyDiff } from '../packs/diff.ts';
import { isDiffPath, solutionPathOf, wholePathOf } from '../packs/diff-path.ts';
import { sourceOf } from '../packs/exercise.ts';
import { MAP_LIMITS, type GridMap } from '../maps/grid.ts';
import { parseMap } from '../maps/map-file.ts';
import { decodeTextFile, withPlainSpaces } from '../platform/files/text-file.ts';
import { isFile, readAs } from './files.ts';
import { findPackFiles, packOf, splitStepName, stepOf } from './packs.ts';
import { exerciseOf } from '../steps/exercise.ts';

/** Past what can run, so that a long program gets the engine's own verdict, whatever its encoding. */
const LARGEST_FILE = 8 * LIMITS.sourceBytes;

/** A pack's diff gives the whole file that it stands for, so that it can be run and graded like any other. */
async function readWhole<T>(path: string, limit: number, parse: (text: string) => T): Promise<T> {
  const read = <Value>(file: string, use: (text: string) => Value): Promise<Value> =>
    readAs(file, 2 * limit + 2, async (bytes) => use(await decodeTextFile(bytes, limit)));
  const fullPath = resolve(path).replaceAll(sep, '/');
  if (!isDiffPath(fullPath) || !isFile(path)) return read(path, parse);
  const solution = await read(solutionPathOf(fullPath), (text) => text);
  return read(path, (diff) => parse(applyDiff(solution, diff).text));
}

export function readText(path: string): Promise<string> {
  return readWhole(path, LARGEST_FILE, withPlainSpaces);
}

export function readMapFile(path: string): Promise<GridMap> {
  return readWhole(path, MAP_LIMITS.fileBytes, parseMap);
}

/** A file, or else the solution of `PACK/STEP`. */
export async function readSource(name: string, locale: Locale): Promise<Source> {
  const { packName, stepId } = splitStepName(name);
  const files = isFile(name) || !stepId ? undefined : await findPackFiles(packName);
  if (!files)
    return {
      text: await readText(name),
      language: isPseudoFile(wholePathOf(name)) ? 'pseudo' : 'javascript',
    };
  const pack = packOf(files);
  const exercise = exerciseOf(pack, stepOf(pack, stepId), locale);
  const source = sourceOf(exercise, exercise.solution);
  if (!source.text) throw refusal(packCommandText.nothingToRun, { step: stepId });
  return source;
}
