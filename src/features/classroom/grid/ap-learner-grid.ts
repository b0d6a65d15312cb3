import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { CornerLeftUp, TriangleAlert, UserRoundX } from 'lucide';
import { columnText, overviewText } from '../words/overview.ts';
import { countOf, describeCell, requiredCells, stepNames } from '../marking/describe.ts';
import type { MarkCell } from '../marking/hand-in.ts';
import type { Pack, Step } from '../../../packs/pack.ts';
import { stepLabels } from '../../../packs/step-labels.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { icon } from '../../../platform/ui/parts.ts';
import { locale, t } from '../../../platform/ui/settings.ts';
import { cellMark } from './cell-view.ts';
import './grid.css';

export interface GridRow {
  readonly id: string;
  readonly label: string;
  /** One for each step, or none. The row is drawn again when this is another array. */
  readonly cells: readonly MarkCell[];
  readonly notes: string;
  readonly look?: 'refused' | 'absent';
  /** The index of the step that the learner has open. */
  readonly here?: number;
}

/** Learners by steps. It is one stop for Tab, and the arrows move among its answers. */
@customElement('ap-learner-grid')
export class ApLearnerGrid extends ApElement {
  @property({ attribute: false }) pack!: Pack;
  @property({ attribute: false }) rows: readonly GridRow[] = [];
  @property({ attribute: false }) addressOf!: (rowId: string, step: Step) => string;
  /** The address of the answer that gets the focus when the grid appears. */
  @property({ attribute: false }) visited?: string;

  private get links(): HTMLAnchorElement[] {
    return [...this.querySelectorAll('a')];
  }

  override render(): unknown {
    const { pack, rows } = this;
    const names = stepNames(locale.value, pack);
    const labels = stepLabels(pack.steps);
    const passedAt = (index: number): number =>
      countOf(
        rows.map(({ cells }) => cells[index]),
        'passed',
      );
    const guarded = (row: GridRow): unknown =>
      guard([pack, row.cells, row.label, row.notes, row.look, row.here, locale.value], () =>
        this.renderRow(row, names),
      );
    return html`<table
      aria-label=${t(overviewText.grid)}
      @keydown=${this.move}
      @focusin=${({ target }: Event) => this.makeTabStop(target as Element)}
    >
      <thead>
        <tr>
          <th scope="col">${t(columnText.learner)}</th>
          ${names.map((name, index) => html`<th scope="col" class=${pack.steps[index]?.practice ? 'is-practice' : nothing} title=${name}><span aria-hidden="true">${labels[index]}</span><span class="for-readers">${name}</span></th>`)}
          <th scope="col">${t(columnText.passed)}</th>
        </tr>
      </thead>
      <tbody>
        ${repeat(rows, ({ id }) => id, guarded)}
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
    const visited = this.links.find(({ hash }) => hash === this.visited);
    // After the app has given the new page the focus.
    if (visited) requestAnimationFrame(() => visited.focus());
    else this.showOpenSteps();
  }

  /** A long pack is wider than the window, so the grid opens where the class is working. */
  private showOpenSteps(): void {
    const open = this.rows.flatMap(({ here = -1 }) => (here < 0 ? [] : here)).sort((a, b) => a - b);
    const middle = open[open.length >> 1];
    const head =
      middle === undefined ? undefined : this.querySelectorAll<HTMLElement>('thead th')[middle + 1];
    if (head)
      this.scrollLeft +=
        head.getBoundingClientRect().x - this.getBoundingClientRect().x - this.clientWidth * 0.6;
  }

  protected override updated(): void {
    if (!this.querySelector('a[tabindex="0"]')) this.makeTabStop(this.querySelector('a'));
  }

  private renderRow(row: GridRow, names: readonly string[]): unknown {
    const { cells, notes, label, look } = row;
    const rowClass = look ? `grid-${look}` : '';
    const sign = look === 'absent' ? UserRoundX : TriangleAlert;
    const name = html`<th scope="row">
      <div title=${label}>
        ${look === 'absent' ? html`${icon(sign)}<span class="for-readers">${t(overviewText.notHere)}</span> ` : nothing}${label}
      </div>
    </th>`;
    const note = html`<td class="grid-note" colspan=${names.length + 1}>
      <div>${look === 'absent' ? nothing : icon(cells.length > 0 ? CornerLeftUp : sign)} ${notes}</div>
    </td>`;
    if (cells.length === 0)
      return html`<tr class=${rowClass}>
        ${name}${note}
      </tr>`;
    return html`<tr class=${rowClass}>
        ${name}${cells.map((cell, index) => this.renderCell(row, cell, index, names[index] ?? ''))}
        <td>${countOf(requiredCells(this.pack, cells), 'passed')}</td>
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

  private renderCell(row: GridRow, cell: MarkCell, index: number, step: string): unknown {
    const isHere = row.here === index;
    const state = describeCell(locale.value, cell) + (isHere ? `, ${t(overviewText.openNow)}` : '');
    const label = t(overviewText.cell, { name: row.label, step, state });
    if (cell.state === 'not-started' && !isHere)
      return html`<td title=${label}>${cellMark(cell)}<span class="for-readers">${state}</span></td>`;
    const address = this.addressOf(row.id, this.pack.steps[index] as Step);
    return html`<td class=${isHere ? 'is-here' : ''}>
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
