import type { GridMap } from '../../sandbox/program.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import type { Content } from '../platform/storage/work.ts';
import type { CheckFailure, Judging } from './judging/judge.ts';
import type { Exercise } from './exercise.ts';
import { phraseOf } from './pack.ts';
import { isPackFault, type Verdict } from './verdict.ts';
import { withBlame } from './judging/blame.ts';
import { missingDefinition } from './judging/missing-definition.ts';
import type { Check } from './check-kind.ts';
import { mapField } from '../maps/map-field.ts';
import { checkKindOf } from './step-kind.ts';
import { contentOf } from '../platform/storage/content-field.ts';

/** A program that was broken on purpose often loops for ever, and need not be waited for as long as a learner's. */
export const STEPS_WHEN_BROKEN = 3_000_000;

/** Of two readings of a check, the solution shows which its author meant. The written one comes first. */
export async function asMeant(check: Check, answer: Content, judging: Judging): Promise<Check> {
  if (!check.release1Fields) return check;
  const solution = inPlaceOf(answer, judging.exercise.solution, judging);
  const quietly = { ...judging, shrinks: false, report: (): void => undefined };
  for (const reading of [check, { ...check, ...check.release1Fields }])
    if (!(await judgeAsRead(reading, solution, quietly))) return reading;
  return check;
}

async function judge(check: Check, answer: Content, judging: Judging): Promise<CheckFailure | undefined> {
  return judgeAsRead(await asMeant(check, answer, judging), answer, judging);
}

export function withMap(judging: Judging, map: GridMap | undefined): Judging {
  const { exercise } = judging;
  return { ...judging, exercise: { ...exercise, surroundings: { ...exercise.surroundings, map } } };
}

/** A check plays on its own map, or else the step's. Where the step supplies the program, the answer is what it runs on. */
async function judgeAsRead(
  check: Check,
  answer: Content,
  judging: Judging,
): Promise<CheckFailure | undefined> {
  const { exercise, kind } = judging;
  const suppliesProgram = exercise.program !== undefined;
  const map = suppliesProgram ? mapField.read(answer) : (check.map ?? exercise.surroundings.map);
  const onMap = withMap(judging, map);
  const checker = await checkKindOf(kind, check).judge();
  const finding = await checker.judge(check, { ...answer, source: exercise.program ?? answer.source }, onMap);
  if (!finding || !map) return finding;
  const { replay, isSharedBy } = finding;
  return {
    ...finding,
    replay: replay && { map, ...replay },
    isSharedBy: suppliesProgram ? undefined : isSharedBy,
  };
}

export async function passesAll(
  checks: readonly Check[],
  answer: Content,
  judging: Judging,
): Promise<boolean> {
  const quietly = { ...judging, shrinks: false, report: (): void => undefined };
  for (const check of checks) if (await judge(check, answer, quietly)) return false;
  return true;
}

function judgesEach(checks: readonly Check[]): boolean {
  return checks.some(({ points, hidden }) => points !== undefined || hidden);
}

/** Gives a test of whether another answer passes the checks that this one passes, and fails the rest in the same way. */
export function faresAlike(
  checks: readonly Check[],
  answer: Content,
  judging: Judging,
): (other: Content, sandbox: Sandbox) => Promise<boolean> {
  const quietly = { ...judging, shrinks: false, report: (): void => undefined };
  const signatureOf = (failure?: CheckFailure): string =>
    JSON.stringify(failure && [failure.code, failure.place, failure.observed, failure.actual]) ?? '';
  const findings = new Map<Check, CheckFailure | undefined>();
  return async (other, sandbox) => {
    for (const check of checks) {
      // Where grading stops at the first failure, it came this far only because the answer passed them all.
      if (judgesEach(judging.exercise.checks) && !findings.has(check))
        findings.set(check, await judge(check, answer, quietly));
      const own = findings.get(check);
      if (signatureOf(own) !== signatureOf(await judge(check, other, { ...quietly, sandbox }))) return false;
      if (own?.isSharedBy && !(await own.isSharedBy(other))) return false;
    }
    return true;
  };
}

/** Equal for two failures that are the same mistake. No wording is part of it. */
type SignatureOf = (failure: CheckFailure) => string;

/** Two maps that go wrong in the same way still differ in what is counted on them. */
const codeAndPlace: SignatureOf = ({ code, place, observed }) =>
  JSON.stringify([code, place, observed?.replace(/\d+/g, '#')]);

/** A program makes a known mistake only when it also gives and shows the very same. */
export const programSignature: SignatureOf = ({ code, place, observed, actual }) =>
  JSON.stringify([code, place, observed, actual]);

