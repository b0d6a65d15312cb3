import type { Pack, Step } from '../../../packs/pack.ts';
import { isForTeacher, isPackFault, type Failure, type Verdict } from '../../../packs/verdict.ts';
import type { RosterRow } from './roster.ts';
import type { Text } from '../../../packs/field-types.ts';
import { stepLabels } from '../../../packs/step-labels.ts';

/** Learners who fail the same check of the same step, by one known mistake, or in one way at one place. */
export interface FailureGroup<Row = RosterRow> {
  readonly step: Step;
  /** Such as `4`, or `4a` for practice. */
  readonly stepLabel: string;
  /** The title of the check. */
  readonly check?: Text;
  /** The first learner's. */
  readonly failure: Failure;
  readonly rows: Row[];
}

/** A prediction has no checks. */
export function failedCheck(step: Step, verdict: Verdict): Text | undefined {
  return step.checks[verdict.checksPassed]?.title;
}

/** The largest group first, and then in the order of the steps. */
export function groupFailures<Row>(
  pack: Pack,
  rows: readonly Row[],
  verdictOf: (row: Row, step: Step, index: number) => Verdict | undefined,
): FailureGroup<Row>[] {
  const groups = new Map<string, FailureGroup<Row>>();
  const labels = stepLabels(pack.steps);
  pack.steps.forEach((step, index) => {
    for (const row of rows) {
      const verdict = verdictOf(row, step, index);
      if (!verdict?.failure || isPackFault(verdict.failure) || isForTeacher(verdict.failure)) continue;
      const { failure, checksPassed } = verdict;
      const check = failedCheck(step, verdict);
      const way = failure.mistake ?? [failure.code, failure.place];
      const key = JSON.stringify([index, check && checksPassed, way]);
      const group = groups.get(key) ?? { step, stepLabel: labels[index] ?? '', check, failure, rows: [] };
      groups.set(key, group);
      group.rows.push(row);
    }
  });
  return [...groups.values()].sort((first, second) => second.rows.length - first.rows.length);
}

export function commonFailures(pack: Pack, rows: readonly RosterRow[]): FailureGroup[] {
  return groupFailures(pack, rows, (row, _step, index) => row.handIn.cells[index]?.verdict);
}
