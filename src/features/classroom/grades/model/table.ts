import type { Step } from '../../../../packs/pack.ts';
import { earnedBy, gradeOn, sumOfPoints, worthOf } from '../../../../packs/points.ts';
import { stepLabels } from '../../../../packs/step-labels.ts';
import { checksum } from '../../../../platform/files/checksum.ts';
import { contentText } from '../../../../platform/storage/work.ts';
import { WHOLE_WORK } from '../../api/grades.ts';
import type {
  GradebookColumn,
  GradeCell,
  GradedStep,
  GradeRow,
  GradeTable,
  TeacherMark,
} from '../../api/grades.ts';
import type { Named } from '../../api/model.ts';
import type { GradableAnswer, Graded } from './graded.ts';

function earnedIn(step: Step, { state, verdict }: GradableAnswer): number | undefined {
  if (state === 'unchecked' || state === 'by-teacher') return undefined;
  return state === 'not-started' ? 0 : earnedBy(step, verdict);
}

export function gradeCell(step: Step, answer: GradableAnswer, mark?: TeacherMark): GradeCell {
  const worth = worthOf(step);
  const earned = earnedIn(step, answer);
  // Merely opening a step stores its starter, which is no new answer.
  const content = answer.state === 'not-started' ? undefined : answer.content;
  const version = checksum(`${worth} ${content ? contentText(content) : ''}`);
  return {
    state: answer.state,
    earned,
    points: mark?.points === undefined ? earned : Math.min(mark.points, worth),
    mark,
    version,
    isMarkOutdated: mark?.version !== undefined && mark.version !== version,
    isLate: answer.isLate && !answer.lateContent,
    hasLateWork: answer.lateContent !== undefined,
  };
}

/** Steps keep their packs' numbers, unless two would then share one. */
export function gradedSteps({ steps }: Graded): GradedStep[] {
  const labels = steps.map(({ pack, step }) => stepLabels(pack.steps)[pack.steps.indexOf(step)]);
  const areDistinct = new Set(labels).size === labels.length;
  return steps.map(({ id, step }, index) => ({
    id,
    ...(areDistinct && labels[index] !== String(index + 1) && { label: labels[index] }),
    title: step.title,
    worth: worthOf(step),
  }));
}

export function totalWorth({ steps }: Graded): number {
  return sumOfPoints(steps.map(({ step }) => worthOf(step)));
}

/** Someone who was away gets no grade, since the lowest one would count in their average. */
export function gradeRow(graded: Graded, { id, name }: Named): GradeRow {
  const marks = graded.marksOf(id);
  const cells = graded.steps.map((each) =>
    gradeCell(each.step, graded.answerOf(id, each.id), marks[each.id]),
  );
  const hasWork = cells.some(({ state, mark }) => state !== 'not-started' || mark?.points !== undefined);
  const row = { id, name, cells, comment: marks[WHOLE_WORK]?.comment, hasWork };
  if (!hasWork || cells.some(({ points }) => points === undefined)) return row;
  const points = sumOfPoints(cells.map((cell) => cell.points ?? 0));
  return { ...row, points, grade: gradeOn(graded.scale, points, totalWorth(graded)) };
}

export function gradeTable(graded: Graded): GradeTable {
  const { title, scale, learners } = graded;
  const rows = learners.map((learner) => gradeRow(graded, learner));
  return { title, scale, worth: totalWorth(graded), steps: gradedSteps(graded), rows };
}

/** They have work, and some of it has no points yet. */
export function isWaiting({ hasWork, grade }: Pick<GradeRow, 'hasWork' | 'grade'>): boolean {
  return hasWork && grade === undefined;
}

/** There is a grade to tell them or, where they have no work, a comment. */
export function canBeReleased(row: GradeRow): boolean {
  if (row.hasWork) return row.grade !== undefined;
  return row.comment !== undefined || row.cells.some(({ mark }) => mark);
}

/** To two decimals, of those that are there. */
export function averageOf(values: readonly (number | undefined)[]): number | undefined {
  const known = values.filter((value) => value !== undefined);
  if (known.length === 0) return undefined;
  return Math.round(sumOfPoints(known.map((value) => value * 100)) / known.length) / 100;
}

/** Half-done homework is no grade yet, unless the teacher has released it as one. */
export function learnerAverage(columns: readonly GradebookColumn[], learnerId: string): number | undefined {
  return averageOf(
    columns.map(({ isOngoing, results }) => {
      const result = results[learnerId];
      return isOngoing && !result?.release ? undefined : result?.grade;
    }),
  );
}
