import { screenToRows } from '../../../../sandbox/screen.ts';
import { checkText } from '../../../packs/words/checks.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import type { Compiled } from '../../../language/compile.ts';
import type { Content } from '../../../platform/storage/work.ts';
import type { Failure } from '../../../packs/verdict.ts';
import { screenFailure } from '../../../packs/judging/compare.ts';
import { examine, type Examination } from '../../../packs/judging/examine.ts';
import { packFault, prepare, type CheckFailure, type Judging } from '../../../packs/judging/judge.ts';
import type { FunctionCheck } from './check.ts';

type Case = FunctionCheck['cases'][number];

/** Two right ways of adding fractions may differ in their last digits. */
function sameValue(a: unknown, b: unknown): boolean {
  if (typeof a === 'number' && typeof b === 'number')
    return Math.abs(a - b) <= 1e-9 * Math.max(1, Math.abs(a));
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const [first, second] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  const keys = Object.keys(first);
  if (Array.isArray(a) !== Array.isArray(b) || keys.length !== Object.keys(second).length) return false;
  return keys.every((key) => sameValue(first[key], second[key]));
}

function valueIn({ result }: Examination): unknown {
  try {
    return JSON.parse(result?.json ?? '');
  } catch {
    return undefined;
  }
}

function call({ sandbox }: Judging, compiled: Compiled, name: string, given: Case): Promise<Examination> {
  const script = `if (typeof ${name} !== 'function') check.fail('missing');\n${given.before};\ncheck.clear();\nreturn (${given.call.replace(/;\s*$/, '')}\n);`;
  return examine(sandbox, compiled, script);
}

async function judgeCase(
  name: string,
  given: Case,
  compiled: Compiled,
  judging: Judging,
): Promise<Failure | undefined> {
  const own = await call(judging, compiled, name, given);
  if (own.scriptFailure) return { what: phrase(checkText.noFunction, { name }) };
  const inCall = (failure: Failure): Failure => {
    const what = phrase(checkText.inCall, { call: given.call, what: failure.what });
    return {
      ...failure,
      what: given.before ? phrase(checkText.withValues, { values: given.before.trim(), what }) : what,
    };
  };
  if (own.failure) return inCall(own.failure);

  let { returns, screen }: { returns?: unknown; screen?: readonly string[] } = given;
  if (returns === undefined && !screen) {
    const solution = prepare(judging.exercise, judging.exercise.solution.source);
    if (!solution.compiled) return packFault(solution.failure);
    const model = await call(judging, solution.compiled, name, given);
    if (!model.result) return packFault(model.failure ?? { what: phrase(checkText.noFunction, { name }) });
    [returns, screen] = [valueIn(model), screenToRows(model.screen)];
  }
  if (returns !== undefined && !sameValue(returns, valueIn(own))) {
    const values = {
      expected: JSON.stringify(returns).replaceAll(',', ', '),
      actual: String(own.result?.shown)
        .replace(/,\s*\n\s*/g, ', ')
        .replace(/\s*\n\s*/g, ''),
    };
    return inCall({
      what: phrase(own.result?.json === undefined ? checkText.noResult : checkText.wrongResult, values),
    });
  }
  const onScreen = screen && screenFailure(screen, own);
  return onScreen && inCall(onScreen);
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
    if (failure) return failure;
  }
  return undefined;
}
