import { COLOURS } from '../../../sandbox/colours.ts';
import { LIBRARY, isLibraryName, type Parameter } from '../../../sandbox/library.ts';
import { colourText } from '../../language/words/colours.ts';
import { withoutAccents } from '../../platform/accents.ts';
import { LOCALES, type Locale } from '../../platform/i18n/locale.ts';
import { ENTRIES, type Entry } from './sections.ts';

export const LONGEST_QUERY = 100;

/** How a question begins. The French `comment` would otherwise find comments. */
const QUESTION_WORDS = new Set(['cum', 'fac', 'how', 'make', 'comment', 'faire']);

/** Words, and the operators that have an entry, in lower case and without accents. */
function termsOf(text: string): string[] {
  return (
    withoutAccents(text)
      .toLowerCase()
      .match(/[\p{L}\d]+|[-+*/%=!<>&|?;[\]]+|\.{3}/gu) ?? []
  );
}

/** 1 for the same word, and less for its start or for another form of it, such as a plural. */
function likeness(term: string, word: string): number {
  if (word === term) return 1;
  if (word.startsWith(term)) return 0.5;
  return word.length > 3 && term.length <= word.length + 2 && term.startsWith(word) ? 0.5 : 0;
}

function takesColour({ id }: Entry): boolean {
  const parameters: readonly Parameter[] = isLibraryName(id) ? LIBRARY[id].parameters : [];
  return parameters.some(({ kind }) => kind === 'colour');
}

/** An entry's words, in parts with a weight each. */
function partsOf(entry: Entry, locale: Locale): { weight: number; words: string[] }[] {
  const { id, form, keywords, summary, details, parameters } = entry;
  const colours = takesColour(entry) ? COLOURS.flatMap((colour) => [colour, colourText[colour][locale]]) : [];
  const rest = [details, ...Object.values(parameters)].map((message) => message[locale]);
  return [
    { weight: 20, words: [id.toLowerCase()] },
    { weight: 8, words: termsOf(`${keywords?.[locale] ?? ''} ${id.replace(/\B[A-Z]/g, ' $&')}`) },
    { weight: 5, words: termsOf(form) },
    { weight: 3, words: termsOf(summary[locale]) },
    { weight: 1, words: termsOf([...rest, ...colours].join(' ')) },
  ];
}

function searchIn(terms: readonly string[], locales: readonly Locale[]): Entry[] {
  const found = ENTRIES.map((entry) => {
    const parts = locales.flatMap((locale) => partsOf(entry, locale));
    const scoreOf = (term: string): number =>
      parts.reduce(
        (sum, { weight, words }) => sum + weight * Math.max(0, ...words.map((word) => likeness(term, word))),
        0,
      );
    const scores = terms.map(scoreOf).filter(Boolean);
    return { entry, matches: scores.length, score: scores.reduce((sum, score) => sum + score, 0) };
  });
  const most = Math.max(1, ...found.map(({ matches }) => matches));
  const best = Math.max(...found.map(({ score }) => score));
  // A question has words that no entry holds, and words that nearly all do.
  return found
    .filter(({ matches, score }) => matches === most || (score > 0 && score >= best / 2))
    .sort((first, second) => second.score - first.score)
    .map(({ entry }) => entry);
}

/** The entries for a query, the likeliest first. Where the reader's language has none, the others are tried. */
export function search(query: string, locale: Locale): Entry[] {
  const all = termsOf(query.slice(0, LONGEST_QUERY));
  const isQuestion = all.length > 2 && QUESTION_WORDS.has(all[0] ?? '');
  const long = all.filter((term) => term.length > 2 && !(isQuestion && QUESTION_WORDS.has(term)));
  const terms = long.length > 0 ? long : all;
  const named = ENTRIES.filter(({ id }) => id.toLowerCase() === query.trim().toLowerCase());
  const own = searchIn(terms, [locale]);
  return [...new Set([...named, ...(own.length > 0 ? own : searchIn(terms, LOCALES))])];
}
