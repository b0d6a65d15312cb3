import { expect, test } from 'vitest';
import { pictura } from '../../../src/features/gallery/pictura.ts';
import { run } from '../support/run.ts';
import { pointsOf } from './screen.ts';

const MIRROR = '<spatiu>';
const BUCKET = '<spatiu><spatiu>';

async function paint(keys: string) {
  const { screen, caption, problems } = await run(pictura.source('en'), { keys });
  expect(problems).toEqual([]);
  const sheet = screen.slice(0, -2);
  const points = (sign: string) => pointsOf([...sheet, '', ''], sign);
  return { sheet, points, caption, palette: screen.slice(-2) };
}

test('the brush paints in the colour picked from the palette, and white erases', async () => {
  const { points, palette } = await paint('<3,5><4,5><13,1><6,6><16,1><4,5>');
  expect([points('R'), points('A')]).toEqual([['3,5'], ['6,6']]);
  expect(palette).toEqual(['++++++++++++++##', '##++RRGGVVTTAA..']);
});

test('Space goes round the tools, and the mirror paints both sides', async () => {
  const { points, caption } = await paint(`${MIRROR}<2,9>`);
  expect(points('R')).toEqual(['2,9', '15,9']);
  expect(caption).toMatch(/^Mirror/);
  expect((await paint('<spatiu>'.repeat(3))).caption).toMatch(/^Brush/);
});

test('the bucket stops at another colour', async () => {
  const { points } = await paint(`<1,5><2,4><3,3><9,1>${BUCKET}<1,3>`);
  expect(points('V')).toEqual(['1,4', '1,3', '2,3']);
});

test('the bucket fills the whole sheet, even twice, and spares the palette', async () => {
  const { sheet, palette } = await paint(`${BUCKET}<1,3><1,3>`);
  expect(sheet.join('')).toMatch(/^R+$/);
  expect(palette).toEqual((await paint('')).palette);
});

test('Z takes back one change at a time, even a clearing', async () => {
  expect((await paint('<3,5><4,5>x')).points('R')).toEqual([]);
  expect((await paint('<3,5><4,5>xz')).points('R')).toEqual(['3,5', '4,5']);
  expect((await paint('<3,5><4,5>xzz')).points('R')).toEqual(['3,5']);
  expect((await paint('<3,5>zzz')).points('R')).toEqual([]);
});
