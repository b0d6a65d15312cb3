import { expect, test } from 'vitest';
import { dueWork, nextStep, toDo, withheldAt } from '../../../src/features/classroom/assignments/due-work.ts';
import { standingOf } from '../../../src/features/classroom/assignments/standing.ts';

const DUE = 100;

function own({ id = 'a', solutions = 'always', hints = true, steps = { 'p/1': 'begun' }, ...more } = {}) {
  const list = Object.entries(steps).map(([step, standing]) => ({ id: step, standing }));
  return { id, title: id, dueAt: DUE, isPastDue: false, help: { hints, solutions }, steps: list, ...more };
}

const alone = (assignments, now = 0) => dueWork([{ name: 'Ana', assignments }], now);
const pair = (ana, bob) =>
  dueWork(
    [
      { name: 'Ana', assignments: ana },
      { name: 'Bob', assignments: bob },
    ],
    0,
  );
const rule = (all, facts = {}) => withheldAt(all, 'p/1', facts).solution?.rule;
const DONE = { 'p/1': 'done' };

test.each([
  [['done', 'done'], true, 'done'],
  [['done', 'late'], true, 'late'],
  [['late', 'begun'], true, 'missing'],
  [['done', 'not-started'], false, 'open'],
  [['done', 'unchecked'], true, 'unchecked'],
  [['not-started', 'unchecked'], true, 'missing'],
])('%j, past its date: %s, is %s', (steps, isPastDue, standing) => {
  expect(standingOf(steps, isPastDue)).toBe(standing);
});

test('what can still be on time comes first, and what is finished not at all', () => {
  const dates = { old: 1, missed: 2, far: 30, near: 20 };
  const all = [...Object.entries(dates).map(([id, dueAt]) => own({ id, dueAt })), own({ steps: DONE })];
  expect(toDo(alone(all, 10)).map(({ id }) => id)).toEqual(['near', 'far', 'missed', 'old']);
});

test('the way on skips what is done, and comes round to what was skipped', () => {
  const [work] = alone([own({ steps: { 'p/1': 'begun', 'p/2': 'begun', 'q/1': 'late', 'q/2': 'begun' } })]);
  expect([undefined, 'p/2', 'q/2'].map((id) => nextStep(work, id).id)).toEqual(['p/1', 'q/2', 'p/1']);
  expect(nextStep(alone([own()])[0], 'p/1')).toBeUndefined();
});

test('a solution after a pass opens by either verdict, and a date does not open it', () => {
  const solutions = 'after-pass';
  expect(rule(alone([own({ solutions })], DUE + 1))).toBe(solutions);
  expect(rule(alone([own({ solutions })]), { isPassedHere: true })).toBeUndefined();
  expect(rule(alone([own({ solutions, steps: DONE })]))).toBeUndefined();
});

test('a solution after the date needs the server’s word, heard now or stored', () => {
  const solutions = 'after-due';
  expect(rule(alone([own({ solutions, steps: DONE })], DUE), { isPassedHere: true })).toBe(solutions);
  expect(rule(alone([own({ solutions })], DUE + 1))).toBeUndefined();
  expect(rule(alone([own({ solutions, isPastDue: true })]))).toBeUndefined();
});

test('a step that cannot pass waits for the date instead', () => {
  const assignments = [own({ solutions: 'after-pass', steps: DONE })];
  expect(rule(alone(assignments), { canPass: false })).toBe('after-due');
  expect(rule(alone(assignments, DUE + 1), { canPass: false })).toBeUndefined();
});

test('the strictest of two assignments holds, and only at its own steps', () => {
  const all = alone([own(), own({ id: 'b', hints: false, solutions: 'never', steps: DONE })], DUE + 1);
  expect(withheldAt(all, 'p/1', { isPassedHere: true })).toMatchObject({
    hints: true,
    solution: { rule: 'never' },
  });
  expect(withheldAt(all, 'p/2')).toEqual({ hints: false, solution: undefined });
  const dates = [DUE, 2 * DUE].map((dueAt) => own({ id: `${dueAt}`, solutions: 'after-due', dueAt }));
  expect(withheldAt(alone(dates), 'p/1').solution.dueAt).toBe(2 * DUE);
});

test('a pair sees one card, and gets no help that either would not get alone', () => {
  const [passed, failing] = [own({ solutions: 'after-pass', steps: DONE }), own({ solutions: 'after-pass' })];
  expect(pair([passed], [failing])).toMatchObject([{ standing: 'open', owedBy: ['Bob'] }]);
  expect([rule(pair([passed], [failing])), rule(pair([failing], [passed]))]).toEqual([
    'after-pass',
    'after-pass',
  ]);
  expect(rule(pair([passed], [passed]))).toBeUndefined();
  expect(withheldAt(pair([], [own({ hints: false })]), 'p/1').hints).toBe(true);
});
