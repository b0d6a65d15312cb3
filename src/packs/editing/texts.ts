import { isLocale, type Locale } from '../../platform/i18n/locale.ts';
import { say, type Phrase } from '../../platform/i18n/message.ts';
import type { PackFiles } from '../pack.ts';
import { PACK_YAML } from './draft-files.ts';
import { asList, asString, isFields } from '../unknown-values.ts';
import { readField } from './yaml-edit.ts';
import type { Text } from '../field-types.ts';

export type Languages = readonly [Locale, ...Locale[]];

export function languagesOf(files: PackFiles): Languages {
  const [first = 'en', ...others] = new Set(
    asList(readField(files, PACK_YAML, ['languages'])).filter(isLocale),
  );
  return [first, ...others];
}

/** Just what is written for this language. */
export function writtenIn(text: unknown, language: Locale): string {
  return asString(isFields(text) ? text[language] : text);
}

/** What is written for this language, or else for any other. */
export function shownIn(text: unknown, language: Locale): string {
  const all = [writtenIn(text, language), ...(isFields(text) ? Object.values(text).map(asString) : [])];
  return all.find((each) => each.trim())?.trim() ?? '';
}

/** A text that stood for every language goes on standing for the others. */
export function rewritten(text: unknown, languages: Languages, language: Locale, words: string): unknown {
  if (isFields(text)) {
    const kept = Object.entries({ ...text, [language]: words }).filter(([, each]) => each !== '');
    return kept.length > 0 ? Object.fromEntries(kept) : '';
  }
  if (languages.length === 1) return words;
  return rewritten(
    Object.fromEntries(languages.map((each) => [each, asString(text)])),
    languages,
    language,
    words,
  );
}

/** One text where all the languages agree. */
export function textFor(languages: Languages, wordsIn: (language: Locale) => string): Text {
  const entries = languages.map((language) => [language, wordsIn(language)] as const);
  return new Set(entries.map(([, words]) => words)).size === 1
    ? wordsIn(languages[0])
    : Object.fromEntries(entries);
}

export function textOfPhrase(files: PackFiles, phrase: Phrase): Text {
  return textFor(languagesOf(files), (language) => say(language, phrase));
}
