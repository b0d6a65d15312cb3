import { worthOf } from '../../../../packs/points.ts';
import type { GradeCell, GradeRow, GradeSheet, LearnerSheet, SheetStep } from '../../api/grades.ts';
import { CLASSROOM_LIMITS } from '../../api/limits.ts';
import { checkResults } from './check-results.ts';
import type { GradableAnswer, Graded, StepToGrade } from './graded.ts';
import { shownAnswer } from './shown-answer.ts';
import { gradedSteps, gradeRow, totalWorth } from './table.ts';

/** It holds no failure's words, since those tell what was expected, and a test may be given again. */
function sheetStep(found: StepToGrade, answer: GradableAnswer, cell: GradeCell): SheetStep {
  const { step } = found;
  const { state, points, isLate, mark } = cell;
  const results = checkResults(step, answer);
  const content = state === 'not-started' ? undefined : answer.content;
  return {
    title: step.title,
    worth: worthOf(step),
    state,
    points,
    isLate,
    isTeachers: mark?.points !== undefined,
    comment: mark?.comment,
    answer: content && shownAnswer(found, content, CLASSROOM_LIMITS.sheetAnswerLength),
    checks: results.flatMap(({ hidden, ...result }) => (hidden ? [] : [result])),
    failsHidden: results.some(({ hidden, passed }) => hidden && passed === false),
  };
}

export function gradeSheet(graded: Graded, { id, cells, points, grade, comment }: GradeRow): GradeSheet {
  const { title, scale } = graded;
  const labels = gradedSteps(graded).map(({ label }) => label);
  const steps = graded.steps.map((found, index) => ({
    label: labels[index],
    ...sheetStep(found, graded.answerOf(id, found.id), cells[index] as GradeCell),
  }));
  return { title, scale, worth: totalWorth(graded), points, grade, comment, steps };
}

export function gradeSheets(graded: Graded): LearnerSheet[] {
  return graded.learners.map(({ id, name }) => ({
    id,
    name,
    sheet: gradeSheet(graded, gradeRow(graded, { id, name })),
  }));
}
