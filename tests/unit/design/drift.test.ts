import { expect, test } from 'vitest';
import { findDrift } from '../../../src/steps/design/model/drift.ts';
import { screenCode } from '../../../src/steps/design/model/screen-code.ts';
import { GAME } from './plans.ts';

const CODE = `let board, score = 0;
const Draw = () => { let cx; };
function Keys(ev) {
  if (TastaApasata(ev) === 'd') score++;
  if (TastaApasata(ev) === 'q') score--;
}
function Extra() {}
`;

const DRIFT = {
  variables: { written: ['board'], missing: ['cx'], unplanned: ['score'] },
  functions: { written: ['Draw', 'Keys'], missing: ['Piece'], unplanned: ['Extra'] },
  keys: { written: ['d'], missing: ['spatiu'], unplanned: ['q'] },
};

test('top-level names and keys are compared both ways', () => {
  expect(findDrift(GAME, { text: CODE })).toEqual(DRIFT);
});

test('a screen that was put into the code is not unplanned', () => {
  expect(findDrift(GAME, { text: CODE + screenCode(CODE, 'Start', ['RR'], String).text })).toEqual(DRIFT);
});

test('broken code is read as far as it can be', () => {
  expect(findDrift(GAME, { text: `${CODE.replace('score--;\n}', 'score--;')}const = ` })).toEqual(DRIFT);
});

test('a supporting file fulfils the plan, and is never unplanned', () => {
  const support = [{ name: 'given.js', text: 'function Piece() {} function Given() {}' }];
  expect(findDrift(GAME, { text: CODE, support }).functions).toMatchObject({
    missing: [],
    unplanned: ['Extra'],
  });
});

test('code nested too deep gives nothing', () => {
  expect(findDrift(GAME, { text: '['.repeat(200_000) })).toBeUndefined();
});
