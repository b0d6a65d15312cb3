import { expect, test } from 'vitest';
import { examplePack } from '../../../src/features/studio/model/example-pack.ts';
import { finishedSteps } from '../../../src/features/studio/model/finished-steps.ts';
import { addStep } from '../../../src/features/studio/model/steps.ts';
import { STEP_KINDS } from '../../../src/steps/kinds.ts';

const sound = examplePack('example', 'en');

test('a draft is marked without the step that was only begun, which is named', () => {
  const { pack, unfinished } = finishedSteps(addStep(sound, 'begun', STEP_KINDS[0]));
  expect(unfinished).toMatchObject([{ id: 'begun' }]);
  expect(pack.steps).toHaveLength(1);
  expect(pack.steps).toEqual(finishedSteps(sound).pack.steps);
});

test('a fault of the pack itself leaves nothing to mark against', () => {
  expect(finishedSteps({ ...sound, 'pack.yaml': `${sound['pack.yaml']}\nlevel: expert\n` })).toEqual({
    unfinished: [],
  });
});
