import { withoutAccents } from '../../../platform/accents.ts';

/** On one line, without the control and direction marks that could make one name look like another. */
export function tidyName(text: string): string {
  return text.normalize('NFC').replace(/\s+/g, ' ').replace(/\p{C}/gu, '').trim();
}

/** The same for names that a learner would take for each other. */
export function nameKey(name: string): string {
  return withoutAccents(tidyName(name)).toLowerCase();
}
