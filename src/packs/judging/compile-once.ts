import { compile, type Compilation } from '../../language/compile.ts';
import type { Source } from '../../language/source.ts';
import { RecentCache } from '../../platform/recent-cache.ts';

/** A program's tree takes far more memory than its text, so a longer one is not kept. */
const MOST_KEPT_CHARACTERS = 200_000;

/** The answer and the solution, each also with the values that a check gives it. */
const compilations = new RecentCache<Compilation>(4);

/** Each check of a step needs the same programs, and compiling a long one takes longer than playing it. */
export function compileOnce(source: Source): Compilation {
  const key = JSON.stringify(source);
  return key.length > MOST_KEPT_CHARACTERS ? compile(source) : compilations.get(key, () => compile(source));
}
