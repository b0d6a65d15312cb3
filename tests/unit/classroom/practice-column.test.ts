import { expect, test } from 'vitest';
import { canFoldPractice, shownPractice } from '../../../src/features/classroom/grid/practice-column.ts';

const packOf = (signs) => ({ steps: [...signs].map((sign) => ({ practice: sign === 'p' })) });
const STATES = { '.': 'not-started', v: 'passed', x: 'failing' };

test('only a long pack has its practice in one column', () => {
  const packs = ['rp'.repeat(15), 'rp'.repeat(16), 'r'.repeat(40)].map(packOf);
  expect(packs.map(canFoldPractice)).toEqual([false, true, false]);
});

test.each([
  ['nothing, where only required steps were begun', 'x..x.', 3, -1],
  ['the furthest begun', 'vvvv.', undefined, 2],
  ['a failure, before a later pass', 'vx.vv', 3, 1],
  ['the furthest failure', 'vxxxv', undefined, 2],
  ['the open step, before a failure', 'vx.v.', 4, 4],
])('the column of practice shows %s', (_, marks, here, shown) => {
  const cells = [...marks].map((mark) => ({ state: STATES[mark] }));
  expect(shownPractice(packOf('rpprp'), cells, here)).toBe(shown);
});
