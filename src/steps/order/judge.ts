import { gradeByChecks, passesAll, programSignature, STEPS_WHEN_BROKEN } from '../../packs/grade.ts';
import type { Judging } from '../../packs/judging/judge.ts';
import type { StepProof } from '../../packs/prove.ts';
import type { Failure, Verdict } from '../../packs/verdict.ts';
import { phrase } from '../../platform/i18n/message.ts';
import type { Content } from '../../platform/storage/work.ts';
import { compile } from '../../language/compile.ts';
import { orderProofText as proofText, orderVerdictText as text } from './judge-words.ts';
import type { OrderSettings } from './kind.ts';
import { arrangementOf, LINE_LIMITS, linesOf, piecesOf, programOf } from './lines.ts';

export { goalPicture } from '../code/judge.ts';

const LONGEST_QUOTE = 200;

function failureOfLines({ source }: Content, { exercise }: Judging<OrderSettings>): Failure | undefined {
  const lines = linesOf(source, exercise.surroundings.language);
  const { strangers, left } = arrangementOf(lines, piecesOf(exercise));
  const line = strangers[0]?.trim().slice(0, LONGEST_QUOTE);
  if (line !== undefined) return { code: 'line-not-offered', what: phrase(text.notOffered, { line }) };
  return left.length > 0
    ? { code: 'lines-left', what: phrase(text.linesLeft, { count: left.length }) }
    : undefined;
}

/** Any order of all the lines is right that passes the checks. */
export async function grade(answer: Content, judging: Judging<OrderSettings>): Promise<Verdict> {
  const failure = failureOfLines(answer, judging);
  return failure
    ? { passed: false, checksPassed: 0, failure }
    : gradeByChecks(answer, judging, programSignature);
}

/** The lines backwards, and with each one moved to the end. */
function otherOrders(lines: readonly string[]): string[][] {
  const moved = lines.slice(0, -1).map((line, index) => [...lines.toSpliced(index, 1), line]);
  return [lines.toReversed(), ...moved];
}

/** Whether the checks refuse some other order. One that cannot even be parsed needs no check. */
async function orderMatters(lines: readonly string[], judging: Judging): Promise<boolean> {
  const { checks, surroundings } = judging.exercise;
  const impatient = { ...judging, sandbox: judging.sandbox.allowing(STEPS_WHEN_BROKEN) };
  for (const order of otherOrders(lines)) {
    const source = programOf(order, surroundings.language);
    if (!compile({ ...surroundings, text: source }).compiled) return true;
    if (!(await passesAll(checks, { source }, impatient))) return true;
  }
  return false;
}

export async function prove(proof: StepProof<OrderSettings>): Promise<void> {
  const { step, judging } = proof;
  const { solution, surroundings, settings } = judging.exercise;
  const lines = linesOf(solution.source, surroundings.language);
  const count = lines.length;
  if (count < LINE_LIMITS.fewest || count > LINE_LIMITS.most)
    return proof.note(step.solution, phrase(proofText.lineCount, { count, ...LINE_LIMITS }));
  await proof.tryAnswers((file, answer) => proof.noteProblems(file, answer, settings.goal || ''));
  if (proof.issues.length > 0) return;
  if (!(await proof.grade({ source: programOf(lines, surroundings.language) })).passed)
    proof.note(step.solution, phrase(proofText.cannotBeBuilt));
  else if (!(await orderMatters(lines, judging))) proof.noteField('checks', phrase(proofText.anyOrder));
}
