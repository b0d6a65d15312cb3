import type { Sandbox } from '../../sandbox/sandbox.ts';
import { readTable } from '../steps/class-table/model/read-table.ts';
import { readDesign } from '../steps/design/model/read-design.ts';
import { checkText, constructText } from './words/checks.ts';
import { phrase } from '../platform/i18n/message.ts';
import { compile } from '../language/compile.ts';
import { parseJavaScript } from '../language/parse.ts';
import { readMap } from '../maps/grid.ts';
import type { Content } from '../platform/storage/work.ts';
import { judgeRoles, judgeTable } from '../steps/class-table/checks/roles/judge.ts';
import { judgeDesign } from '../steps/design/checks/design-checks.ts';
import { withDisabled } from '../steps/checks/uses/disable.ts';
import { judgeFunction } from '../steps/checks/function/judge.ts';
import type { Finding, Judging } from './judging/judge.ts';
import { judgePath } from '../steps/map/checks/path/judge.ts';
import { judgePainted, judgePlay, playOnce } from '../steps/checks/play/judge.ts';
import { judgePrediction, samePrediction } from '../steps/predict/judge.ts';
import { judgeSame } from '../steps/checks/same/judge.ts';
import { judgeScript } from '../steps/checks/script/judge.ts';
import type { Exercise } from './exercise.ts';
import { phraseOf } from './pack.ts';
import type { Check, CheckOf } from './schema.ts';
import type { Failure, Verdict } from './verdict.ts';

/** A program that was broken on purpose often loops for ever, and need not be waited for as long as a learner's. */
export const STEPS_WHEN_BROKEN = 3_000_000;

/** A check plays on its own map, or else the step's. The learner's counts only where it is the answer. */
async function judge(check: Check, answer: Content, judging: Judging): Promise<Finding | undefined> {
  const { exercise } = judging;
  const isMapStep = exercise.kind === 'map';
  const map = isMapStep
    ? readMap(answer.map)
    : (('map' in check ? check.map : undefined) ?? exercise.surroundings.map);
  const onMap = { ...judging, exercise: { ...exercise, surroundings: { ...exercise.surroundings, map } } };
  const finding = await judgeByKind(check, { ...answer, source: exercise.program ?? answer.source }, onMap);
  if (!finding || !map) return finding;
  const { replay, isSharedBy } = finding;
  return { ...finding, replay: replay && { map, ...replay }, isSharedBy: isMapStep ? undefined : isSharedBy };
}

function judgeByKind(check: Check, answer: Content, judging: Judging): Promise<Finding | undefined> {
  switch (check.kind) {
    case 'play':
      return judgePlay(check, answer, judging);
    case 'painted':
      return judgePainted(check, answer, judging);
    case 'same':
      return judgeSame(check, answer, judging);
    case 'function':
      return judgeFunction(check, answer, judging);
    case 'script':
      return judgeScript(check, answer, judging);
    case 'path':
      return judgePath(check, answer, judging);
    case 'uses':
      return judgeUses(check, answer, judging);
    case 'table':
      return Promise.resolve(judgeTable(check, readTable(answer.answer)));
    case 'roles':
      return Promise.resolve(judgeRoles(check, readTable(answer.answer), judging.exercise));
    default:
      return judgeDesign(check, readDesign(answer.design), async (text) => {
        const { compiled } = compile({ text });
        const [observation] = compiled
          ? await playOnce(judging, compiled, { keys: '', seed: 1, answers: [] })
          : [];
        return { output: observation?.lines ?? [], failed: !observation || observation.error !== undefined };
      });
  }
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

/** A construct is really used when the program stops being right without it. */
async function judgeUses(
  check: CheckOf<'uses'>,
  answer: Content,
  judging: Judging,
): Promise<Failure | undefined> {
  const { checks } = judging.exercise;
  const behaviour = checks.slice(0, checks.indexOf(check)).filter(({ kind }) => kind !== 'uses');
  const { ast } = parseJavaScript(answer.source);
  const impatient = { ...judging, sandbox: judging.sandbox.allowing(STEPS_WHEN_BROKEN) };
  const construct = phrase(constructText[check.what]);
  for (const source of ast ? withDisabled(answer.source, ast, check.what) : [answer.source]) {
    if (source === answer.source) return { what: phrase(checkText.notUsed, { construct }) };
    if (await passesAll(behaviour, { ...answer, source }, impatient))
      return { what: phrase(checkText.idle, { construct }) };
  }
  return undefined;
}

/** What a failure says, apart from where in the program it arose, and from the names in a design. */
function essenceOf(failure: Failure | undefined, kind: Exercise['kind']): string {
  if (kind !== 'code') return failure?.what.message.en ?? '';
  return JSON.stringify(failure && [failure.problem?.what ?? failure.what, failure.actual]);
}

async function findMistake(
  finding: Finding,
  index: number,
  answer: Content,
  judging: Judging,
): Promise<number> {
  const { checks, mistakes, kind } = judging.exercise;
  const check = checks[index] as Check;
  const quietly = { ...judging, report: (): void => undefined };
  for (const [number, mistake] of mistakes.entries()) {
    // Code is measured against the learner's own painted screens, whoever wrote it.
    const other = kind === 'code' ? { ...answer, source: mistake.answer.source } : mistake.answer;
    const isAlike = finding.isSharedBy
      ? await finding.isSharedBy(other)
      : essenceOf(await judge(check, other, quietly), kind) === essenceOf(finding, kind);
    if (isAlike && (await passesAll(checks.slice(0, index), other, judging))) return number;
  }
  return -1;
}

function verdictOn(
  finding: Finding,
  checksPassed: number,
  mistake: number,
  { checks, mistakes }: Exercise,
): Verdict {
  const { what, expected, actual, isMap, route, replay, problem, role } = finding;
  const words = mistakes[mistake]?.message ?? checks[checksPassed]?.message;
  const advice = words === undefined ? undefined : phraseOf(words);
  const failure = {
    what,
    expected,
    actual,
    replay,
    problem,
    advice,
    ...(isMap && { isMap }),
    ...(route && { route }),
    ...(role && { role }),
    ...(mistake >= 0 && { mistake }),
  };
  return { passed: false, checksPassed, failure };
}

/** Runs a step's checks in order, as far as the first failure. `report` takes the share that is done. */
export async function grade(
  sandbox: Sandbox,
  { exercise, answer }: { exercise: Exercise; answer: Content },
  report: (share: number) => void = () => undefined,
): Promise<Verdict> {
  const judging = { sandbox, exercise, report, shrinks: true };
  if (exercise.kind === 'predict') {
    const failure = await judgePrediction(answer.answer, judging);
    const isAlike = ({ answer: known }: { answer: Content }): boolean =>
      samePrediction(known.answer, answer.answer);
    return failure
      ? verdictOn(failure, 0, exercise.mistakes.findIndex(isAlike), exercise)
      : { passed: true, checksPassed: 1 };
  }
  // Generated games take nearly all of a step's time.
  const weights = exercise.checks.map((check) => (check.kind === 'same' && check.generator ? 50 : 1));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  let done = 0;
  for (const [index, check] of exercise.checks.entries()) {
    const weight = weights[index] ?? 1;
    const finding = await judge(check, answer, {
      ...judging,
      report: (share) => report((done + share * weight) / total),
    });
    if (finding)
      return verdictOn(finding, index, await findMistake(finding, index, answer, judging), exercise);
    done += weight;
  }
  return { passed: true, checksPassed: exercise.checks.length };
}
