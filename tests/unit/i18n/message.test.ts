import { describe, expect, test } from 'vitest';
import { pickLocale } from '../../../src/platform/i18n/locale.ts';
import { phrase, say, translate } from '../../../src/platform/i18n/message.ts';
import { refusal } from '../../../src/platform/i18n/user-error.ts';

const greeting = { ro: 'Salut, {name}', en: 'Hello, {name}', fr: 'Bonjour, {name}' } as const;
const lines = {
  ro: '{count} {count|linie|linii|de linii}',
  en: '{count} {count|line|lines}',
  fr: '{count} {count|ligne|lignes}',
} as const;

describe('a message', () => {
  test('takes its values as they are, even when they look like placeholders', () => {
    expect(translate('ro', greeting, { name: 'Ana' })).toBe('Salut, Ana');
    expect(translate('en', greeting, { name: '{name} $&' })).toBe('Hello, {name} $&');
  });

  test('keeps braces for which it has no value', () => {
    const code = 'if (a) { b } {constructor} {}';
    expect(say('en', { message: { ro: code, en: code, fr: code }, values: { b: 1 } })).toBe(code);
  });

  test('puts a phrase among its values into the same language, after a trip as JSON', () => {
    const nested = phrase(greeting, { name: phrase(lines, { count: 2 }) });
    expect(say('fr', JSON.parse(JSON.stringify(nested)))).toBe('Bonjour, 2 lignes');
  });

  test('becomes an error that can still be read in any language', () => {
    const error = refusal(greeting, { name: 'Ana' });
    expect([error.message, say('ro', error.phrase)]).toEqual(['Hello, Ana', 'Salut, Ana']);
  });
});

test.each([
  ['ro', 0, '0 linii'],
  ['ro', 1, '1 linie'],
  ['ro', 19, '19 linii'],
  ['ro', 20, '20 de linii'],
  ['ro', 101, '101 linii'],
  ['ro', 100_000, '100.000 de linii'],
  ['en', 0, '0 lines'],
  ['en', 1, '1 line'],
  ['en', 9999, '9999 lines'],
  ['en', 10_000, '10,000 lines'],
  ['fr', 0, '0 ligne'],
  ['fr', 2, '2 lignes'],
] as const)('in %s, a count of %d reads "%s"', (locale, count, text) => {
  expect(translate(locale, lines, { count })).toBe(text);
});

test.each([
  [['fr-CA', 'en'], 'fr'],
  [['de', 'RO', 'fr'], 'ro'],
  [[undefined, null, '', 'ro_RO.UTF-8'], 'ro'],
  [['rom', 'C'], 'en'],
  [[], 'en'],
])('the preferences %j give the language %s', (preferences, locale) => {
  expect(pickLocale(preferences)).toBe(locale);
});
