import { writeKeyScript, writeMove, type Move } from '../../../sandbox/key-script.ts';
import { sameScreen, screenToRows } from '../../../sandbox/screen.ts';
import { checkText } from '../words/checks.ts';
import { phrase, type Phrase } from '../../platform/i18n/message.ts';
import type { Compiled } from '../../language/compile.ts';
import { explainFault } from '../../language/explain-fault.ts';
import { describeDifference } from '../screen-difference.ts';
import type { Failure, Replay } from '../verdict.ts';
import { failureOf } from './judge.ts';
import { paceOf, type Observation } from './observer.ts';
import { withoutAccents } from '../../platform/accents.ts';

/** A text without its case, accents and spacing. */
export function plainWords(text: string): string {
  return withoutAccents(text).replace(/\s/gu, '').replaceAll('’', "'").toLowerCase();
}

/** In the pattern, `*` stands for any text. */
export function fitsWords(pattern: string, text: string): boolean {
  const [first = '', ...parts] = plainWords(pattern).split('*');
  const words = plainWords(text);
  const last = parts.pop();
  if (last === undefined) return words === first;
  let at = words.startsWith(first) ? first.length : Infinity;
  for (const part of parts) at = words.includes(part, at) ? words.indexOf(part, at) + part.length : Infinity;
  return at <= words.length - last.length && words.endsWith(last);
}

export function describeCaption(expected: string | Phrase, actual: string): Phrase {
  if (expected === '') return phrase(checkText.needlessCaption, { actual });
  return actual
    ? phrase(checkText.wrongCaption, { expected, actual })
    : phrase(checkText.noCaption, { expected });
}

export function describeLine(
  index: number,
  expected: string | Phrase | undefined,
  actual: string | undefined,
): Phrase {
  const line = index + 1;
  const shown = actual?.slice(0, 200) ?? '';
  if (expected === undefined) return phrase(checkText.needlessLine, { line, actual: shown });
  return actual === undefined
    ? phrase(checkText.noLine, { line, expected })
    : phrase(checkText.wrongLine, { line, expected, actual: shown });
}

export function screenFailure(
  expected: readonly string[],
  observation: Pick<Observation, 'screen'>,
): Failure | undefined {
  const actual = screenToRows(observation.screen);
  const what = describeDifference(expected, actual);
  return what && { what, expected, actual };
}

export function errorFailure({ error }: Pick<Observation, 'error'>, compiled: Compiled): Failure | undefined {
  return error && failureOf(explainFault(error, compiled));
}

/** Whether two runs show exactly the same, down to the kind of error that ended them. */
export function lookAlike(
  first: readonly Observation[],
  second: readonly Observation[],
  aspects: readonly string[],
): boolean {
  const errorOf = ({ error }: Observation): string =>
    JSON.stringify({ ...error, stack: undefined, loop: undefined, reason: undefined });
  return first.every((observation, index) => {
    const other = second[index];
    if (!other || errorOf(observation) !== errorOf(other)) return false;
    if (aspects.includes('caption') && observation.caption !== other.caption) return false;
    if (aspects.includes('console') && observation.lines.join('\n') !== other.lines.join('\n')) return false;
    return sameScreen(observation.screen, other.screen);
  });
}

/** The moves as `--keys` takes them, with the waits that the program needed to settle. */
export function keysOf(moves: readonly Move[], observations: readonly Observation[]): string {
  if (paceOf(moves) === 'exact') return moves.map(writeMove).join('');
  return writeKeyScript(
    moves.flatMap((move, index) =>
      move.kind === 'wait' ? [] : { ...move, at: observations[index]?.clock ?? 0 },
    ),
  );
}

/** Adds to a failure how it came about. */
export function withReplay(failure: Failure, replay: Replay): Failure {
  const changed = Object.entries(replay.with ?? {}).map(
    ([name, value]) => `${name} = ${JSON.stringify(value)}`,
  );
  const what =
    changed.length > 0
      ? phrase(checkText.withValues, { values: changed.join(', '), what: failure.what })
      : failure.what;
  return { ...failure, what, replay };
}
