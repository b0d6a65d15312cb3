import type { StepInPack, TestParts } from '../../packs/step-kind.ts';
import type { CodeSettings } from './kind.ts';
import { isPointByPoint } from './point-by-point.ts';

/** With no solution there is no goal to film, and nothing to tell from whether shapes are allowed. */
export function forTest({ exercise }: StepInPack<CodeSettings>): TestParts {
  return { fields: { goal: false, pointByPoint: isPointByPoint(exercise) } };
}
