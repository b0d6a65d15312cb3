import { writeKeyScript, writeMove, type Move } from '../../../sandbox/key-script.ts';
import { sameScreen, screenToRows } from '../../../sandbox/screen.ts';
import { checkText } from '../words/checks.ts';
import { phrase, type Phrase } from '../../platform/i18n/message.ts';
import type { Compiled } from '../../language/compile.ts';
import { explainFault } from '../../language/explain-fault.ts';
import { describeDifference } from '../describe-difference.ts';
import type { Failure, Replay } from '../verdict.ts';
import { plainWords } from './compare-texts.ts';
import { failureOf, type CheckFailure } from './judge.ts';
import { paceOf, type Observation } from './observer.ts';
import { originInSupport } from './fault-origin.ts';
import { showApart } from './show-apart.ts';
import type { Text } from '../field-types.ts';
import { textIn } from '../pack.ts';
import type { Locale } from '../../platform/i18n/locale.ts';

/** Both texts for a message, in each language. */
function quoted(expected: Text, actual: string): { expected: Phrase; actual: Phrase } {
  const side = (name: 'expected' | 'actual'): Phrase => {
    const inLanguage = (locale: Locale): string => showApart(textIn(expected, locale), actual)[name];
    return { message: { ro: inLanguage('ro'), en: inLanguage('en'), fr: inLanguage('fr') } };
  };
  return { expected: side('expected'), actual: side('actual') };
}

export function captionFailure(expected: Text, actual: string): CheckFailure {
  const texts = quoted(expected, actual);
  const observed = plainWords(actual);
  if (expected === '')
    return { code: 'needless-caption', observed, what: phrase(checkText.needlessCaption, texts) };
  if (actual === '') return { code: 'no-caption', what: phrase(checkText.noCaption, texts) };
  return { code: 'wrong-caption', observed, what: phrase(checkText.wrongCaption, texts) };
}

export function lineFailure(
  index: number,
  expected: Text | undefined,
  actual: string | undefined,
  readsTooMuch = false,
): CheckFailure {
  const values = { line: index + 1, ...quoted(expected ?? '', actual ?? '') };
  const found = { place: `line ${values.line}`, observed: plainWords(actual ?? '') };
  if (expected === undefined)
    return { ...found, code: 'needless-line', what: phrase(checkText.needlessLine, values) };
  if (actual === undefined) {
    const advice = readsTooMuch ? { advice: phrase(checkText.readsTooMuch) } : {};
    return { ...found, code: 'no-line', what: phrase(checkText.noLine, values), ...advice };
  }
  return { ...found, code: 'wrong-line', what: phrase(checkText.wrongLine, values) };
}

export function screenFailure(
  expected: readonly string[],
  observation: Pick<Observation, 'screen'>,
): Failure | undefined {
  const actual = screenToRows(observation.screen);
  const what = describeDifference(expected, actual);
  return what && { code: 'wrong-screen', what, expected, actual };
}

export function errorFailure(
  { error }: Pick<Observation, 'error'>,
  compiled: Compiled,
): CheckFailure | undefined {
  return error && { ...failureOf(explainFault(error, compiled)), origin: originInSupport(error, compiled) };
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
export function withReplay(failure: CheckFailure, replay: Replay): CheckFailure {
  const changed = Object.entries(replay.with ?? {}).map(
    ([name, value]) => `${name} = ${JSON.stringify(value)}`,
  );
  const what =
    changed.length > 0
      ? phrase(checkText.withValues, { values: changed.join(', '), what: failure.what })
      : failure.what;
  return { ...failure, what, replay };
}
