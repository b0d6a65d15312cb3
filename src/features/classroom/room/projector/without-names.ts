import { COLOURS, isRowOfSigns } from '../../../../../sandbox/colours.ts';
import { isNamedKey } from '../../../../../sandbox/keys.ts';
import { isLibraryName } from '../../../../../sandbox/library.ts';
import type { Recording } from '../../../../../sandbox/recording.ts';
import { readMelody } from '../../../../../sandbox/notes.ts';
import { isKeyword } from '../../../../language/assist/keywords.ts';
import { nameKey } from '../../api/names.ts';

/** An initial, or a particle such as "de", gives nobody away. */
const SHORTEST_NAME = 3;
const BLANK = '___';
/** A word, with the call or the escape that it may be part of. */
const WORD = /(\\[nt]|(?<=[\w)\]])\.(?=\p{L}+\())?([\p{L}\p{M}]+)/gu;
const CAMEL_CASE_JOINT = /(?<=\p{Ll})(?=\p{Lu})/u;
/** What may be a picture, a melody or a note: a list of texts, or one text. */
const LITERAL = /(\[(?:\s*['"][^'"\n]*['"],?){2,}\s*\]|['"][\w#.\-é ]+['"])/;

/** Ava is a row of blue, green and blue too, and Sol a note. */
function isPictureOrTune(literal: string): boolean {
  const texts = literal.split(/['"]/).filter((_, index) => index % 2 === 1);
  if (texts.length > 1 && texts.every(isRowOfSigns)) return true;
  return literal === literal.toLowerCase() && readMelody(texts.join(' ')) !== undefined;
}

/** Pop, Max, Rosu and Else are people too. */
function isWordOfPrograms(word: string): boolean {
  return (
    isLibraryName(word) ||
    isKeyword(word) ||
    isNamedKey(word) ||
    (COLOURS as readonly string[]).includes(word)
  );
}

/** Romanian declines a girl's name: Ana's game is "jocul Anei", Bianca's "al Biancăi", Andreea's "al Andreei". */
function withGenitive(name: string): string[] {
  if (!name.endsWith('a')) return [name];
  const stem = name.slice(0, -1);
  if (/[cg]$/.test(stem)) return [name, `${name}i`];
  return [name, stem.endsWith('e') ? `${stem}i` : `${stem}ei`];
}

/**
 * Gives a function that blanks these people's names in any text: comments, messages and variables alike. Each spelling
 * gets a blank of its own, which is a valid name, so a program still runs as it did.
 */
export function nameBlanker(names: readonly string[]): (text: string) => string {
  const parts = names.flatMap((name) => nameKey(name).split(/[^\p{L}]+/u));
  const hidden = new Set(parts.filter(({ length }) => length >= SHORTEST_NAME).flatMap(withGenitive));
  const blanks = new Map<string, string>();
  const blank = (part: string): string => {
    if (!hidden.has(nameKey(part))) return part;
    blanks.set(part, blanks.get(part) ?? BLANK + '_'.repeat(blanks.size));
    return blanks.get(part) as string;
  };
  const blankWords = (text: string): string =>
    text.replace(WORD, (whole, before: string | undefined, word: string) =>
      before === '.' || isWordOfPrograms(word)
        ? whole
        : (before ?? '') + word.split(CAMEL_CASE_JOINT).map(blank).join(''),
    );
  return (text) =>
    text
      .split(LITERAL)
      .map((part, index) => (index % 2 === 1 && isPictureOrTune(part) ? part : blankWords(part)))
      .join('');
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
