import { COLOURS } from '../../../../../sandbox/colours.ts';
import { isLibraryName } from '../../../../../sandbox/library.ts';
import type { Recording } from '../../../../../sandbox/recording.ts';
import { nameKey } from '../../api/names.ts';

/** An initial, or a particle such as "de", gives nobody away. */
const SHORTEST_NAME = 3;
const BLANK = '___';
/** A word, with the call or the escape that it may be part of. */
const WORD = /(\\[nt]|(?<=[\w)\]])\.(?=\p{L}+\())?([\p{L}\p{M}]+)/gu;
const CAMEL_CASE_JOINT = /(?<=\p{Ll})(?=\p{Lu})/u;

/**
 * Gives a function that blanks these people's names in any text: comments, messages and variables alike. Each spelling
 * gets a blank of its own, which is a valid name, so a program still runs as it did.
 */
export function nameBlanker(names: readonly string[]): (text: string) => string {
  const parts = names.flatMap((name) => nameKey(name).split(/[^\p{L}]+/u));
  const hidden = new Set(parts.filter(({ length }) => length >= SHORTEST_NAME));
  const blanks = new Map<string, string>();
  const blank = (part: string): string => {
    if (!hidden.has(nameKey(part))) return part;
    blanks.set(part, blanks.get(part) ?? BLANK + '_'.repeat(blanks.size));
    return blanks.get(part) as string;
  };
  return (text) =>
    text.replace(WORD, (whole, before: string | undefined, word: string) => {
      // Pop, Max and Rosu are people too.
      const isOurs = before === '.' || isLibraryName(word) || (COLOURS as readonly string[]).includes(word);
      return isOurs ? whole : (before ?? '') + word.split(CAMEL_CASE_JOINT).map(blank).join('');
    });
}

/** A copy of a stored value, with every text in it changed. */
export function withEachText<Value>(value: Value, change: (text: string) => string): Value {
  return JSON.parse(JSON.stringify(value), (_key, part: unknown) =>
    typeof part === 'string' ? change(part) : part,
  ) as Value;
}

/** A game may have asked its player's name, and kept it. */
export function recordingWithout(recording: Recording, blank: (text: string) => string): Recording {
  const { inputs, kept } = recording;
  return {
    ...recording,
    inputs: inputs.map((input) => (input.kind === 'line' ? { ...input, text: blank(input.text) } : input)),
    kept: kept?.map(([name, json]) => [blank(name), blank(json)]),
  };
}
