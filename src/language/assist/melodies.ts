import { DEFAULT_NOTE_MS, readMelody } from '../../../sandbox/notes.ts';
import type { Span } from './span.ts';
import type { Token } from './tokens.ts';

export interface MelodyLiteral extends Span {
  readonly notes: readonly number[];
  readonly ms: number;
}

const PLAYS_MELODY = 'Melodie';

function notesIn({ type, text, open }: Token): number[] | undefined {
  if (type !== 'string' || open || text.at(0) !== text.at(-1)) return undefined;
  const notes = readMelody(text.slice(1, -1));
  return notes?.some(Boolean) ? notes : undefined;
}

/**
 * The melodies among tokens that have no comments: a text that is given to `Melodie` and, in a program that calls it,
 * any text of several named notes. A note's length is known where the call gives a number, or a name for one.
 */
export function findMelodies(tokens: readonly Token[]): MelodyLiteral[] {
  const textAt = (index: number): string | undefined => tokens[index]?.text;
  const firstArguments = tokens.flatMap(({ text }, index) =>
    text === PLAYS_MELODY && textAt(index + 1) === '(' ? index + 2 : [],
  );
  if (firstArguments.length === 0) return [];

  const lengthAfter = (argument: number | undefined): number => {
    if (argument === undefined || textAt(argument + 1) !== ',' || textAt(argument + 3) !== ')')
      return DEFAULT_NOTE_MS;
    const given = textAt(argument + 2);
    const declared = tokens.findIndex(({ text }, index) => text === given && textAt(index + 1) === '=');
    return Number(declared < 0 ? given : textAt(declared + 2)) || DEFAULT_NOTE_MS;
  };

  return tokens.flatMap((token, index) => {
    const notes = notesIn(token);
    const isGiven = notes && firstArguments.includes(index);
    if (!notes || (!isGiven && (notes.length < 2 || !/[a-z]/i.test(token.text)))) return [];
    const name = textAt(index - 1) === '=' ? textAt(index - 2) : undefined;
    const argument = isGiven ? index : firstArguments.find((at) => textAt(at) === name);
    return { start: token.start, end: token.end, notes, ms: lengthAfter(argument) };
  });
}
