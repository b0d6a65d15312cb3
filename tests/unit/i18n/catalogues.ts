import { LOCALES } from '../../../src/platform/i18n/locale.ts';
import type { Message } from '../../../src/platform/i18n/message.ts';

const modules = import.meta.glob(['../../../src/**/words/**/*.ts', '../../../src/**/*words.ts'], {
  eager: true,
});

/** Anything with a text in some language is taken for a message, so that a missing language is noticed. */
export function messagesIn(value: unknown, path: string): [string, Message][] {
  if (typeof value !== 'object' || value === null) return [];
  if (LOCALES.some((locale) => typeof Reflect.get(value, locale) === 'string')) {
    return [[path, value as Message]];
  }
  return Object.entries(value)
    .filter(([key]) => key !== 'example')
    .flatMap(([key, inner]) => messagesIn(inner, path ? `${path}.${key}` : key));
}

export const catalogues = Object.entries(modules)
  .map(([file, exports]) => ({ file: file.replace(/.*src\//, ''), messages: messagesIn(exports, '') }))
  .filter(({ messages }) => messages.length > 0);
