import { SearchQuery } from '@codemirror/search';
import type { EditorState } from '@codemirror/state';
import type { Span } from '../../../language/assist/span.ts';

export const MOST_COUNTED = 1000;

/** Signs are taken as they are, and capitals do not matter. */
export function queryFor(wanted: string, replacement = ''): SearchQuery {
  return new SearchQuery({ search: wanted, replace: replacement, literal: true });
}

/** Stops at one more than is worth counting. */
export function matchesOf(state: EditorState, query: SearchQuery): Span[] {
  if (!query.valid) return [];
  const matches: Span[] = [];
  const cursor = query.getCursor(state);
  for (let next = cursor.next(); !next.done && matches.length <= MOST_COUNTED; next = cursor.next())
    matches.push({ start: next.value.from, end: next.value.to });
  return matches;
}
