import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { CornerLeftUp, TriangleAlert } from 'lucide';
import { columnText, overviewText } from './words/overview.ts';
import type { ClassMarking } from './marking/class-marking.ts';
import { countOf, describeCell, notesOn, stepNames } from './marking/describe.ts';
import type { MarkCell } from './marking/hand-in.ts';
import type { RosterRow } from './marking/roster.ts';
import type { Step } from '../../packs/pack.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { icon } from '../../platform/ui/parts.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import { answerAddress, cellMark } from './cell-view.ts';
import { overview } from './overview.ts';

/** Learners by steps. It is one stop for Tab, and the arrows move among its answers. */
@customElement('ap-overview-grid')
export class ApOverviewGrid extends ApElement {
  @property({ attribute: false }) marking!: ClassMarking;

  constructor() {
    super();
    watch(this, () => overview);
  }

  private get links(): HTMLAnchorElement[] {
    return [...this.querySelectorAll('a')];
  }

  override render(): unknown {
    const { pack, rows } = this.marking;
    const names = stepNames(locale.value, pack);
    const passedAt = (index: number): number =>
      countOf(
        rows.map(({ handIn }) => handIn.cells[index]),
        'passed',
      );
    return html`<table
      aria-label=${t(overviewText.grid)}
      @keydown=${this.move}
      @focusin=${({ target }: Event) => this.makeTabStop(target as Element)}
    >
      <thead>
        <tr>
          <th scope="col">${t(columnText.learner)}</th>
          ${names.map((name, index) => html`<th scope="col" title=${name}><span aria-hidden="true">${index + 1}</span><span class="for-readers">${name}</span></th>`)}
          <th scope="col">${t(columnText.passed)}</th>
        </tr>
      </thead>
      <tbody>
        ${rows.map((row) => guard([row, row.handIn.cells, locale.value], () => this.renderRow(row, names)))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">${t(columnText.passed)}</th>
          ${names.map((_, index) => html`<td>${passedAt(index)}</td>`)}
          <td></td>
        </tr>
      </tfoot>
    </table>`;
  }

  protected override firstUpdated(): void {
    const visited = this.links.find(({ hash }) => hash === overview.visited);
    overview.visited = undefined;
    // After the app has given the new page the focus.
    if (visited) requestAnimationFrame(() => visited.focus());
  }

  protected override updated(): void {
    if (!this.querySelector('a[tabindex="0"]')) this.makeTabStop(this.querySelector('a'));
  }

  private renderRow(row: RosterRow, names: readonly string[]): unknown {
    const { cells, refusal } = row.handIn;
    const notes = notesOn(locale.value, row).join(' ');
    const name = html`<th scope="row"><div title=${row.label}>${row.label}</div></th>`;
    const note = html`<td class="overview-note" colspan=${names.length + 1}>
      <div>${icon(cells.length > 0 ? CornerLeftUp : TriangleAlert)} ${notes}</div>
    </td>`;
    if (cells.length === 0)
      return html`<tr class=${refusal ? 'overview-refused' : ''}>
        ${name}${note}
      </tr>`;
    return html`<tr>
        ${name}${cells.map((cell, index) => this.renderCell(row, cell, index, names[index] ?? ''))}
        <td>${countOf(cells, 'passed')}</td>
      </tr>
      ${
        notes
          ? html`<tr>
              <td></td>
              ${note}
            </tr>`
          : nothing
      }`;
  }

  private renderCell(row: RosterRow, cell: MarkCell, index: number, step: string): unknown {
    const state = describeCell(locale.value, cell);
    const label = t(overviewText.cell, { name: row.label, step, state });
    if (cell.state === 'not-started')
      return html`<td title=${label}>${cellMark(cell)}<span class="for-readers">${state}</span></td>`;
    const address = answerAddress(row, this.marking.pack.steps[index] as Step);
    return html`<td>
      <a href=${address} tabindex="-1" title=${label} aria-label=${label}>${cellMark(cell)}</a>
    </td>`;
  }

  private makeTabStop(link: Element | null): void {
    this.querySelector('a[tabindex="0"]')?.setAttribute('tabindex', '-1');
    link?.setAttribute('tabindex', '0');
  }

  private move(event: KeyboardEvent): void {
    const way = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!way || event.altKey || event.metaKey) return;
    event.preventDefault();
    const from = event.target as HTMLAnchorElement;
    const columnOf = (link: Element): number | undefined => link.closest('td')?.cellIndex;
    const isVertical = event.key === 'ArrowUp' || event.key === 'ArrowDown';
    const line = this.links.filter((link) => !isVertical || columnOf(link) === columnOf(from));
    line[line.indexOf(from) + way]?.focus();
  }
}
