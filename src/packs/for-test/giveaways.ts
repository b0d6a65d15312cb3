import { phrase } from '../../platform/i18n/message.ts';
import { fileText } from '../editing/draft-files.ts';
import { FROM_PROJECT, type Pack, type PackFiles, type PackIssue, type Step } from '../pack.ts';
import { stepsOfProject } from '../exercise.ts';
import { kindNamed, type StepKinds } from '../step-kind.ts';
import { forTestText } from '../words/for-test.ts';

/** Shorter lines, such as `} else {`, are in every program. */
const SHORTEST_LINE = 7;
/** The share of a solution's own lines that gives it away. */
const MOST = 0.75;

function linesOf(text = ''): Set<string> {
  const lines = text.split('\n').map((line) => line.replace(/\/\/.*|[\s;]/g, ''));
  return new Set(lines.filter((line) => line.length >= SHORTEST_LINE));
}

/** The lines that a step's solution adds to its starter: those that a learner has to write. */
function ownLines(files: PackFiles, { solution, starter }: Step): string[] {
  const given = linesOf(starter && fileText(files, starter));
  return [...linesOf(fileText(files, solution))].filter((line) => !given.has(line));
}

export function holdsPartOfSolution(files: PackFiles, step: Step, text: string): boolean {
  const lines = linesOf(text);
  return ownLines(files, step).some((line) => lines.has(line));
}

/**
 * The places where a file for a test still shows a solution, because the author put it in what learners must have:
 * a task, a starter or a supporting file. Only the author can mend those.
 */
export function findGiveaways(kinds: StepKinds, pack: Pack, whole: PackFiles, given: PackFiles): PackIssue[] {
  const texts = Object.entries(given).map(([file, text]) => ({ file, lines: linesOf(text) }));
  const issue = (file: string, { id }: Step): PackIssue => ({
    file,
    line: 1,
    what: phrase(forTestText.giveaway, { step: id }),
  });
  const copies = pack.steps.flatMap((step) => {
    const { files } = kindNamed(kinds, step.kind);
    // Its answers are not files, so what stands in the solution's place is there to be read.
    if (files.answerOfText) return [];
    const own = ownLines(whole, step);
    const isShownBy = (lines: Set<string>): boolean =>
      own.length > 0 && own.filter((line) => lines.has(line)).length >= own.length * MOST;
    return texts.filter(({ lines }) => isShownBy(lines)).map(({ file }) => issue(file, step));
  });
  const skeletons = pack.steps.flatMap((step) => {
    const design = stepsOfProject(kinds, pack, step).findLast(
      ({ kind }) => kindNamed(kinds, kind).addToProject,
    );
    return step.startFrom === FROM_PROJECT && design && step.starter ? issue(step.starter, design) : [];
  });
  return [...copies, ...skeletons];
}
