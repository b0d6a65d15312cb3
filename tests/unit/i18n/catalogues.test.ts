import { describe, expect, test } from 'vitest';
import { LOCALES } from '../../../src/platform/i18n/locale.ts';
import type { Message } from '../../../src/platform/i18n/message.ts';
import { catalogues } from './catalogues.ts';

function placeholders(text: string): string {
  const names = [...text.matchAll(/\{(\w+)(?:\|[^|{}]*)*\}/g)].map(([, name]) => name);
  return [...new Set(names)].sort().join();
}

test('messages are found in subfolders and at any depth', () => {
  const places = catalogues.flatMap(({ file, messages }) => messages.map(([path]) => `${file} ${path}`));
  expect(places).toContain('language/words/library/screen.ts screenCalls.Aprinde.parameters.x');
});

describe.each(catalogues)('$file', ({ messages }) => {
  const where = (isWrong: (message: Message) => boolean) =>
    messages.filter(([, message]) => isWrong(message)).map(([path]) => path);

  test('has every text in three languages', () => {
    expect(where((message) => LOCALES.some((locale) => !message[locale]?.trim()))).toEqual([]);
  });

  test('has the same placeholders in each language', () => {
    const differ = (message: Message) =>
      LOCALES.some((locale) => placeholders(message[locale]) !== placeholders(message.en));
    expect(where(differ)).toEqual([]);
  });

  test('writes Romanian ș and ț with a comma, not a cedilla', () => {
    expect(where(({ ro }) => /[st]\u0327/i.test(ro.normalize('NFD')))).toEqual([]);
  });
});
