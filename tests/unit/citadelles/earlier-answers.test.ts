import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { recheckStep } from '../../../src/features/lesson/recheck.ts';
import { scratchStore } from '../../../src/platform/storage/store.ts';
import { exerciseOf } from '../../../src/steps/exercise.ts';
import { grade } from '../../../src/steps/grading.ts';
import { judge, shippedPack } from '../support/packs.ts';
import { sandbox } from '../support/run.ts';

const ANSWERS = parse(
  readFileSync(new URL('../../fixtures/citadelles-answers-v1.yaml', import.meta.url), 'utf8'),
);
const pack = await shippedPack('citadelles');
const stepOf = (id) => pack.steps.find((step) => step.id === id);
const answersTo = (id) => Object.entries(ANSWERS[id]).map(([name, source]) => ({ id, name, source }));

test.each(Object.keys(ANSWERS).flatMap(answersTo))(
  'who passed $id in release 1 with $name keeps the pass and the text',
  async ({ id, source }) => {
    const store = scratchStore();
    const work = {
      id: `lesson/citadelles/${id}`,
      name: '',
      content: { source },
      createdAt: 1,
      updatedAt: 90,
      revision: 1,
    };
    const progress = {
      id: `citadelles/${id}`,
      visitedAt: 1,
      hintsShown: 0,
      solutionSeen: false,
      passedAt: 100,
    };
    await store.merge({ works: [work], versions: [], progress: [progress] });
    await recheckStep(store, pack, stepOf(id), { run: (_name, input) => grade(sandbox, input) }, 'fr');
    expect(await store.getProgress(progress.id)).toMatchObject({
      passedAt: 100,
      pass: { holds: true, content: { source } },
    });
  },
);

test.each([
  ['pouvoirs', 'revenus'],
  ['pouvoirs', 'assassin'],
  ['deleguer', 'deleguer-le-tour'],
])('a whole answer to %s also passes its part %s', async (whole, part) => {
  for (const { source } of answersTo(whole))
    expect((await judge(exerciseOf(pack, stepOf(part), 'fr'), source)).message).toBeUndefined();
});
