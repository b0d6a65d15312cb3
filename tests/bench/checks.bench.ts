import { expect, test } from 'vitest';
import { packFoldersIn, readPackFolder } from '../../src/server/pack-folder.ts';
import { LESSONS, packOf } from '../unit/support/packs.ts';
import { sandbox } from '../unit/support/run.ts';
import { median, percentile, report } from './support/measure.ts';
import { exerciseOf } from '../../src/steps/exercise.ts';
import { grade } from '../../src/steps/grading.ts';

test('checking a right answer', async () => {
  const times = [];
  for (const name of await packFoldersIn(LESSONS)) {
    const pack = packOf(await readPackFolder(LESSONS + name));
    // In these kinds, the solution's file is not an answer.
    for (const step of pack.steps.filter(({ kind }) => !['predict', 'question'].includes(kind))) {
      const exercise = exerciseOf(pack, step, 'en');
      const check = () => grade(sandbox, { exercise, answer: exercise.solution });
      const [first, again] = [await median(1, check), await median(3, check)];
      expect([first.result.passed, again.result.passed]).toEqual([true, true]);
      times.push({ name: `${name}/${step.id}`, first: Math.round(first.ms), again: Math.round(again.ms) });
    }
  }
  report('Checking a right answer (goal: 5,000 ms for x-si-0/joc-complet, 300 ms for ordinary steps)', {
    steps: times.length,
    'median of first checks, ms': percentile(
      times.map(({ first }) => first),
      50,
    ),
    ...Object.fromEntries(
      times
        .filter(({ first }) => first > 300)
        .map(({ name, first, again }) => [name, `${first} ms, and then ${again}`]),
    ),
  });
});
