import { assist } from './assist/assist.ts';
import { findMistakes } from './mistakes/find-mistakes.ts';
import type { Source } from './source.ts';

export const LANGUAGE_JOBS = { assist, mistakes: (source: Source) => findMistakes(source) };

export type LanguageJobs = typeof LANGUAGE_JOBS;
