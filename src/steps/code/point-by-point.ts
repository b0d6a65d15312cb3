import { callsThat } from '../../../sandbox/library.ts';
import { compile } from '../../language/compile.ts';
import { anyWord } from '../../language/source.ts';
import type { Exercise } from '../../packs/exercise.ts';
import { failedVerdict } from '../../packs/grade.ts';
import type { Verdict } from '../../packs/verdict.ts';
import { phrase } from '../../platform/i18n/message.ts';
import type { UsesCheck } from '../checks/uses/check.ts';
import type { CodeSettings } from './kind.ts';
import { pointByPointText } from './words/point-by-point.ts';

const SHAPE_CALLS = callsThat('draws-shapes');
const LOOPS: readonly string[] = ['loop', 'for', 'while'];

/** The library's shapes that a program names. A function of its own with such a name is not one. */
function shapesIn(text: string, { surroundings }: Exercise): string[] {
  const named = SHAPE_CALLS.filter((name) => anyWord([name]).test(text));
  const ownNames =
    named.length > 0 ? compile({ ...surroundings, text }).compiled?.program.ownNames : undefined;
  return ownNames ? named.filter((name) => !ownNames.includes(name)) : [];
}

/** A step that checks for a loop need not say so: its pack may be older than the shapes. */
export function isPointByPoint(exercise: Exercise): boolean {
  const { settings, checks, solution } = exercise;
  const asksForLoop = checks.some(
    (check) => check.kind === 'uses' && LOOPS.includes((check as UsesCheck).what),
  );
  return (
    (settings as CodeSettings).pointByPoint ??
    (asksForLoop && solution.source !== '' && shapesIn(solution.source, exercise).length === 0)
  );
}

/**
 * Grades a program, and refuses it where shapes do the work that a step wants done point by point. They do when it
 * fails without them, and in another way than with them. So a comment or a function that is never called does no harm.
 * Pseudo-code may not name them at all.
 */
export async function gradePointByPoint(
  source: string,
  exercise: Exercise,
  grade: (source: string) => Promise<Verdict>,
): Promise<Verdict> {
  const verdict = await grade(source);
  const shapes = shapesIn(source, exercise);
  const [call] = shapes;
  if (!call || !isPointByPoint(exercise)) return verdict;
  const without =
    exercise.surroundings.language === 'pseudo'
      ? undefined
      : await grade(source + shapes.map((name) => `\nfunction ${name}() {}`).join(''));
  if (without?.passed || JSON.stringify(without) === JSON.stringify(verdict)) return verdict;
  const mistake = exercise.mistakes.findIndex(({ answer }) =>
    shapesIn(answer.source, exercise).includes(call),
  );
  const failure = { code: 'shape-call', place: call, what: phrase(pointByPointText.refused, { call }) };
  // A check earns its points only if it passes without the shapes too.
  const checks = verdict.checks?.map((passed, index) => passed && without?.checks?.[index] === true);
  const failed = exercise.checks.findIndex(({ hidden }, index) => !hidden && !checks?.[index]);
  const index = failed < 0 ? (checks?.indexOf(false) ?? 0) : failed;
  return { ...failedVerdict(failure, index, mistake, exercise), ...(checks && { checks }) };
}
