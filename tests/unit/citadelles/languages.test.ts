import { expect, test } from 'vitest';
import { seededRandom } from '../../../sandbox/random.ts';
import { phrasebookOf, translateView, translator } from '../../../src/features/online/translation.ts';
import { compile } from '../../../src/language/compile.ts';
import { sourceOf } from '../../../src/packs/exercise.ts';
import { LOCALES } from '../../../src/platform/i18n/locale.ts';
import { shippedExercise } from '../support/packs.ts';
import { sandbox } from '../support/run.ts';

const NAMES = ['King Kong', 'Ana'];
const sources = {};
for (const locale of LOCALES) {
  const exercise = await shippedExercise('citadelles', 'partie-complete', locale);
  sources[locale] = sourceOf(exercise, exercise.solution);
}

/** All that an online game shows at each question, and at its end. */
async function viewsIn(locale, seed) {
  const random = seededRandom(seed);
  const views = [];
  let read = 0;
  const look = ({ cards, caption, log }, question = undefined) => {
    views.push({ cards, caption, question, lines: log.since(read).map(({ text }) => text) });
    read = log.total;
  };
  const driver = {
    wait: () => 'end',
    answer(machine, question) {
      look(machine, question);
      return Math.floor(random() * question.choices.length);
    },
  };
  const { program } = compile(sources[locale]).compiled;
  look(await sandbox.play(program, driver, { seed, players: 2, names: NAMES }));
  return views;
}

test('a whole game, once translated, reads as if it had run in the reader’s language', async () => {
  const played = {};
  for (const locale of LOCALES) played[locale] = await viewsIn(locale, 1);
  expect(played.en.at(-1).cards.some(({ scores }) => scores)).toBe(true);
  for (const from of LOCALES)
    for (const to of LOCALES.filter((other) => other !== from)) {
      const translate = translator(phrasebookOf(sources[from], sources[to]), NAMES);
      played[from].forEach((view, at) => expect(translateView(view, translate)).toEqual(played[to][at]));
    }
});

test('no text of the game has two translations', () => {
  for (const from of LOCALES)
    for (const to of LOCALES) {
      const [there, back] = [
        phrasebookOf(sources[from], sources[to]),
        phrasebookOf(sources[to], sources[from]),
      ];
      expect([...there].filter(([text, other]) => back.get(other) !== text)).toEqual([]);
    }
});
