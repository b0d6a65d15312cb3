import { readdir } from 'node:fs/promises';
import { GALLERY } from '../../../src/features/gallery/gallery.ts';
import { libraryText } from '../../../src/language/words/library.ts';
import { LOCALES } from '../../../src/platform/i18n/locale.ts';
import { LESSONS, shippedPack } from '../support/packs.ts';
import { exerciseOf } from '../../../src/steps/exercise.ts';

const folders = (await readdir(LESSONS, { withFileTypes: true })).filter((entry) => entry.isDirectory());
const packs = await Promise.all(folders.map(({ name }) => shippedPack(name)));

function answersOf(pack, step, locale) {
  const { solution, alternatives, surroundings, program } = exerciseOf(pack, step, locale);
  const supplied = program ? [{ file: step.program, answer: { source: program } }] : [];
  return [{ file: step.solution, answer: solution }, ...alternatives, ...supplied]
    .filter(({ file }) => file.endsWith('.js'))
    .map(({ file, answer }) => ({
      name: `${pack.id}/${file}`,
      source: { ...surroundings, text: answer.source },
    }));
}

/** Every right program that is shipped, in every language. */
export const RIGHT_PROGRAMS = LOCALES.flatMap((locale) => [
  ...packs.flatMap((pack) => pack.steps.flatMap((step) => answersOf(pack, step, locale))),
  ...GALLERY.map(({ id, source }) => ({ name: `gallery/${id}`, source: { text: source(locale) } })),
  ...Object.entries(libraryText).map(([name, { example }]) => ({ name, source: { text: example[locale] } })),
]);
