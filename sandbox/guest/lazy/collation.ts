import { chooseLocale, readOptions } from './locale.ts';
import type { Tools } from './tools.ts';

const OPTIONS = {
  numeric: Boolean,
  ignorePunctuation: Boolean,
  sensitivity: ['base', 'accent', 'case', 'variant'],
  caseFirst: ['upper', 'lower', 'false'],
  usage: ['sort'],
} as const;

const PUNCTUATION = '\t\n\v\f\r _-–—,;:!¡?¿.·\'"«»()[]{}§¶@*/\\&#%';
/** Any other character comes after these, by its number. */
const ORDER = `${PUNCTUATION}\`´^¯¨¸°©®+±÷×<=>¬|¦~¤¢$£¥€0123456789aăâbcdefghiîjklmnopqrsștțuvwxyz`;
const FIRST_DIGIT = ORDER.indexOf('0') + 1;
/** Accents in their order: acute, grave, breve, circumflex, caron, ring, diaeresis and so on. */
const ACCENTS = '\u0301\u0300\u0306\u0302\u030c\u030a\u0308\u030b\u0303\u0307\u0338\u0327\u0328\u0304\u0335';
/** In Romanian these are letters of their own, and the old forms with a cedilla are the same letters. */
const ROMANIAN_LETTERS = new Map([
  ['a\u0306', 'ă'],
  ['a\u0302', 'â'],
  ['i\u0302', 'î'],
  ['s\u0326', 'ș'],
  ['s\u0327', 'ș'],
  ['t\u0326', 'ț'],
  ['t\u0327', 'ț'],
]);
/** Characters that sort as variants of others, though Unicode does not decompose them. */
const VARIANTS = new Map([
  ['œ', 'o\u036fe'],
  ['æ', 'a\u036fe'],
  ['ß', 's\u036fs'],
  ['ø', 'o\u0338'],
  ['ł', 'l\u0335'],
  ['đ', 'd\u0335'],
  ['\u00a0', ' '],
  ['\u202f', ' '],
  ['…', '...'],
  ['‘', "'\u036f"],
  ['’', "'\u036f"],
  ['“', '"\u036f'],
  ['”', '"\u036f'],
  ['„', '"\u036f'],
]);
const MOST_KEYS_KEPT = 20_000;
const LONGEST_TEXT_KEPT = 60;

/** A text as three texts that `<` can compare. Accents count only between equal letters, and case after that. */
interface SortKey {
  letters: string;
  accents: string;
  cases: string;
}

interface Rules {
  readonly isRomanian: boolean;
  readonly numeric?: boolean;
  readonly ignorePunctuation?: boolean;
  readonly isUpperFirst: boolean;
}

const { fromCharCode } = String;

/** Two code units, so that every code point fits. */
function weightOf(character: string): string {
  const rank = ORDER.indexOf(character) + 1 || ORDER.length + 1 + (character.codePointAt(0) ?? 0);
  return fromCharCode(rank >> 16, rank & 0xffff);
}

function addCharacter(key: SortKey, character: string, isUpper: boolean, rules: Rules): void {
  if (character >= '\u0300' && character <= '\u036f') {
    key.accents += fromCharCode(ACCENTS.indexOf(character) + 1 || character.charCodeAt(0));
    return;
  }
  const isPunctuation = PUNCTUATION.includes(character);
  if (isPunctuation ? rules.ignorePunctuation : character < ' ') return;
  key.letters += weightOf(character);
  key.accents += '\0';
  key.cases += isUpper === rules.isUpperFirst ? 'a' : 'b';
}

/** A longer number is a greater one, so its length goes first. */
function addNumber(key: SortKey, digits: string): void {
  const number = digits.replace(/^0+/, '');
  key.letters += fromCharCode(0, FIRST_DIGIT, number.length) + number;
  key.accents += '\0';
  key.cases += 'a';
}

function sortKey(text: string, rules: Rules): SortKey {
  const key = { letters: '', accents: '', cases: '' };
  const pieces = rules.numeric ? /\d+|[^][\u0302\u0306\u0326\u0327]?/gu : /[^][\u0302\u0306\u0326\u0327]?/gu;
  for (const piece of text.normalize('NFD').match(pieces) ?? []) {
    if (rules.numeric && /^\d/.test(piece)) {
      addNumber(key, piece);
      continue;
    }
    const lower = piece.toLowerCase();
    const characters = (rules.isRomanian && ROMANIAN_LETTERS.get(lower)) || VARIANTS.get(lower) || lower;
    for (const character of characters) addCharacter(key, character, lower !== piece, rules);
  }
  return key;
}

function compare(first: string, second: string): number {
  if (first === second) return 0;
  return first < second ? -1 : 1;
}

/** `localeCompare`. */
export function create(tools: Tools) {
  // A sort asks about each text many times.
  const keys = new Map<string, SortKey>();
  function keyOf(text: string, rules: Rules, rulesName: string): SortKey {
    if (text.length > LONGEST_TEXT_KEPT) return sortKey(text, rules);
    let key = keys.get(rulesName + text);
    if (!key) {
      if (keys.size >= MOST_KEYS_KEPT) keys.clear();
      key = sortKey(text, rules);
      keys.set(rulesName + text, key);
    }
    return key;
  }

  return (first: string, second: string, locales: unknown, given: unknown): number => {
    const isRomanian = chooseLocale(locales, tools) === 'ro';
    const {
      numeric,
      ignorePunctuation,
      caseFirst,
      sensitivity = 'variant',
    } = readOptions(given, OPTIONS, tools);
    const isUpperFirst = caseFirst === 'upper';
    const rules = { isRomanian, numeric, ignorePunctuation, isUpperFirst };
    const rulesName = `${isRomanian} ${numeric} ${ignorePunctuation} ${isUpperFirst} `;
    const a = keyOf(first, rules, rulesName);
    const b = keyOf(second, rules, rulesName);
    let order = compare(a.letters, b.letters);
    if (sensitivity === 'accent' || sensitivity === 'variant') order ||= compare(a.accents, b.accents);
    if (sensitivity === 'case' || sensitivity === 'variant') order ||= compare(a.cases, b.cases);
    return order;
  };
}
