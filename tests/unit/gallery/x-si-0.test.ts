import { expect, test } from 'vitest';
import { xSi0 } from '../../../src/features/gallery/x-si-0.ts';
import { xSi0Text } from '../../../src/features/gallery/words/x-si-0.ts';
import { run } from '../support/run.ts';
import { pointsOf, signAt } from './screen.ts';

/** A point of each square, in reading order. */
const SQUARES = [8, 5, 2].flatMap((y) => [2, 5, 8].map((x) => [x, y] as const));
const moves = (...squares: number[]) => squares.map((square) => `<${SQUARES[square]}><wait 500>`).join('');

async function play(keys: string, seed = 1) {
  const result = await run(xSi0.source('en'), { keys, seed });
  expect(result.problems).toEqual([]);
  return { ...result, board: SQUARES.map(([x, y]) => signAt(result.screen, x, y)).join('') };
}

/** Tries every way of playing until a game ends with this caption. */
async function findGame(caption: string, played = [0]): Promise<number[] | undefined> {
  const now = await play(moves(...played));
  if (now.caption !== xSi0Text.yourTurn.en) return now.caption === caption ? played : undefined;
  for (const [square, sign] of [...now.board].entries()) {
    const game = sign === '.' && (await findGame(caption, [...played, square]));
    if (game) return game;
  }
}

test('a click puts a piece on the grey grid, and the computer takes the centre', async () => {
  const { screen, caption } = await play('<3,9>');
  expect(screen).toEqual([
    '++++++++++',
    '+AA+..+..+',
    '+AA+..+..+',
    '++++++++++',
    '+..+RR+..+',
    '+..+RR+..+',
    '++++++++++',
    '+..+..+..+',
    '+..+..+..+',
    '++++++++++',
  ]);
  expect(caption).toBe(xSi0Text.yourTurn.en);
});

test('the arrows move a frame that stops at the edges, and Space or Enter plays there', async () => {
  const corner = await play('<dreapta><dreapta><jos><jos><spatiu>');
  expect(corner.board).toBe('....R...A');
  expect(corner.screen.slice(6).map((row) => row.slice(6))).toEqual(['####', '#AA#', '#AA#', '####']);
  expect((await play('<sus><sus><stanga><stanga><enter>')).board).toBe('A...R....');
  expect(pointsOf((await play('<sus><2,2>')).screen, '#')).toEqual([]);
});

test('a click on the grid, on a taken square or out of turn does nothing', async () => {
  expect((await play('<4,5><5,7><10,10><1,1>')).board).toBe('.........');
  expect((await play(moves(0, 0, 4))).board).toBe('A...R....');
  expect((await play('<2,8><8,2>')).board).toBe('A...R....');
});

test.each([1, 2, 3])('the computer blocks, and would rather win than block (seed %d)', async (seed) => {
  expect((await play(moves(0, 1), seed)).board).toBe('AAR.R....');
  const { board, caption } = await play(moves(0, 1, 7), seed);
  expect([board, caption]).toEqual(['AAG.G.GA.', xSi0Text.youLost.en]);
  expect((await play(moves(8, 7, 5), seed)).board).toBe('..G.GAGAA');
  expect((await play(moves(0, 3, 8), seed)).board).toBe('A.GAG.G.A');
});

test.each(['youWon', 'youLost', 'draw'] as const)(
  'a game can end in %s, and then starts again',
  async (end) => {
    const game = await findGame(xSi0Text[end].en);
    expect(game).toBeDefined();
    for (const restart of ['<5,5>', '<spatiu>']) {
      const again = await play(moves(...(game ?? [])) + restart);
      expect(again).toMatchObject({ board: '.........', caption: xSi0Text.yourTurn.en });
    }
  },
);
