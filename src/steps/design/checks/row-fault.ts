import type { Design } from '../model/design.ts';
import { nameFault, namesAbove, tidyName } from '../model/names.ts';
import { filledRows, isBlank } from '../model/rows.ts';
import { designCheckText as text } from '../words/design-checks.ts';
import { phrase, type Phrase } from '../../../platform/i18n/message.ts';

/** The first variable or function that lacks a valid name, or what must be said of it. */
export function rowFault(design: Design, list: 'variables' | 'functions'): Phrase | undefined {
  for (const { row, number } of filledRows<Design[typeof list][number]>(design[list])) {
    const fault = nameFault(row.name, namesAbove(design, list, number - 1));
    const name = tidyName(row.name);
    if (fault) return phrase(list === 'variables' ? text.inVariable : text.inFunction, { number, fault });
    if ('job' in row) {
      if (isBlank(row.job)) return phrase(text.noJob, { name });
    } else if (isBlank(row.meaning)) return phrase(text.noMeaning, { name });
    else if (isBlank(row.initial)) return phrase(text.noInitial, { name });
  }
  return undefined;
}
