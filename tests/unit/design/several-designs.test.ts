import { expect, test } from 'vitest';
import { answerReader } from '../../../src/features/classroom/marking/answers.ts';
import { readPackFolder } from '../../../src/server/pack-folder.ts';
import { designField } from '../../../src/steps/design/design-field.ts';
import { projectSteps } from '../../../src/steps/exercise.ts';
import { LESSONS, packOf } from '../support/packs.ts';

const pack = packOf(await readPackFolder(`${LESSONS}arcade`));
const stepOf = (id) => pack.steps.find((step) => step.id === id);

test.each([
  ['directia', []],
  ['loc-liber', ['sarpe-interfata', 'sarpe-variabile', 'sarpe-schita']],
  ['pong-interfata', ['pong-interfata', 'pong-variabile', 'pong-schita']],
  ['jocul-tau', ['interfata', 'variabile', 'schita']],
])('%s sees only the design of its own game', (id, steps) => {
  expect(projectSteps(pack, stepOf(id)).map((step) => step.id)).toEqual(steps);
});

test('in marking, a design is neither emptied by a later one nor carried into it', () => {
  const content = { source: '', design: { keys: [{ key: 'w', does: 'up' }] } };
  const recordsOf = (id) => ({ versions: [], work: id === 'sarpe-interfata' ? { content } : undefined });
  const { answerTo } = answerReader(recordsOf, pack, 'en');
  const keysAt = (id) => designField.read(answerTo(stepOf(id)).project).keys;
  expect([keysAt('corpul'), keysAt('paleta')]).toEqual([content.design.keys, []]);
});
