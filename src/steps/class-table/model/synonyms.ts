import { plainName } from './words.ts';

const SMALL_WORDS = new Set('the a an of le la les l un une de des du d o al ale'.split(' '));

/** What inclusive writing and `(s)` add to a word: `Joueur.euse`, `Participant·e·s`, `Jucător(oare)`. */
const ADDED_ENDING =
  /(?<=\p{L}{3}[^\p{L}\p{N}]?)(?:[.·•⋅‧_/(-](?:euse|se|t?rice|[eè]re|esse|[nlt]e|ve|t?oare|e|ă|s|x)s?\)?)+(?![\p{L}\p{N}])/giu;

function withoutAddedEndings(name: string): string {
  return name.normalize('NFC').replace(ADDED_ENDING, '');
}

/** Takes off plurals, and the articles that Romanian puts at the end. Crude, but the same for both sides of a comparison. */
function stemOf(word: string): string {
  return word
    .replace(/(?<=..)[sx]$/, '')
    .replace(/(?<=...)(ului|urile|uri|ul|lor|le)$/, '')
    .replace(/(?<=...)[aeiy]+$/, '');
}

interface Spelling {
  readonly plain: string;
  readonly words: readonly string[];
  readonly stems: readonly string[];
  readonly key: string;
}

const MOST_REMEMBERED = 10_000;
const spellings = new Map<string, Spelling>();

/** Remembered, as a rubric holds each name of a table against hundreds of synonyms. */
function spellingOf(name: string): Spelling {
  const known = spellings.get(name);
  if (known) return known;
  const words = withoutAddedEndings(name)
    .split(/(?<=\p{Ll})(?=\p{Lu})|[^\p{L}\p{N}]+/u)
    .map(plainName)
    .filter((word) => word && !SMALL_WORDS.has(word));
  const stems = words.map(stemOf);
  const spelling = { plain: plainName(name), words, stems, key: [...stems].sort().join() };
  if (spellings.size >= MOST_REMEMBERED) spellings.clear();
  spellings.set(name, spelling);
  return spelling;
}

/** The same words in any order, whatever their case, accents, number, articles and inclusive endings. */
export function isSameName(name: string, synonym: string): boolean {
  const [given, wanted] = [spellingOf(name), spellingOf(synonym)];
  return given.key !== '' && (given.key === wanted.key || given.plain === wanted.plain);
}

/** As `isSameName`, but the name may say more: `coût_en_or` says `coût`. */
export function saysName(name: string, synonym: string): boolean {
  const [given, wanted] = [spellingOf(name).stems, spellingOf(synonym).stems];
  return isSameName(name, synonym) || (wanted.length > 0 && wanted.every((stem) => given.includes(stem)));
}

/** The usual ones of the three languages. */
function pluralsOf(word: string): string[] {
  const added = /[aeiou]$/.test(word) ? ['s', 'x'] : ['s', 'es', 'e', 'i', 'uri'];
  const changed = [
    word.replace(/y$/, 'ies'),
    word.replace(/al$/, 'aux'),
    word.replace(/[ae]$/, 'i'),
    word.replace(/a$/, 'e'),
  ];
  return [...added.map((ending) => word + ending), ...changed];
}

/** Stricter than `isSameName`, since `Armée` must not pass for `Arme`: word for word, each the same or in the plural. */
export function isSameOrPlural(given: string, name: string): boolean {
  const [words, singular] = [spellingOf(given).words, spellingOf(name).words];
  const fits = (word: string, index: number): boolean =>
    words[index] === word || pluralsOf(word).includes(words[index] ?? '');
  return words.length > 0 && words.length === singular.length && singular.every(fits);
}

/** The names that one name offers: `Joueur ou Joueuse`, `Cité / Ville`, `Carte (abstraite)`. */
export function namesWithin(name: string): string[] {
  return withoutAddedEndings(name)
    .replace(/\(.*/, '')
    .split(/\/| (?:ou|or|sau) /);
}
