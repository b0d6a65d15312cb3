import { expect, test } from 'vitest';
import { compile } from '../../../src/language/compile.ts';
import { testedKeys } from '../../../src/language/tested-keys.ts';
import { keysOfGamepad } from '../../../src/workbench/stage/gamepad-keys.ts';

test.each([
  [`TastaTinuta('W'); TastaTinuta(' ', 2)`, 'w spatiu'],
  [`function move(p, up) { TastaTinuta(up) } move('a', 'w'); move('b', 'sus')`, 'w sus'],
  [`const all = [{ up: 'w', sign: 'x' }, { up: 'sus' }]; for (const p of all) TastaTinuta(p.up)`, 'w sus'],
  [`const keys = ['a', 'd']; for (const k of keys) TastaTinuta(k); TastaTinuta(keys[0])`, 'a d'],
  [`class P { constructor(k) { this.k = k } go() { TastaTinuta(this.k) } } new P('q')`, 'q'],
  [`const steps = { a: -1, 'd': 1 }; for (const k in steps) TastaTinuta(k); TastaTinuta(' ')`, 'a d spatiu'],
  [`const steps = { a: 'x', d: 'y' }; for (const [k, axis] of Object.entries(steps)) TastaTinuta(k)`, 'a d'],
  [`const steps = { sus: 1 }; Object.keys(steps).forEach(function (k) { TastaTinuta(k) })`, 'sus'],
  [`const names = Object.values({ x: 'q' }); TastaTinuta(names[0])`, 'q'],
  [`['w', 'jos'].filter((key) => TastaTinuta(key)); ['x'].map((sign) => sign)`, 'w jos'],
  [`['w', 'sus'].some(TastaTinuta)`, 'w sus'],
  [`for (const k of 'wasd') TastaTinuta(k)`, 'w a s d'],
  [
    `const down = {}; AscultaTaste((ev) => { down[TastaApasata(ev)] = true }); down.w || down['jos']`,
    'w jos',
  ],
  [`let a = b, b = a; TastaTinuta(a)`, ''],
  [`TastaTinuta("sus")`, 'sus', 'pseudo'],
])('%s holds %s', (text, keys, language = undefined) => {
  const { units } = compile({ text, language }).compiled;
  expect(testedKeys(units.map(({ ast }) => ast)).join(' ')).toBe(keys);
});

const pad = (down, axes = [0, 0]) => ({
  axes,
  buttons: Array.from({ length: 16 }, (_, at) => ({ pressed: down.includes(at) })),
});
const PONG = ['w', 's', 'sus', 'jos', 'r'];

test.each([
  [pad([12, 0]), true, [], 'sus spatiu'],
  [pad([], [-0.9, 0.2]), true, ['stanga'], 'stanga'],
  [pad([15, 0]), true, ['a', 'd', 'p'], 'd p'],
  [pad([12, 0]), true, PONG, 'w r'],
  [pad([12, 0]), false, PONG, 'sus r'],
  [pad([1, 9]), true, ['x', 'spatiu'], 'x enter'],
])('gamepad %#', (state, isFirst, tested, keys) => {
  expect(keysOfGamepad(state, isFirst, tested).join(' ')).toBe(keys);
});

test('a stick that trembles keeps its key down', () => {
  const half = pad([], [0.45, 0]);
  expect([keysOfGamepad(half, true, []), keysOfGamepad(half, true, [], ['dreapta'])]).toEqual([
    [],
    ['dreapta'],
  ]);
});
