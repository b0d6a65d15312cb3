import type { Locale } from '../platform/i18n/locale.ts';
import type { Message } from '../platform/i18n/message.ts';
import { colourText } from './words/colours.ts';
import { nameText } from './words/names.ts';

const MEANINGS = new Map<string, Message>(Object.entries({ ...nameText, ...colourText }));

/** What the name of a call or a colour means, for a reader who does not know Romanian. */
export function nameMeaning(name: string, locale: Locale): string | undefined {
  return locale === 'ro' ? undefined : MEANINGS.get(name)?.[locale];
}

/** A line such as `Aprinde = light up` for each of the library's names in some code. */
export function nameMeaningsIn(code: string, locale: Locale): string {
  return [...new Set(code.split(/[^\p{L}\p{N}_$]+/u))]
    .flatMap((name) => {
      const meaning = nameMeaning(name, locale);
      return meaning ? `${name} = ${meaning}` : [];
    })
    .join('\n');
}
