import { expect, test } from 'vitest';
import { tetris } from '../../../src/features/gallery/tetris.ts';
import { tetrisText } from '../../../src/features/gallery/words/tetris.ts';
import { run } from '../support/run.ts';
import { signAt } from './screen.ts';

const I = 'FORME[0]';
const O = 'FORME[1]';
const T = 'FORME[2]';
const REPORT = `AscultaClic(() => Scrie(JSON.stringify({ scor, linii, kept: Aminteste('record', 0) })));`;

/** Sets the first piece, and fills the lowest rows except for some columns. */
const position = (piece, rows = 0, gaps = []) => `urmatoarea = ${piece};
  for (let y = 0; y < ${rows}; y++) tabla[y] = tabla[y].map((_, x) => ([${gaps}].includes(x) ? 0 : MARO));`;

/** The squares of a part of the screen, top row first, without the empty rows. */
function squares(screen, [left, bottom], [width, height]) {
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => signAt(screen, 4 + 4 * (left + x), 4 + 4 * (bottom + y))).join(
      '',
    ),
  );
  return rows.reverse().map((row) => row.replaceAll('#', ' ').trimEnd());
}

async function play(keys, setUp = '', options = {}) {
  const until = [...keys.matchAll(/wait (\d+)/g)].reduce((sum, [, ms]) => sum + Number(ms), 1);
  const text = `${tetris.source('en')}\n${setUp}\n${REPORT}`;
  const result = await run(text, { keys: `${keys}<1,1>`, until, ...options });
  expect(result.problems).toEqual([]);
  const well = squares(result.screen, [0, 0], [10, 20]);
  return {
    ...result,
    ...JSON.parse(result.output.at(-1)),
    well,
    piece: well.filter(Boolean),
    depth: well.findIndex(Boolean),
    next: squares(result.screen, [11, 16], [4, 2]),
  };
}

const colourOf = (rows) => rows.join('').trim()[0];

test('nothing falls before Space, or during a pause', async () => {
  expect((await play('<wait 3000>')).caption).toBe(tetrisText.start.en);
  expect((await play('<wait 3000><spatiu><wait 1700>', position(O))).depth).toBe(2);
  expect((await play('<spatiu>p<stanga><wait 5000>p<wait 900>', position(O))).well.slice(0, 3)).toEqual([
    '',
    '    GG',
    '    GG',
  ]);
});

test('each seven pieces are all different, and each was shown as the next', async () => {
  const emptying = 'Animeaza(cadru, 20); setInterval(() => (tabla = Matrice(20, 10)), 10);';
  const bags = new Set();
  for (const seed of [1, 2]) {
    const turns = [];
    for (let drops = 0; drops < 14; drops++)
      turns.push(await play(`<spatiu>${'<spatiu><wait 20>'.repeat(drops)}`, emptying, { seed }));
    const pieces = turns.map(({ well }) => colourOf(well));
    expect(turns.slice(0, -1).map(({ next }) => colourOf(next))).toEqual(pieces.slice(1));
    for (const bag of [pieces.slice(0, 7), pieces.slice(7)]) {
      bags.add(bag.join(''));
      expect(bag.sort().join('')).toBe('AGLPRTV');
    }
  }
  expect(bags.size).toBe(4);
});

test('a piece turns clockwise, also against a wall, but not where there is no room', async () => {
  const turned = async (keys, setUp) => (await play(`<spatiu>${keys}`, setUp)).piece;
  expect(await turned('<sus>', position(T))).toEqual(['    L', '    LL', '    L']);
  expect(await turned(`<sus>${'<stanga>'.repeat(9)}<sus>`, position(T))).toEqual(['LLL', ' L']);
  expect(await turned(`<sus>${'<stanga>'.repeat(9)}<sus>`, position(I))).toEqual(['TTTT']);
  expect(await turned(`<sus>${'<dreapta>'.repeat(9)}<sus>`, position(I))).toEqual(['      TTTT']);
  expect(await turned(`${'<jos>'.repeat(20)}<sus>`, position(T))).toEqual(['    L', '    LL', '    L']);
  const inShaft = await turned(`<sus>${'<jos>'.repeat(20)}<sus>`, position(I, 8, [5]));
  expect(inShaft.slice(-4)).toEqual(Array(4).fill('MMMMMTMMMM'));
});

