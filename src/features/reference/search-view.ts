import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { Search, SearchX } from 'lucide';
import type { LibraryGroup } from '../../../sandbox/library.ts';
import { emptyState, icon, valueOf } from '../../platform/ui/parts.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import { groupNames } from './entries.ts';
import { LONGEST_QUERY, search } from './search.ts';
import { SECTIONS, type Entry } from './sections.ts';
import { referenceText } from './words/reference.ts';

interface SearchView {
  readonly query: string;
  readonly onQuery: (query: string) => void;
  readonly renderEntry: (entry: Entry) => unknown;
  /** Shown while there is no query. */
  readonly renderAll: () => unknown;
}

const groupOf = (entry: Entry | undefined): LibraryGroup | undefined =>
  SECTIONS.find(({ entries }) => entry && entries.includes(entry))?.group;

/** The search field, and under it what it finds, with the colours or keys that go with the likeliest. */
export function searchView({ query, onQuery, renderEntry, renderAll }: SearchView): unknown {
  const found = query.trim() ? search(query, locale.value) : undefined;
  const list = found && [groupNames(groupOf(found[0])), found.map(renderEntry)];
  return html`<label class="reference-search"
      >${icon(Search)}<input
        class="field"
        type="search"
        maxlength=${LONGEST_QUERY}
        autocapitalize="off"
        spellcheck="false"
        aria-label=${t(referenceText.search)}
        placeholder=${t(referenceText.searchHint)}
        .value=${live(query)}
        @input=${(event: Event) => onQuery(valueOf(event))}
    /></label>
    <span class="for-readers" aria-live="polite"
      >${found ? t(referenceText.found, { count: found.length }) : nothing}</span
    >
    ${found?.length === 0 ? emptyState(SearchX, t(referenceText.nothingFound)) : (list ?? renderAll())}`;
}
