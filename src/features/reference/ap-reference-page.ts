import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Pencil, Play, Square } from 'lucide';
import { appText } from '../../platform/ui/words/app.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { highlight } from '../../platform/ui/highlight.ts';
import { button, icon, withCode } from '../../platform/ui/parts.ts';
import '../../workbench/stage/ap-console.ts';
import '../../workbench/stage/ap-stage.ts';
import { Runner } from '../../workbench/stage/runner.ts';
import { href, renameAddress, setTitle } from '../../platform/ui/address.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import { entryDetails, groupNames } from './entries.ts';
import { searchView } from './search-view.ts';
import { SECTIONS, type Entry, type Section } from './sections.ts';
import { referenceText } from './words/reference.ts';

const SEARCH = 'search';

@customElement('ap-reference-page')
export class ApReferencePage extends ApElement {
  /** The rest of the address: an entry to scroll to, or a search. */
  @property({ attribute: false }) place: readonly string[] = [];
  @state() private query = '';
  /** The entry whose example is running. */
  @state() private running?: string;
  private readonly runner = new Runner();

  constructor() {
    super();
    this.runner.subscribe(() => {
      if (!this.runner.isRunning) this.running = undefined;
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const [first, words = ''] = this.place;
    if (first === SEARCH) this.query = new URLSearchParams(`q=${words}`).get('q') ?? '';
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.runner.clear();
  }

  override render(): unknown {
    setTitle(t(appText.reference));
    return html`<div class="page reference">
      <div class="stack entries">
        <h1>${t(appText.reference)}</h1>
        <p class="muted">${withCode(t(referenceText.lead))}</p>
        ${searchView({
          query: this.query,
          onQuery: (query) => this.search(query),
          renderEntry: (entry) => this.renderEntry(entry),
          renderAll: () => this.renderAll(),
        })}
      </div>
      <div class="card try-out">
        <ap-stage .runner=${this.runner}></ap-stage><ap-console .runner=${this.runner}></ap-console>
      </div>
    </div>`;
  }

  protected override firstUpdated(): void {
    this.runner.prepare();
    if (this.place[0]) this.scrollToEntry(this.place[0]);
  }

  private renderAll(): unknown {
    const link = (id: string, label: string, look = ''): unknown =>
      html`<a class=${look} href=${href('reference', id)} @click=${(event: Event) => this.jump(event, id)}
        >${label}</a
      >`;
    const links = ({ title, group, entries }: Section): unknown =>
      group ? entries.map(({ id }) => link(id, id, 'call-signature')) : link(entries[0]?.id ?? '', t(title));
    return html`<nav class="names" aria-label=${t(referenceText.calls)}>
        ${SECTIONS.filter(({ group }) => group).map(links)}
      </nav>
      <nav class="names" aria-label="JavaScript">${SECTIONS.filter(({ group }) => !group).map(links)}</nav>
      ${SECTIONS.map(
        ({ title, group, entries }) =>
          html`<h2>${t(title)}</h2>
            ${groupNames(group)} ${entries.map((entry) => this.renderEntry(entry))}`,
      )}`;
  }

  private renderEntry(entry: Entry): unknown {
    const { id, form, summary, example, map } = entry;
    const text = example[locale.value];
    const run = (): void => {
      this.runner.start({ text, map });
      this.running = id;
    };
    // Among the results of a search there is no section's heading above it.
    const level = this.query.trim() ? 2 : nothing;
    return html`<article class="card stack" id="entry-${id}" aria-label=${id}>
      <h3 class="call-signature" aria-level=${level}>${form}</h3>
      <p><b>${withCode(t(summary))}</b></p>
      ${entryDetails(entry)}
      <pre>${highlight(text)}</pre>
      <div class="row">
        ${button(t(referenceText.runExample), run, { icon: Play })}
        <a class="button quiet" href=${href('example', id)} @click=${() => this.comeBackTo(id)}
          >${icon(Pencil)}${t(referenceText.changeExample)}</a
        >
        ${this.running === id ? button(t(referenceText.stop), () => this.runner.stop(), { icon: Square, look: 'quiet' }) : nothing}
      </div>
    </article>`;
  }

  private search(query: string): void {
    this.query = query;
    const words = new URLSearchParams({ q: query }).toString().slice('q='.length);
    renameAddress('reference', ...(words ? [SEARCH, words] : []));
  }

  /** Back then leads to the entry, or to the search that found it. */
  private comeBackTo(id: string): void {
    if (!this.query.trim()) renameAddress('reference', id);
  }

  private jump(event: Event, id: string): void {
    event.preventDefault();
    renameAddress('reference', id);
    this.scrollToEntry(id);
  }

  private scrollToEntry(id: string): void {
    document.getElementById(`entry-${id}`)?.scrollIntoView();
  }
}
