import type { StepInPack, TestParts } from '../../packs/step-kind.ts';
import { exerciseOf } from '../exercise.ts';
import type { CodeSettings } from './kind.ts';
import { isPointByPoint } from './point-by-point.ts';

/** With no solution there is no goal to film, and nothing to tell from whether shapes are allowed. */
export function forTest({ pack, step }: StepInPack<CodeSettings>): TestParts {
  const pointByPoint = isPointByPoint(exerciseOf(pack, step, pack.languages[0] ?? 'en'));
  return { fields: { goal: false, pointByPoint } };
}
