/** The assignments of whoever is at this computer, one learner or a pair, and the help that they leave. */
import type { OwnAssignment, OwnStep, SolutionRule, Standing, StepStanding } from '../api/assignments.ts';
import { isFinished, standingOf } from './standing.ts';

export interface MemberWork {
  readonly name: string;
  readonly assignments: readonly OwnAssignment[];
}

/** For a pair, a step is only as far along as it is for the one who is behind. */
export interface DueWork extends OwnAssignment {
  readonly standing: Standing;
  /** The names of those who have yet to finish it. */
  readonly owedBy: readonly string[];
}

export interface Withheld {
  readonly hints: boolean;
  readonly solution?: { readonly rule: SolutionRule; readonly dueAt: number };
}

interface StepFacts {
  /** This browser's verdict, which needs no server. */
  readonly isPassedHere?: boolean;
  /** An answer that only the teacher marks never passes, so its solution waits for the date instead. */
  readonly canPass?: boolean;
}

const LEAST_FIRST: readonly StepStanding[] = ['not-started', 'begun', 'unchecked', 'late', 'done'];

function joinStep(first: OwnStep, second: OwnStep = first): OwnStep {
  return LEAST_FIRST.indexOf(second.standing) < LEAST_FIRST.indexOf(first.standing) ? second : first;
}

/** The earliest date first. `now` is a time that the server's clock is known to have reached. */
export function dueWork(members: readonly MemberWork[], now: number): DueWork[] {
  const copies = members.flatMap(({ name, assignments }) => assignments.map((own) => ({ ...own, name })));
  const joined = copies.flatMap((first) => {
    const same = copies.filter(({ id }) => id === first.id);
    if (same[0] !== first) return [];
    const { id, title, dueAt, help } = first;
    const steps = first.steps.map((step) =>
      joinStep(
        step,
        same[1]?.steps.find((other) => other.id === step.id),
      ),
    );
    const isPastDue = now > dueAt || same.some((copy) => copy.isPastDue);
    const standing = standingOf(
      steps.map((step) => step.standing),
      isPastDue,
    );
    const owing = same.filter((copy) => !copy.steps.every((step) => isFinished(step.standing)));
    return { id, title, dueAt, help, steps, isPastDue, standing, owedBy: owing.map(({ name }) => name) };
  });
  return joined.sort((first, second) => first.dueAt - second.dueAt);
}

/** What is unfinished: what can still be on time comes first, and then what is overdue, the latest first. */
export function toDo(all: readonly DueWork[]): DueWork[] {
  const left = all.filter(({ standing }) => !isFinished(standing));
  return [
    ...left.filter(({ isPastDue }) => !isPastDue),
    ...left.filter(({ isPastDue }) => isPastDue).reverse(),
  ];
}

export function withStep(all: readonly DueWork[], stepId: string): DueWork[] {
  return all.filter(({ steps }) => steps.some(({ id }) => id === stepId));
}

/** Of several assignments with one step, each has its say. */
export function withheldAt(
  all: readonly DueWork[],
  stepId: string,
  { isPassedHere = false, canPass = true }: StepFacts = {},
): Withheld {
  const latestFirst = withStep(all, stepId).reverse();
  const ruleOf = ({ help }: DueWork): SolutionRule =>
    help.solutions === 'after-pass' && !canPass ? 'after-due' : help.solutions;
  const isPassed = ({ steps }: DueWork): boolean =>
    isPassedHere || steps.some(({ id, standing }) => id === stepId && isFinished(standing));
  const holder =
    latestFirst.find((work) => ruleOf(work) === 'never') ??
    latestFirst.find((work) => ruleOf(work) === 'after-due' && !work.isPastDue) ??
    latestFirst.find((work) => ruleOf(work) === 'after-pass' && !isPassed(work));
  return {
    hints: latestFirst.some(({ help }) => !help.hints),
    solution: holder && { rule: ruleOf(holder), dueAt: holder.dueAt },
  };
}

/** The first unfinished step after `stepId`, or else before it. */
export function nextStep({ steps }: DueWork, stepId?: string): OwnStep | undefined {
  const at = steps.findIndex(({ id }) => id === stepId);
  return [...steps.slice(at + 1), ...steps.slice(0, Math.max(0, at))].find(
    ({ standing }) => !isFinished(standing),
  );
}
