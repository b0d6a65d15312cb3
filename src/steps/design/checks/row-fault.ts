import type { Design } from '../model/design.ts';
import { nameFailure, namesAbove, tidyName } from '../model/names.ts';
import { filledRows, isBlank } from '../model/rows.ts';
import { designCheckText as text } from '../words/design-checks.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import type { Failure } from '../../../packs/verdict.ts';
import type { PlaceOf } from './places.ts';

/** The first variable or function that lacks a valid name, or what must be said of it. */
export function rowFault(
  design: Design,
  list: 'variables' | 'functions',
  placeOf: PlaceOf,
): Failure | undefined {
  for (const { row, number } of filledRows<Design[typeof list][number]>(design[list])) {
    const fault = nameFailure(row.name, namesAbove(design, list, number - 1));
    const name = tidyName(row.name);
    const place = placeOf(number);
    const inRow = list === 'variables' ? text.inVariable : text.inFunction;
    if (fault) return { code: fault.code, place, what: phrase(inRow, { number, fault: fault.what }) };
    if ('job' in row) {
      if (isBlank(row.job)) return { code: 'no-job', place, what: phrase(text.noJob, { name }) };
    } else if (isBlank(row.meaning))
      return { code: 'no-meaning', place, what: phrase(text.noMeaning, { name }) };
    else if (isBlank(row.initial))
      return { code: 'no-initial', place, what: phrase(text.noInitial, { name }) };
  }
  return undefined;
}
