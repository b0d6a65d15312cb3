import { html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ApElement } from '../../platform/ui/element.ts';
import { highlight } from '../../platform/ui/highlight.ts';
import { withCode } from '../../platform/ui/parts.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import { entryDetails, groupNames } from './entries.ts';
import { searchView } from './search-view.ts';
import { SECTIONS, type Entry } from './sections.ts';

/** Keyed, so that what was unfolded does not stay open for the next search's results. */
function renderEntry(entry: Entry): unknown {
  return keyed(
    entry.id,
    html`<details>
      <summary>
        <span class="call-signature">${entry.form}</span><span>${withCode(t(entry.summary))}</span>
      </summary>
      <div class="stack">
        ${entryDetails(entry)}
        <pre>${highlight(entry.example[locale.value])}</pre>
      </div>
    </details>`,
  );
}

/** The reference in brief, for beside the editor. */
@customElement('ap-cheat-sheet')
export class ApCheatSheet extends ApElement {
  @state() private query = '';

  override render(): unknown {
    return searchView({
      query: this.query,
      onQuery: (query) => {
        this.query = query;
      },
      renderEntry,
      renderAll: () =>
        SECTIONS.map(
          ({ title, group, entries }) =>
            html`<h2>${t(title)}</h2>
              ${groupNames(group)} ${entries.map(renderEntry)}`,
        ),
    });
  }
}
