import type { Sandbox } from '../../../sandbox/sandbox.ts';
import { screenToRows } from '../../../sandbox/screen.ts';
import type { Compiled } from '../../language/compile.ts';
import type { Source } from '../../language/source.ts';
import { errorFailure } from '../../packs/judging/compare.ts';
import { prepare } from '../../packs/judging/judge.ts';
import type { Observation } from '../../packs/judging/observer.ts';
import { playOnce } from '../../packs/judging/play-once.ts';
import type { Replay } from '../../packs/verdict.ts';
import type { Phrase } from '../../platform/i18n/message.ts';
import { writeValue } from '../checks/function/describe-values.ts';
import { givesValue } from '../checks/function/gives-value.ts';
import { call, valueIn } from '../checks/function/judge.ts';
import { plainValue } from '../checks/function/plain-value.ts';

/** What a program is given in one case: how its run starts, or a call of one of its functions. */
export interface CaseInput extends Partial<Replay> {
  readonly called?: { readonly name: string; readonly call: string; readonly before?: string };
}

/** What a program gives in one case. */
export interface Outcome {
  readonly screen: readonly string[];
  readonly caption: string;
  readonly lines: readonly string[];
  /** What a function returned, as a program would write it. `plain` is there if JSON can hold it. */
  readonly result?: { readonly written: string; readonly plain?: unknown };
  /** Why it did not run to its end. */
  readonly error?: Phrase;
}

const NOTHING: Outcome = { screen: [], caption: '', lines: [] };

async function outcomeOfCall(
  sandbox: Sandbox,
  compiled: Compiled,
  { name, ...given }: NonNullable<CaseInput['called']>,
): Promise<Outcome> {
  const examination = await call({ sandbox, exercise: { id: '.' } }, compiled, name, {
    before: '',
    ...given,
  });
  // Where the call itself is at fault, the failure's own words would blame a learner's program.
  if (examination.failure)
    return { ...NOTHING, error: examination.failure.origin?.what ?? examination.failure.what };
  const value = valueIn(examination);
  const screen = screenToRows(examination.screen);
  const isAnswer =
    value.root !== 'undefined' || (!/[^.]/.test(screen.join('')) && givesValue(compiled, name));
  return {
    ...NOTHING,
    screen,
    ...(isAnswer && { result: { written: writeValue(value), plain: plainValue(value) } }),
  };
}

/** Runs a program as a check would. */
export async function outcomeOf(
  sandbox: Sandbox,
  { source, input }: { source: Source; input: CaseInput },
): Promise<Outcome> {
  const { text, ...surroundings } = source;
  const prepared = prepare(
    { surroundings: { ...surroundings, map: input.map ?? source.map } },
    text,
    input.with,
  );
  if (!prepared.compiled) return { ...NOTHING, error: prepared.failure.what };
  if (input.called) return outcomeOfCall(sandbox, prepared.compiled, input.called);
  const { keys = '', seed = 1, answers, lines, players } = input;
  const observations = await playOnce({ sandbox }, prepared.compiled, {
    keys,
    seed,
    answers,
    lines,
    players,
  });
  const last = observations.at(-1) as Observation;
  return {
    screen: screenToRows(last.screen),
    caption: last.caption,
    lines: observations.flatMap((observation) => observation.lines),
    error: errorFailure(last, prepared.compiled)?.what,
  };
}
