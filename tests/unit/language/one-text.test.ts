import { expect, test } from 'vitest';
import { asOneText } from '../../../src/language/source.ts';
import { sourceOf } from '../../../src/packs/exercise.ts';
import { shippedExercise } from '../support/packs.ts';
import { run } from '../support/run.ts';

test.each([
  ['drumuri', 'a-stea'],
  ['citadelles', 'pouvoirs'],
])('%s/%s, as a link holds it, runs as it does in its step', async (pack, step) => {
  const exercise = await shippedExercise(pack, step);
  const source = sourceOf(exercise, exercise.solution);
  const shown = async (text, support) => {
    const { screen, output, cards, problems } = await run(text, { ...source, support, until: 500 });
    return { screen, output, cards, errors: problems.filter(({ severity }) => severity === 'error') };
  };
  expect(await shown(asOneText(source), [])).toEqual(await shown(source.text, source.support));
});

test('a program with no supporting files stays as it is, and two languages make no one text', () => {
  expect(asOneText({ text: 'Scrie(1)' })).toBe('Scrie(1)');
  expect(asOneText({ text: '', language: 'pseudo', support: [{ name: 'a.js', text: '' }] })).toBeUndefined();
});
