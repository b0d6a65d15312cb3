import type { GradedStep } from '../../api/grades.ts';

/** The number that a step has for its learners. */
export function labelOf({ label }: Pick<GradedStep, 'label'>, index: number): string {
  return label ?? String(index + 1);
}
