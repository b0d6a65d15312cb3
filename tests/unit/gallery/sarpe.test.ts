import { expect, test } from 'vitest';
import { sarpe } from '../../../src/features/gallery/sarpe.ts';
import { sarpeText } from '../../../src/features/gallery/words/sarpe.ts';
import { run } from '../support/run.ts';
import { pointsOf } from './screen.ts';

const STEP_MS = 150;
const steps = (count: number) => `<wait ${count * STEP_MS}>`;
/** Passes over every point in turn, so the snake meets every apple and never itself. */
const sweep = (rows: number) => `<dreapta>${steps(9)}<sus>${steps(1)}`.repeat(rows);

async function play(keys: string, stepCount: number) {
  const result = await run(sarpe.source('en'), { keys, until: stepCount * STEP_MS + 1 });
  expect(result.problems).toEqual([]);
  return { ...result, head: pointsOf(result.screen, '#').join(), body: pointsOf(result.screen, 'V') };
}

test('the snake waits for a first key', async () => {
  expect(await play('', 20)).toMatchObject({ head: '4,5', caption: sarpeText.start.en });
  expect(await play(`${steps(20)}<sus>`, 22)).toMatchObject({ head: '4,7', body: ['4,6', '4,5'] });
  expect((await play('<spatiu>', 1)).head).toBe('5,5');
});

test('an apple makes it longer, and another one appears', async () => {
  const { body, caption, screen } = await play('<dreapta>', 4);
  expect(body).toEqual(['5,5', '6,5', '7,5']);
  expect(caption).toBe('Apples: 1 · Best: 1');
  expect(pointsOf(screen, 'R')).toHaveLength(1);
});

test('it comes back in by the opposite edge', async () => {
  expect((await play('<jos>', 5)).head).toBe('4,10');
  expect((await play('<dreapta>', 7)).head).toBe('1,5');
});

test('it cannot reverse into itself, but two quick keys make a U-turn', async () => {
  expect((await play('<stanga>', 1)).head).toBe('5,5');
  expect((await play('<sus><jos>', 2)).head).toBe('4,7');
  expect((await play('<sus><stanga>', 2)).head).toBe('3,6');
});

test('biting itself ends the game, and Space starts another that keeps the best score', async () => {
  const crash = `${sweep(30)}<dreapta>${steps(3)}<sus>${steps(1)}<stanga>${steps(1)}<jos>${steps(3)}`;
  const over = await play(crash, 320);
  expect(over.caption).toContain(sarpeText.lost.en);
  expect(over.body).toEqual([]);
  const best = /Best: \d+/.exec(over.caption)?.[0];
  const again = await play(`${crash}<spatiu><dreapta>`, 309);
  expect(again).toMatchObject({ head: '5,5', body: ['3,5', '4,5'], caption: `Apples: 0 · ${best}` });
});

test('filling the screen wins', async () => {
  const { body, caption } = await play(sweep(400), 4000);
  expect(caption).toContain(sarpeText.won.en);
  expect(body).toHaveLength(99);
});
