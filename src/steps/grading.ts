import type { Pack, PackIssue, Step } from '../packs/pack.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import type { Exercise } from '../packs/exercise.ts';
import type { Judging } from '../packs/judging/judge.ts';
import { kindOf } from './kinds.ts';
import type { Content } from '../platform/storage/work.ts';
import { NOT_MARKED, type Verdict, type Failure } from '../packs/verdict.ts';
import { examplesOf, type StepExamples } from '../packs/for-test/examples.ts';
import { forLearner } from '../packs/hidden.ts';
import { forTestText } from '../packs/words/for-test.ts';
import { notMarkedText } from '../packs/words/hidden.ts';
import { phrase } from '../platform/i18n/message.ts';
import { StepProof } from '../packs/prove.ts';
import { exerciseOf } from './exercise.ts';
import type { Locale } from '../platform/i18n/locale.ts';
import type { Hole } from '../packs/hole.ts';
import type { ProofRequest } from '../packs/examples.ts';
import { proveExample } from '../packs/prove-example.ts';

type Report = (share: number) => void;

interface StepOfPack {
  readonly pack: Pack;
  readonly stepId: string;
}

export function judgingOf(sandbox: Sandbox, exercise: Exercise, report: Report = () => undefined): Judging {
  return { sandbox, kind: kindOf(exercise), exercise, report, shrinks: true };
}

function notMarked({ checks }: Exercise): Verdict {
  const what = phrase(checks.length > 0 ? notMarkedText.examplesFit : notMarkedText.noExamples);
  return { passed: false, checksPassed: checks.length, failure: { code: NOT_MARKED, what } };
}

/** `report` takes the share that is done. In a file for a test no answer passes, since only examples are tried. */
export async function grade(
  sandbox: Sandbox,
  { exercise, answer, isForLearner }: { exercise: Exercise; answer: Content; isForLearner?: boolean },
  report?: Report,
): Promise<Verdict> {
  if (exercise.forTest && exercise.checks.length === 0) return notMarked(exercise);
  const judge = await kindOf(exercise).judge();
  const verdict = await judge.grade(answer, judgingOf(sandbox, exercise, report));
  if (exercise.forTest && verdict.passed) return notMarked(exercise);
  return isForLearner ? forLearner(exercise, verdict) : verdict;
}

/** What a learner may have of a step's checks in a test. */
export function testExamples(sandbox: Sandbox, { pack, stepId }: StepOfPack): Promise<StepExamples> {
  const step = pack.steps.find(({ id }) => id === stepId) as Step;
  const [first, ...others] = pack.languages.map((locale) =>
    judgingOf(sandbox, exerciseOf(pack, step, locale)),
  );
  return examplesOf([first as Judging, ...others], pack.languages);
}

export async function rightAnswer(sandbox: Sandbox, exercise: Exercise): Promise<string | Failure> {
  const judge = await kindOf(exercise).judge();
  if (!judge.rightAnswer)
    throw new Error(`A step of the kind "${exercise.kind}" has its solution in the pack.`);
  return judge.rightAnswer(judgingOf(sandbox, exercise));
}

/** Tries one step as its learners will, and lists what is wrong with it. */
export async function proveStep(
  sandbox: Sandbox,
  { pack, stepId, examples }: ProofRequest,
): Promise<PackIssue[]> {
  if (pack.forTest) return [{ file: `${stepId}/step.yaml`, line: 1, what: phrase(forTestText.notWhole) }];
  const step = pack.steps.find(({ id }) => id === stepId) as Step;
  const judge = await kindOf(step).judge();
  const proof = new StepProof(
    step,
    judgingOf(sandbox, exerciseOf(pack, step, pack.languages[0] as Locale)),
    judge,
  );
  await judge.prove(proof);
  await proof.tryMistakes();
  for (const example of examples) {
    const issue = await proveExample(sandbox, example, exerciseOf(pack, step, example.locale).surroundings);
    if (issue) proof.issues.push(issue);
  }
  return proof.issues;
}

/** An answer that only repeats what a step's visible checks expect, if that passes. */
export async function findGuess(sandbox: Sandbox, { pack, stepId }: StepOfPack): Promise<string | undefined> {
  const step = pack.steps.find(({ id }) => id === stepId) as Step;
  const judge = await kindOf(step).judge();
  return judge.findGuess?.(judgingOf(sandbox, exerciseOf(pack, step, pack.languages[0] as Locale)));
}

/** Lists the broken solutions that a step's checks fail to notice. */
export async function findHoles(
  sandbox: Sandbox,
  { pack, stepId }: StepOfPack,
  report?: Report,
): Promise<Hole[]> {
  const step = pack.steps.find(({ id }) => id === stepId) as Step;
  const judge = await kindOf(step).judge();
  const exercise = exerciseOf(pack, step, pack.languages[0] as Locale);
  return judge.findHoles?.(judgingOf(sandbox, exercise, report), pack.languages) ?? [];
}
