import { withoutAccents } from '../platform/accents.ts';
import type { Locale } from '../platform/i18n/locale.ts';
import type { Message } from '../platform/i18n/message.ts';
import { colourText } from './words/colours.ts';
import { nameText } from './words/names.ts';
import { linkingWords, romanianWords, wholeNames } from './words/romanian.ts';

/** A word of `DeseneazaGrila`, `CULORI_GRILA` or `jucatorX2`. */
const PART = /\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\d+/gu;
const NAME = /[\p{L}\p{N}_$]+/gu;
/** Comments and texts are in the reader's language. */
const NOT_A_NAME = /\/\/.*|# .*|'[^'\n]*'|"[^"\n]*"|Math\.\w+/g;

const spelling = (text: string): string => withoutAccents(text).replace(/[ _]/g, '').toLowerCase();
const bySpelling = (words: readonly Message[]): Map<string, Message> =>
  new Map(words.map((word) => [spelling(word.ro), word]));

const LIBRARY = new Map<string, Message>(Object.entries({ ...nameText, ...colourText }));
const WHOLE = bySpelling([...romanianWords, ...wholeNames]);
const PARTS = bySpelling([...romanianWords, ...linkingWords]);

/** Gives nothing unless every word is known. A single letter or a number stays as it is. */
function wordForWord(name: string, locale: Locale): string | undefined {
  const parts = name.match(PART) ?? [];
  const words = parts.map((part) => (/^(.|\d+)$/.test(part) ? part : PARTS.get(spelling(part))?.[locale]));
  return parts.length > 1 && words.every(Boolean) ? words.join(' ') : undefined;
}

/** What a Romanian name means, for a reader who does not know the language. */
export function nameMeaning(name: string, locale: Locale): string | undefined {
  if (locale === 'ro') return undefined;
  const given = LIBRARY.get(name);
  if (given) return given[locale];
  const meaning = WHOLE.get(spelling(name))?.[locale] ?? wordForWord(name, locale);
  return meaning && spelling(meaning) !== spelling(name) ? meaning : undefined;
}

/** Each Romanian name in some code, once, with its meaning. */
export function meaningsOfNames(code: string, locale: Locale): [name: string, meaning: string][] {
  return [...new Set(code.replace(NOT_A_NAME, ' ').match(NAME))].flatMap((name) => {
    const meaning = nameMeaning(name, locale);
    return meaning ? [[name, meaning]] : [];
  });
}

/** A line such as `Aprinde = light up` for each of them. */
export function nameMeaningsIn(code: string, locale: Locale): string {
  return meaningsOfNames(code, locale)
    .map((pair) => pair.join(' = '))
    .join('\n');
}
