import { assist } from './assist/assist.ts';
import { compile } from './compile.ts';
import { findMistakes } from './mistakes/find-mistakes.ts';
import type { Source } from './source.ts';
import { testedKeys } from './tested-keys.ts';

/** Nothing for a program that cannot be read. */
function keysTestedBy(source: Source): string[] | undefined {
  const asts = compile(source).compiled?.units.map(({ ast }) => ast);
  return asts && testedKeys(asts);
}

export const LANGUAGE_JOBS = { assist, mistakes: (source: Source) => findMistakes(source), keysTestedBy };

export type LanguageJobs = typeof LANGUAGE_JOBS;
