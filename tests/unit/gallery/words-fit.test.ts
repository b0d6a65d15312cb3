import { expect, test } from 'vitest';
import { pongText } from '../../../src/features/gallery/words/pong.ts';
import { tetrisText } from '../../../src/features/gallery/words/tetris.ts';
import { LOCALES } from '../../../src/platform/i18n/locale.ts';
import { run } from '../support/run.ts';

test.each([
  ['Pong’s field', pongText, 'leftWins rightWins youWin youLose paused', 56],
  ['Pong’s menu', pongText, 'one two best', 44],
  ['Tetris’s banner', tetrisText, 'title paused over newBest', 39],
  ['Tetris’s side', tetrisText, 'next score lines level best', 27],
])('the words on %s fit it in every language', async (_, catalogue, names, room) => {
  const texts = names.split(' ').flatMap((name) => LOCALES.map((locale) => catalogue[name][locale]));
  const { output } = await run(
    `for (const text of ${JSON.stringify(texts)}) Scrie(AprindeText(1, 1, text));`,
  );
  expect(texts.filter((_text, index) => !(Number(output[index]) <= room))).toEqual([]);
});
