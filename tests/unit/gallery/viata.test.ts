import { expect, test } from 'vitest';
import { viata } from '../../../src/features/gallery/viata.ts';
import { run } from '../support/run.ts';
import { pointsOf } from './screen.ts';

const GENERATION_MS = 200;

async function cells(keys: string, generations = 5): Promise<string[]> {
  const { screen, problems } = await run(viata.source('en'), {
    keys,
    until: generations * GENERATION_MS + 1,
  });
  expect(problems).toEqual([]);
  return pointsOf(screen, 'V');
}

test('it runs by itself, and the glider is home again after crossing both edges', async () => {
  const start = await cells('', 0);
  expect(await cells('', 40)).not.toEqual(start);
  expect(await cells('', 80)).toEqual(start);
});

test('Space pauses and resumes', async () => {
  expect(await cells('<spatiu>')).toEqual(await cells('', 0));
  expect(await cells('<spatiu><spatiu>')).toEqual(await cells(''));
});

test('a click pauses the world and flips a cell', async () => {
  expect(await cells('x<spatiu><1,1><20,20><5,5><5,5>')).toEqual(['20,20', '1,1']);
});

test('the right arrow makes one generation', async () => {
  expect(await cells('x<4,5><5,5><6,5><dreapta>')).toEqual(['5,6', '5,5', '5,4']);
});

test('a crowded cell dies', async () => {
  const ring = ['4,6', '5,6', '6,6', '4,5', '6,5', '4,4', '5,4', '6,4'];
  expect(await cells('x<5,5><4,5><6,5><5,4><5,6><dreapta>')).toEqual(ring);
});

test('R scatters cells and X clears them', async () => {
  expect((await cells('xr')).length).toBeGreaterThan(80);
  expect(await cells('rx')).toEqual([]);
});
