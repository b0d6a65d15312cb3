import type { Locale } from '../platform/i18n/locale.ts';
import { say } from '../platform/i18n/message.ts';
import type { Failure } from './verdict.ts';

/** What differs, and then what to do about it. */
export function failureMessage(locale: Locale, { what, advice, problem }: Failure): string {
  return [what, advice ?? problem?.advice].flatMap((part) => (part ? say(locale, part) : [])).join(' ');
}