test('a held arrow slides or hurries the piece, and the keyboard’s repeats do nothing', async () => {
  expect((await play('<spatiu><+stanga><wait 150>', position(O))).piece[0]).toBe('   GG');
  expect((await play('<spatiu><+stanga><wait 400>', position(O))).piece[0]).toBe('GG');
  const soft = await play('<spatiu><+jos><wait 500><-jos><wait 200>', position(O));
  expect(soft).toMatchObject({ depth: 11, scor: 11 });
  const hard = await play(`<spatiu>${'<+spatiu><wait 30>'.repeat(5)}`, position(O));
  expect(hard.well.slice(2).filter(Boolean)).toEqual(['    GG', '    GG']);
  expect(hard.scor).toBe(36);
});

test('between two frames, a new press counts and a repeat does not', async () => {
  const twice = await play('<+spatiu><wait 30><-spatiu><+spatiu>', position(O));
  expect(twice.kept).toBe(36);
  const left = await play('<spatiu><+stanga><wait 30><-stanga><+stanga>', position(O));
  expect(left.piece[0]).toBe('  GG');
  expect((await play('<+spatiu><+spatiu><+spatiu>', position(O))).scor).toBe(0);
});

test('a piece that has landed can be moved for a moment', async () => {
  const landed = `<spatiu>${'<jos>'.repeat(18)}`;
  expect((await play(`${landed}<wait 400><stanga>`, position(O))).well[19]).toBe('   GG');
  expect((await play(`${landed}<wait 600><stanga>`, position(O))).well[19]).toBe('    GG');
});

test('full rows vanish, four at once earn most, and what was above comes down', async () => {
  const one = await play('<spatiu><spatiu><wait 300>', position(O, 1, [4, 5]));
  expect(one).toMatchObject({ linii: 1, scor: 36 + 100, kept: 136 });
  expect(one.well.slice(-2)).toEqual(['', '    GG']);
  const four = await play('<spatiu><sus><spatiu><wait 300>', position(I, 4, [5]));
  expect(four).toMatchObject({ linii: 4, scor: 32 + 800 });
  expect(four.well.slice(2).join('')).toBe('');
  expect(four.sounds.length).toBeGreaterThan(one.sounds.length);
});

test('the tenth row brings a level that is faster and pays more', async () => {
  const clearing = `<spatiu><spatiu><wait 240><wait 4000>`;
  expect((await play(clearing, `${position(O, 2, [4, 5])} sac = [${O}]; linii = 7;`)).depth).toBe(5);
  expect((await play(clearing, `${position(O, 2, [4, 5])} sac = [${O}]; linii = 8;`)).depth).toBe(6);
  expect((await play('<spatiu><spatiu>', `${position(O, 2, [4, 5])} linii = 10;`)).scor).toBe(36 + 600);
});

test('a full well ends the game; after a moment Space starts another, and the record stays', async () => {
  const filling = '<spatiu>'.repeat(30);
  const over = await play(filling);
  expect(over.caption).toBe(`Game over! Score: ${over.scor} · Space: new game`);
  expect(over.kept).toBe(over.scor);
  const again = await play(`${filling}<wait 1000><spatiu>`);
  expect(again).toMatchObject({ scor: 0, kept: over.scor, caption: tetrisText.keys.en });
  expect(again.well.slice(2).join('')).toBe('');
});

test('only a game that reaches the record is cheered', async () => {
  const ending = (kept) => play('<spatiu>'.repeat(30), 'anunt = Scrie;', { kept });
  expect((await ending([['record', '10']])).output.at(-2)).toBe(tetrisText.newBest.en);
  const lower = await ending([['record', '9000']]);
  expect([lower.output.at(-2), lower.kept]).toEqual([tetrisText.over.en, 9000]);
});
