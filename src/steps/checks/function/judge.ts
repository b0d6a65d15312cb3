import { cut } from '../../../../sandbox/guest/show.ts';
import { screenToRows } from '../../../../sandbox/screen.ts';
import { checkText } from '../../../packs/words/checks.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import type { Compiled } from '../../../language/compile.ts';
import type { Content } from '../../../platform/storage/work.ts';
import { screenFailure } from '../../../packs/judging/compare.ts';
import { examine, type Examination } from '../../../packs/judging/examine.ts';
import { prepare, type CheckFailure, type Judging } from '../../../packs/judging/judge.ts';
import { packFault, solutionFile } from '../../../packs/judging/pack-fault.ts';
import { LONGEST_QUOTE } from '../../../packs/judging/show-apart.ts';
import type { FunctionCheck } from './check.ts';
import { differenceBetween, type Expectation } from './compare-values.ts';
import { describeValues, writeValue } from './describe-values.ts';
import { plainValue } from './plain-value.ts';
import type { Judgings } from '../../../packs/for-test/examples.ts';
import type { Fields } from '../../../packs/unknown-values.ts';
import { givesValue } from './gives-value.ts';
import { graphOf, type ValueGraph } from './value-graph.ts';
import guestCode from './value-graph.ts?guest';

type Case = FunctionCheck['cases'][number];

/** What a call must return and draw. What is absent does not matter. */
interface Wanted {
  readonly result?: Expectation;
  readonly screen?: readonly string[];
}

const NOTHING = graphOf(undefined);

export function valueIn({ result }: Examination): ValueGraph {
  return result?.json ? (JSON.parse(result.json) as ValueGraph) : NOTHING;
}

export async function call(
  { sandbox, exercise }: Pick<Judging, 'sandbox'> & { exercise: { id: string } },
  compiled: Compiled,
  name: string,
  given: Case,
): Promise<Examination> {
  const expression = given.call.replace(/;\s*$/, '');
  const text = `${given.before};\ncheck.clear();\nreturn $$graphOf((${expression}\n));`;
  const script = [
    { text: `if (typeof ${name} !== 'function') check.fail('missing');` },
    { text: `const $$graphOf = ${guestCode}.graphOf;` },
    { text, file: `${exercise.id}/step.yaml`, isExcerpt: true },
  ];
  const examination = await examine(sandbox, compiled, script);
  if (!examination.scriptFailure) return examination;
  const failure = { code: 'no-function', what: phrase(checkText.noFunction, { name }), lacks: name };
  return { ...examination, failure };
}

async function wantedOf(name: string, given: Case, judging: Judging): Promise<Wanted | CheckFailure> {
  const { returns, screen } = given;
  if (returns !== undefined) return { screen, result: { value: graphOf(returns), isWritten: true } };
  if (screen) return { screen };
  const solution = prepare(judging.exercise, judging.exercise.solution.source);
  if (!solution.compiled) return packFault(solution.failure, solutionFile(judging));
  const model = await call(judging, solution.compiled, name, given);
  if (model.failure) return packFault(model.failure, solutionFile(judging));
  const [value, rows] = [valueIn(model), screenToRows(model.screen)];
  // What a function that only acts happens to return is nobody's concern.
  const draws = rows.some((row) => /[^.]/.test(row));
  const isAnswer = value.root !== NOTHING.root || (!draws && givesValue(solution.compiled, name));
  return { screen: rows, ...(isAnswer && { result: { value, isWritten: false } }) };
}

function resultFailure(expectation: Expectation, actual: ValueGraph): CheckFailure | undefined {
  const difference = differenceBetween(expectation, actual);
  if (!difference) return undefined;
  if (actual.root === NOTHING.root) {
    const expected = cut(writeValue(expectation.value), LONGEST_QUOTE);
    return { code: 'no-result', what: phrase(checkText.noResult, { expected }) };
  }
  const what = describeValues(expectation.value, actual, difference);
  return { code: 'wrong-result', what, observed: writeValue(actual) };
}

async function judgeCase(
  name: string,
  given: Case,
  compiled: Compiled,
  judging: Judging,
): Promise<CheckFailure | undefined> {
  const own = await call(judging, compiled, name, given);
  if (own.scriptFailure) return own.failure;
  const inCall = (failure: CheckFailure): CheckFailure => {
    const what = phrase(checkText.inCall, { call: given.call, what: failure.what });
    return {
      ...failure,
      what: given.before ? phrase(checkText.withValues, { values: given.before.trim(), what }) : what,
    };
  };
  if (own.failure) return inCall(own.failure);

  const wanted = await wantedOf(name, given, judging);
  if ('code' in wanted) return wanted;
  const { result, screen } = wanted;
  const failure = (result && resultFailure(result, valueIn(own))) ?? (screen && screenFailure(screen, own));
  return failure && inCall(failure);
}

export async function judge(
  check: FunctionCheck,
  answer: Content,
  judging: Judging,
): Promise<CheckFailure | undefined> {
  const prepared = prepare(judging.exercise, answer.source);
  if (!prepared.compiled) return prepared.failure;
  for (const [index, given] of check.cases.entries()) {
    judging.report(index / check.cases.length);
    const failure = await judgeCase(check.name, given, prepared.compiled, judging);
    if (failure) return { place: `case ${index + 1}`, ...failure };
  }
  return undefined;
}

/** A case with what the solution does written into it. Nothing where that cannot be written. */
async function writtenOut(name: string, given: Case, judging: Judging): Promise<Fields | undefined> {
  if (given.returns !== undefined || given.screen) return given;
  const wanted = await wantedOf(name, given, judging);
  if ('code' in wanted) return undefined;
  const returns = wanted.result && plainValue(wanted.result.value);
  if (wanted.result && returns === undefined) return undefined;
  return { ...given, returns, screen: wanted.screen };
}

/** The cases whose result can be written, and is the same in every language. */
export async function examples(check: FunctionCheck, judgings: Judgings): Promise<Fields[]> {
  const cases: Fields[] = [];
  for (const given of check.cases) {
    const written: (Fields | undefined)[] = [];
    for (const judging of judgings) written.push(await writtenOut(check.name, given, judging));
    const [first] = written;
    if (first && written.every((each) => JSON.stringify(each) === JSON.stringify(first))) cases.push(first);
  }
  return cases.length > 0 ? [{ ...check, cases }] : [];
}
