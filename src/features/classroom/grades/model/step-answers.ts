import { textIn } from '../../../../packs/pack.ts';
import type { Locale } from '../../../../platform/i18n/locale.ts';
import { refusal } from '../../../../platform/i18n/user-error.ts';
import type { Content } from '../../../../platform/storage/work.ts';
import type { AnswerToMark, ShownAnswer, StepAnswers } from '../../api/grades.ts';
import { CLASSROOM_LIMITS } from '../../api/limits.ts';
import type { Named } from '../../api/model.ts';
import type { CellState } from '../../marking/hand-in.ts';
import { markRefusalText } from '../words/refusals.ts';
import { checkResults } from './check-results.ts';
import type { Graded, StepToGrade } from './graded.ts';
import { likenessOf } from './like-answers.ts';
import { shownAnswer, shownSolution } from './shown-answer.ts';
import { gradeCell, gradedSteps, gradeRow } from './table.ts';

/** What most needs a teacher comes first. */
const ORDER: readonly CellState[] = ['by-teacher', 'unchecked', 'failing', 'passed', 'not-started'];

interface Entry {
  readonly shown: AnswerToMark;
  /** The same for answers that fail in one way. */
  readonly way: string;
  readonly likeness: string;
}

function entryOf(graded: Graded, found: StepToGrade, { id, name }: Named): Entry {
  const { step } = found;
  const given = graded.answerOf(id, found.id);
  const cell = gradeCell(step, given, graded.marksOf(id)[found.id]);
  const show = (content?: Content): ShownAnswer | undefined =>
    content && shownAnswer(found, content, CLASSROOM_LIMITS.markedAnswerLength);
  const answer = cell.state === 'not-started' ? undefined : show(given.content);
  const lateAnswer = show(given.lateContent);
  const checks = checkResults(step, given);
  const failure = cell.state === 'failing' ? given.verdict?.failure : undefined;
  const likeness = [answer, lateAnswer].map((each) => {
    // Nobody has compared the parts that were cut off.
    if (each && 'isCut' in each) return id;
    return each && likenessOf(each, step.language);
  });
  const { mark, isLate, isMarkOutdated } = cell;
  // Points on a card that they shared with others would give someone who was away a grade.
  const hasNoWork = cell.state === 'not-started' && !gradeRow(graded, { id, name }).hasWork;
  return {
    shown: { id, name, cell, hasNoWork, answer, lateAnswer, checks, failure: failure?.what },
    way: JSON.stringify([
      checks.map(({ passed }) => passed),
      failure?.mistake ?? [failure?.code, failure?.place],
    ]),
    likeness: JSON.stringify([
      likeness,
      cell.state,
      hasNoWork,
      isLate,
      mark?.points,
      mark?.comment,
      isMarkOutdated,
    ]),
  };
}

/** Groups that fail in one way stand side by side, the largest first. */
function groupsOf(entries: readonly Entry[]): AnswerToMark[][] {
  const groups = new Map<string, Entry & { readonly members: AnswerToMark[] }>();
  for (const entry of entries) {
    const key = entry.way + entry.likeness;
    const group = groups.get(key) ?? { ...entry, members: [] };
    groups.set(key, group);
    group.members.push(entry.shown);
  }
  const rank = ({ shown }: Entry): number => ORDER.indexOf(shown.cell.state);
  return [...groups.values()]
    .sort(
      (first, second) =>
        rank(first) - rank(second) ||
        Number(first.shown.hasNoWork) - Number(second.shown.hasNoWork) ||
        (second.shown.cell.earned ?? 0) - (first.shown.cell.earned ?? 0) ||
        first.way.localeCompare(second.way) ||
        second.members.length - first.members.length ||
        first.likeness.localeCompare(second.likeness),
    )
    .map(({ members }) => members);
}

/** `stepNumber` counts from 1. */
export function stepAnswers(graded: Graded, stepNumber: number, locale: Locale): StepAnswers {
  const found = graded.steps[stepNumber - 1];
  if (!found) throw refusal(markRefusalText.noStep);
  return {
    title: graded.title,
    steps: gradedSteps(graded),
    task: textIn(found.step.text, locale),
    solution: shownSolution(found, locale),
    groups: groupsOf(graded.learners.map((learner) => entryOf(graded, found, learner))),
  };
}
