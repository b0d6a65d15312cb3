import { expect, test } from 'vitest';
import { say } from '../../../src/platform/i18n/message.ts';
import { STEP_KINDS } from '../../../src/steps/kinds.ts';
import { checkKindsOf } from '../../../src/packs/step-kind.ts';
import { sandbox } from '../support/run.ts';
import { designOf, GAME } from './plans.ts';

async function judge(check, fields) {
  const kind = checkKindsOf(STEP_KINDS).find(({ name }) => name === check.kind);
  const answer = { source: '', design: designOf(fields) };
  return (await kind.judge()).judge({ atLeast: 1, keys: [], ...check }, answer, {
    sandbox,
    exercise: { solution: answer },
  });
}
const screen = (name, ...rows) => ({ name, rows });
const variable = (name, initial) => ({ name, meaning: 'something', initial });
const routine = (name, ...steps) => ({ name, job: 'something', steps });

test.each([
  [{ kind: 'screens', like: ['R?', '?A'], colours: 2 }, GAME],
  [{ kind: 'keys', keys: ['d'], atLeast: 2 }, GAME],
  [{ kind: 'variables', type: 'matrix', rows: 3, columns: 3 }, GAME],
  [
    { kind: 'variables', type: 'vector', rows: 4 },
    { variables: [variable('n', '4;'), {}, variable('v', 'Vector(n)')] },
  ],
  [{ kind: 'variables', type: 'text' }, { variables: [variable('colour', 'ROSU')] }],
  [{ kind: 'actions' }, { actions: [{ does: 'half' }, { does: 'jump', when: 'now' }] }],
  [{ kind: 'sketch', atLeast: 3, runs: 'key' }, GAME],
])('%j passes', async (check, fields) => {
  expect(await judge(check, fields)).toBeUndefined();
});

test.each([
  ['1 more screen', { kind: 'screens', atLeast: 2 }, GAME],
  ['Screen 2 has no name', { kind: 'screens' }, { screens: [{}, screen('', 'R')] }],
  [
    'Screen 2 has no name',
    { kind: 'screens', like: ['R'] },
    { screens: [screen('A', 'V'), screen('', 'R')] },
  ],
  ['“A” is still empty', { kind: 'screens' }, { screens: [screen('A', '.?')] }],
  [
    '“B” looks just like “A”',
    { kind: 'screens', atLeast: 2 },
    { screens: [screen('A', 'R'), screen('B', 'R')] },
  ],
  ['So far you have 2', { kind: 'screens', colours: 3 }, GAME],
  ['has another size', { kind: 'screens', like: ['R'] }, GAME],
  ['The key W is not in your table', { kind: 'keys', keys: ['w'] }, GAME],
  ['What does the key Up do?', { kind: 'keys', keys: ['sus'] }, { keys: [{ key: 'sus' }] }],
  ['Row 1 of the keys has no key', { kind: 'keys' }, { keys: [{ does: 'jump' }] }],
  ['Add 2 more keys', { kind: 'keys', atLeast: 4 }, { keys: [...GAME.keys, ...GAME.keys] }],
  [
    'Variable 2: You have already used',
    { kind: 'variables' },
    { variables: [variable('a', '1'), variable('a', '1')] },
  ],
  ['Try `my_score`', { kind: 'variables' }, { variables: [variable('my score', '1')] }],
  [
    '`Vector` is already part of the library',
    { kind: 'variables' },
    { variables: [variable('Vector', '1')] },
  ],
  ['What does `a` remember?', { kind: 'variables' }, { variables: [{ name: 'a', initial: '1' }] }],
  ['Write its initial value', { kind: 'variables' }, { variables: [variable('a', ' ')] }],
  [
    'initial value of `b`',
    { kind: 'variables' },
    { variables: [variable('a', '1'), variable('b', 'c'), variable('c', '1')] },
  ],
  [
    'initial value of `a`',
    { kind: 'variables' },
    { variables: [variable('a', '1; a = 2'), variable('b', '1')] },
  ],
  ['`board` is too small', { kind: 'variables', type: 'matrix', rows: 3, columns: 4 }, GAME],
  [
    '`v` is too short',
    { kind: 'variables', type: 'vector', rows: 3 },
    { variables: [variable('v', '[1, 2]')] },
  ],
  ['starts as an array', { kind: 'variables', type: 'vector' }, GAME],
  ['3 more variables', { kind: 'variables', atLeast: 5 }, GAME],
  ['When does action 1 happen?', { kind: 'actions' }, { actions: [{ does: 'jump' }] }],
  ['Add 1 more action', { kind: 'actions' }, {}],
  ['1 more function', { kind: 'sketch', atLeast: 4 }, GAME],
  ['No function answers clicks', { kind: 'sketch', runs: 'click' }, GAME],
  ['What is the job of `F`?', { kind: 'sketch' }, { functions: [{ name: 'F' }] }],
  ['Function 1: You have already used', { kind: 'sketch' }, { ...GAME, functions: [routine('board')] }],
  [
    'never gets to `F` yet. Write its name in',
    { kind: 'sketch' },
    { functions: [routine('F', 'G'), routine('G', 'F')] },
  ],
  ['same capitals', { kind: 'sketch' }, { functions: [routine('Draw')], main: ['draw it'] }],
])('says: %s', async (words, check, fields) => {
  expect(say('en', (await judge(check, fields)).what)).toContain(words);
});

test('a screen that does not fit is shown beside the model, and it is the nearest one', async () => {
  const screens = [screen('Far', 'AAA'), screen('Near', 'RAA')];
  const failure = await judge({ kind: 'screens', like: ['RR?'] }, { screens });
  expect(failure).toMatchObject({ expected: ['RR?'], actual: ['RAA'] });
  expect(say('en', failure.what)).toContain('“Near”, where 1 point differs');
});
