import { expect, test } from 'vitest';
import { passesAll, STEPS_WHEN_BROKEN } from '../../src/packs/grade.ts';
import { judgingOf } from '../../src/steps/grading.ts';
import { mutantsOf } from '../../src/steps/code/mutants.ts';
import { everyMove } from '../unit/support/noughts.ts';
import { shippedExercise } from '../unit/support/packs.ts';
import { sandbox } from '../unit/support/run.ts';
import { report } from './support/measure.ts';

test('every broken X și 0 that a player could tell apart is rejected', { timeout: 3_600_000 }, async () => {
  const exercise = await shippedExercise('x-si-0', 'joc-complet');
  const judging = judgingOf(sandbox.allowing(STEPS_WHEN_BROKEN), exercise);
  const mutants = mutantsOf(exercise.solution.source);
  const accepted = [];
  for (const mutant of mutants) if (await passesAll(exercise.checks, mutant, judging)) accepted.push(mutant);

  // A wider trial than the step's own: every legal move, each followed by every key, and long random games.
  const random = { keys: 'wasdppx', count: 300, length: 80 };
  const trial = { kind: 'same', keys: everyMove(), random, compare: ['screen'], seed: 9 };
  const different = [];
  for (const mutant of accepted) if (!(await passesAll([trial], mutant, judging))) different.push(mutant);
  report('Broken versions of x-si-0/joc-complet', {
    made: mutants.length,
    accepted: accepted.length,
    'of those, told apart by the wider trial': different.length,
  });
  expect(different.map(({ line, before, after }) => ({ line, before, after }))).toEqual([]);
});