/** The rest stays the learner's: a program is measured against their own painted screens, whoever wrote it. */
function inPlaceOf(answer: Content, other: Content, { kind }: Judging): Content {
  return contentOf(answer, kind.answer.write(kind.answer.read(other)));
}

async function findMistake(
  finding: CheckFailure,
  index: number,
  answer: Content,
  judging: Judging,
  signatureOf: SignatureOf,
): Promise<number> {
  const { exercise } = judging;
  const check = exercise.checks[index] as Check;
  const quietly = { ...judging, report: (): void => undefined };
  const hasSignature = async (other: Content): Promise<boolean> => {
    const theirs = await judge(check, other, quietly);
    return theirs !== undefined && signatureOf(theirs) === signatureOf(finding);
  };
  const isSharedBy = finding.isSharedBy ?? hasSignature;
  const order = visibleFirst(exercise.checks);
  const before = order.slice(0, order.indexOf(check));
  for (const [number, mistake] of exercise.mistakes.entries()) {
    const other = inPlaceOf(answer, mistake.answer, judging);
    const isAlike = await isSharedBy(other);
    if (isAlike && (await passesAll(before, other, judging))) return number;
  }
  return -1;
}

/** These serve the grading alone, and a function could not even leave the Worker. */
const GRADING_FIELDS = ['isSharedBy', 'observed', 'origin', 'lacks'] as const;

/** `mistake` is the index of the known mistake that was made, or -1. */
export function failedVerdict(
  finding: CheckFailure,
  checksPassed: number,
  mistake: number,
  { checks, mistakes }: Exercise,
): Verdict {
  if (isPackFault(finding))
    return {
      passed: false,
      checksPassed,
      failure: { code: finding.code, place: finding.place, what: finding.what },
    };
  const words = mistakes[mistake]?.message ?? checks[checksPassed]?.message;
  const advice = words === undefined ? finding.advice : phraseOf(words);
  const failure = { ...finding, advice, ...(mistake >= 0 && { mistake }) };
  for (const field of GRADING_FIELDS) delete failure[field];
  return { passed: false, checksPassed, failure };
}

/** A failure that the learner may see is of more use to them than a hidden one. */
function visibleFirst(checks: readonly Check[]): Check[] {
  return [...checks.filter(({ hidden }) => !hidden), ...checks.filter(({ hidden }) => hidden)];
}

/** The failure, or else the pack's fault that lies behind it. */
function blamed(found: CheckFailure, check: Check, answer: Content, judging: Judging): Promise<CheckFailure> {
  const quietly = { ...judging, shrinks: false, report: (): void => undefined };
  const solution = inPlaceOf(answer, judging.exercise.solution, judging);
  return withBlame(found, judging, () => judge(check, solution, quietly));
}

/** Finds the best words for a failure. */
async function explainFailure(
  finding: CheckFailure,
  index: number,
  answer: Content,
  judging: Judging,
  signatureOf: SignatureOf,
): Promise<Verdict> {
  const { exercise } = judging;
  if (isPackFault(finding)) return failedVerdict(finding, index, -1, exercise);
  const mistake = await findMistake(finding, index, answer, judging, signatureOf);
  const missing = mistake < 0 ? missingDefinition(finding, answer.source, exercise) : undefined;
  return failedVerdict(missing ?? finding, index, mistake, exercise);
}

/** Runs a step's checks as far as the first failure, or all of them where any has points or is hidden. */
export async function gradeByChecks(
  answer: Content,
  judging: Judging,
  signatureOf = codeAndPlace,
): Promise<Verdict> {
  const { kind, exercise, report } = judging;
  const { checks } = exercise;
  const weightOf = (check: Check): number => checkKindOf(kind, check).weight?.(check) ?? 1;
  const total = checks.reduce((sum, check) => sum + weightOf(check), 0);
  const findings = new Map<Check, CheckFailure>();
  let done = 0;
  for (const check of visibleFirst(checks)) {
    const found = await judge(check, answer, {
      ...judging,
      shrinks: judging.shrinks && findings.size === 0,
      report: (share) => report((done + share * weightOf(check)) / total),
    });
    if (found) findings.set(check, await blamed(found, check, answer, judging));
    if (found && !judgesEach(checks)) break;
    done += weightOf(check);
  }
  const each = judgesEach(checks) && { checks: checks.map((check) => !findings.has(check)) };
  // A fault of the pack comes first, since it puts the answer's points in doubt.
  const first = [...findings].find(([, finding]) => isPackFault(finding)) ?? [...findings][0];
  if (!first) return { passed: true, checksPassed: checks.length, ...each };
  const [check, finding] = first;
  return { ...(await explainFailure(finding, checks.indexOf(check), answer, judging, signatureOf)), ...each };
}
