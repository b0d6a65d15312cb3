import type { Language } from '../../language/source.ts';
import type { Exercise } from '../../packs/exercise.ts';
import type { Text } from '../../packs/field-types.ts';
import { textIn } from '../../packs/pack.ts';
import { checksum } from '../../platform/files/checksum.ts';
import { LOCALES, type Locale } from '../../platform/i18n/locale.ts';
import type { OrderSettings } from './kind.ts';

export const LINE_LIMITS = { fewest: 3, most: 30 } as const;
const INDENT = '  ';
const TEXTS_AND_COMMENT = /(['"`])(?:\\.|(?!\1).)*\1|\/\/.*/g;

/** One line to place, in each of the pack's languages. The first is the one to show. */
export type Piece = readonly [string, ...string[]];

/**
 * The lines of a program that do something. JavaScript's lose their indentation, which would hint at their places.
 * Pseudo-code's keep it, since it is part of their meaning.
 */
export function linesOf(source: string, language: Language | undefined): string[] {
  const isPseudo = language === 'pseudo';
  const isIdle = isPseudo ? /^\s*(#|$)/ : /^\s*(\/\/|$)/;
  return source
    .split(/[\n\r\u2028\u2029]/)
    .filter((line) => !isIdle.test(line))
    .map((line) => (isPseudo ? line.trimEnd() : line.trim()));
}

/** A program of these lines. JavaScript is indented by its brackets, wherever they have been put. */
export function programOf(lines: readonly string[], language: Language | undefined): string {
  if (language === 'pseudo') return lines.map((line) => `${line}\n`).join('');
  let depth = 0;
  const indented = lines.map((line) => {
    const code = line.replace(TEXTS_AND_COMMENT, '').trim();
    if (/^[}\])]/.test(code)) depth = Math.max(0, depth - 1);
    const indent = INDENT.repeat(depth);
    if (/[{[(]$/.test(code)) depth++;
    return `${indent}${line}\n`;
  });
  return indented.join('');
}

/** Each item's place depends on its own text alone, so the result says nothing of the order that they came in. */
export function mixed<Item>(items: readonly Item[], textOf: (item: Item) => string): Item[] {
  const keyed = items.map((item) => ({ item, key: checksum(textOf(item)) + textOf(item) }));
  return keyed
    .sort((first, second) => Number(first.key > second.key) - Number(first.key < second.key))
    .map(({ item }) => item);
}

/** The lines that a step offers, in the order in which it offers them. `locale` matters only for showing them. */
export function piecesOf(exercise: Exercise<OrderSettings>, locale: Locale = 'en'): Piece[] {
  const { solution, translations, settings, surroundings } = exercise;
  const own = linesOf(solution.source, surroundings.language);
  if (own.length === 0) return (settings.lines ?? []).map((line) => listedPiece(line, locale));
  const others = translations.map((source) => linesOf(source, surroundings.language));
  const pieces = own.map((line, index): Piece => [line, ...others.flatMap((lines) => lines[index] ?? [])]);
  const offered = mixed(pieces, (piece) => piece.toSorted().join());
  const isSolved = offered.every(([line], index) => line === own[index]);
  return isSolved ? [...offered.slice(1), ...offered.slice(0, 1)] : offered;
}

function listedPiece(line: Text, locale: Locale): Piece {
  return [textIn(line, locale), ...LOCALES.map((other) => textIn(line, other))];
}

export interface Arrangement {
  /** The answer's lines, each in the language that is shown. */
  readonly placed: readonly string[];
  /** Those of them that the step does not offer, or not so often. */
  readonly strangers: readonly string[];
  /** The offered lines that the answer lacks. */
  readonly left: readonly string[];
}

export function arrangementOf(lines: readonly string[], pieces: readonly Piece[]): Arrangement {
  const left = [...pieces];
  const strangers: string[] = [];
  const placed = lines.map((line) => {
    const index = left.findIndex((piece) => piece.includes(line));
    if (index < 0) strangers.push(line);
    return index < 0 ? line : (left.splice(index, 1)[0]?.[0] ?? line);
  });
  return { placed, strangers, left: left.map(([line]) => line) };
}
