import { phrase } from '../../../../platform/i18n/message.ts';
import { pathText } from '../../../../maps/words/paths.ts';
import type { Compiled } from '../../../../language/compile.ts';
import { withFirstValues } from '../../../../language/first-values.ts';
import { randomRoutes } from '../../../../maps/generate.ts';
import { cellText, type Route } from '../../../../maps/grid.ts';
import { pathFault, type PathFault, type PathRules } from '../../../../maps/path-rules.ts';
import { pictureOf } from '../../../../maps/picture.ts';
import { costOf, countLooked } from '../../../../maps/search.ts';
import type { Content } from '../../../../platform/storage/work.ts';
import type { Failure } from '../../../../packs/verdict.ts';
import { prepare, type CheckFailure, type Judging } from '../../../../packs/judging/judge.ts';
import { runSearches, type Outcome } from '../../run-search.ts';
import type { PathCheck } from './check.ts';

export { asWritten as examples } from '../../../../packs/for-test/examples.ts';

type Trial = Route & { readonly looksAtMost?: number };

interface FailedRoute {
  readonly trial: Trial;
  readonly failure: Failure;
  /** Equal for two answers that go wrong in the same way. */
  readonly signature: string;
  readonly wasFirst: boolean;
}

export function faultOf(
  trial: Trial,
  { path, shown, looked }: Outcome,
  rules: PathRules,
): PathFault | undefined {
  if (!path) return { kind: 'notAPath', what: phrase(pathText.notAPath, { value: shown }) };
  const [count, most = Infinity] = [countLooked(looked), trial.looksAtMost];
  const tooFar = { kind: 'looksTooFar', what: phrase(pathText.looksTooFar, { count, most }) } as const;
  return pathFault(trial, path, rules) ?? (count > most ? tooFar : undefined);
}

async function firstFailedRoute(
  check: PathCheck,
  trials: readonly Trial[],
  compiled: Compiled,
  judging: Judging,
): Promise<FailedRoute | Failure | undefined> {
  let failed: FailedRoute | undefined;
  const goesOn = (outcome: Outcome, index: number): boolean => {
    judging.report(index / trials.length);
    const trial = trials[index] as Trial;
    const fault = faultOf(trial, outcome, check);
    if (!fault) return true;
    const { what, kind, at, better } = fault;
    const { path = [], looked } = outcome;
    const failure = {
      code: `path/${kind}`,
      what,
      actual: pictureOf(trial, { path, at, looked: kind === 'looksTooFar' ? looked : undefined }),
      expected: better && pictureOf(trial, { path: better }),
    };
    // Many mistakes give a path that is too long, and only its length tells them apart.
    const length = kind === 'costly' || kind === 'manySteps' ? costOf(path).toFixed(6) : '';
    failed = { trial, failure, signature: kind + length, wasFirst: index === 0 };
    return false;
  };
  const requests = trials.map((trial) => ({ ...trial, isWatched: trial.looksAtMost !== undefined }));
  const { outcomes, failure, wasSearching } = await runSearches(judging.sandbox, compiled, {
    name: check.name,
    requests,
    goesOn,
  });
  const trial = trials[outcomes.length];
  if (!failure || !wasSearching || !trial) return failed ?? failure;
  const signature = failure.code;
  return {
    trial,
    failure: { ...failure, actual: pictureOf(trial) },
    signature,
    wasFirst: outcomes.length === 0,
  };
}

export async function judge(
  check: PathCheck,
  answer: Content,
  judging: Judging,
): Promise<CheckFailure | undefined> {
  const prepared = prepare(judging.exercise, answer.source);
  if (!prepared.compiled) return prepared.failure;
  const trials = [
    ...check.routes,
    ...(check.random ? randomRoutes(check.random, check.seed, check.unit) : []),
  ];
  const failed = await firstFailedRoute(check, trials, prepared.compiled, judging);
  if (!failed || !('trial' in failed)) return failed;

  const { trial, failure, signature, wasFirst } = failed;
  const quietly = { ...judging, report: (): void => undefined };
  if (!wasFirst && !(await firstFailedRoute(check, [trial], prepared.compiled, quietly)))
    return { code: 'path/remembers', what: phrase(pathText.remembers) };
  const ends = { start: trial.start, tinta: trial.goal };
  const canReplay = withFirstValues(answer.source, ends).missing === undefined;
  return {
    ...failure,
    what: phrase(pathText.onTrip, {
      start: cellText(trial.start),
      goal: cellText(trial.goal),
      what: failure.what,
    }),
    route: { map: trial.map, start: trial.start, goal: trial.goal },
    ...(canReplay && { replay: { keys: '', seed: 1, with: ends, map: trial.map } }),
    async isSharedBy(other) {
      const { compiled } = prepare(judging.exercise, other.source);
      const theirs = compiled && (await firstFailedRoute(check, [trial], compiled, quietly));
      return !!theirs && 'trial' in theirs && theirs.signature === signature;
    },
  };
}
