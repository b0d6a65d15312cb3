import type { Pack, PackIssue, Step } from '../packs/pack.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import type { Exercise } from '../packs/exercise.ts';
import type { Judging } from '../packs/judging/judge.ts';
import { kindOf } from './kinds.ts';
import type { Content } from '../platform/storage/work.ts';
import type { Verdict, Failure } from '../packs/verdict.ts';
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

/** `report` takes the share that is done. */
export async function grade(
  sandbox: Sandbox,
  { exercise, answer }: { exercise: Exercise; answer: Content },
  report?: Report,
): Promise<Verdict> {
  const judge = await kindOf(exercise).judge();
  return judge.grade(answer, judgingOf(sandbox, exercise, report));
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
