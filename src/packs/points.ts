import type { Step } from './pack.ts';
import type { Verdict } from './verdict.ts';

/** What a grade is out of. */
export const SCALES = [10, 20, 100] as const;
export type Scale = (typeof SCALES)[number];

type ScoredStep = Pick<Step, 'checks' | 'points'>;

/** Drops what binary fractions add, so that 0.1 and 0.2 make 0.3. */
function exact(value: number): number {
  return Number(value.toPrecision(12));
}

export function sumOfPoints(points: readonly number[]): number {
  return exact(points.reduce((sum, each) => sum + each, 0));
}

export function worthOf({ checks, points }: ScoredStep): number {
  return points ?? (sumOfPoints(checks.map((check) => check.points ?? 0)) || 1);
}

/** An answer with no verdict earns nothing. */
export function earnedBy(step: ScoredStep, verdict: Pick<Verdict, 'passed' | 'checks'> | undefined): number {
  if (verdict?.passed) return worthOf(step);
  return sumOfPoints(step.checks.map(({ points = 0 }, index) => (verdict?.checks?.[index] ? points : 0)));
}

/** To two decimals, a half going up. Out of 10, as in Romania, one point is given to everyone. */
export function gradeOn(scale: Scale, earned: number, worth: number): number {
  const share = worth > 0 ? Math.min(1, Math.max(0, earned / worth)) : 0;
  const grade = scale === 10 ? 1 + 9 * share : scale * share;
  return Math.round(exact(grade * 100)) / 100;
}
