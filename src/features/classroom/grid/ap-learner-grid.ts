import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { CornerLeftUp, TriangleAlert, UserRoundX } from 'lucide';
import { columnText, overviewText } from '../words/overview.ts';
import { countOf, describeCell, requiredCells, stepNames } from '../marking/describe.ts';
import type { CellState, MarkCell } from '../marking/hand-in.ts';
import type { Pack, Step } from '../../../packs/pack.ts';
import { stepLabels } from '../../../packs/step-labels.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { icon } from '../../../platform/ui/parts.ts';
import { locale, t } from '../../../platform/ui/settings.ts';
import { Signal, watch } from '../../../platform/ui/signal.ts';
import { cellMark } from './cell-view.ts';
import { canFoldPractice, shownPractice } from './practice-column.ts';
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

/** The steps as the table shows them. */
interface Columns {
  readonly names: readonly string[];
  readonly labels: readonly string[];
  /** The indices of the steps that have a column of their own. */
  readonly own: readonly number[];
  /** One more column stands for all the practice steps. */
  readonly isFolded: boolean;
}

/** It outlives a visit to an answer. */
const showsAllPractice = new Signal(false);

export function practiceSwitch(pack: Pack): unknown {
  if (!canFoldPractice(pack)) return undefined;
  const toggle = (): void => {
    showsAllPractice.value = !showsAllPractice.value;
  };
  return html`<label class="row"
    ><input
      type="checkbox"
      .checked=${live(showsAllPractice.value)}
      @change=${toggle}
    />${t(overviewText.allPractice)}</label
  >`;
}

/** Learners by steps. It is one stop for Tab, and the arrows move among its answers. */
@customElement('ap-learner-grid')
export class ApLearnerGrid extends ApElement {
  @property({ attribute: false }) pack!: Pack;
  @property({ attribute: false }) rows: readonly GridRow[] = [];
  @property({ attribute: false }) addressOf!: (rowId: string, step: Step) => string;
  /** The address of the answer that gets the focus when the grid appears. */
  @property({ attribute: false }) visited?: string;

  constructor() {
    super();
    watch(this, () => showsAllPractice);
  }

  private get columns(): Columns {
    const { pack } = this;
    const isFolded = canFoldPractice(pack) && !showsAllPractice.value;
    return {
      names: stepNames(locale.value, pack),
      labels: stepLabels(pack.steps),
      own: pack.steps.flatMap(({ practice }, index) => (isFolded && practice ? [] : index)),
      isFolded,
    };
  }

  private get links(): HTMLAnchorElement[] {
    return [...this.querySelectorAll('a')];
  }

  override render(): unknown {
    const { pack, rows, columns } = this;
    const { names, labels, own, isFolded } = columns;
    const countAt = (index: number, state: CellState): number =>
      countOf(
        rows.map(({ cells }) => cells[index]),
        state,
      );
    const failingPractice = rows.filter(({ cells }) =>
      cells.some(({ state }, index) => state === 'failing' && pack.steps[index]?.practice),
    );
    const guarded = (row: GridRow): unknown =>
      guard([pack, row.cells, row.label, row.notes, row.look, row.here, isFolded, locale.value], () =>
        this.renderRow(row, columns),
      );
    return html`<table
      aria-label=${t(overviewText.grid)}
      @keydown=${this.move}
      @focusin=${({ target }: Event) => this.makeTabStop(target as Element)}
    >
      <thead>
        <tr>
          <th scope="col">${t(columnText.learner)}</th>
          ${own.map((index) => html`<th scope="col" class="grid-step ${pack.steps[index]?.practice ? 'is-practice' : ''}" title=${names[index]}><span aria-hidden="true">${labels[index]}</span><span class="for-readers">${names[index]}</span></th>`)}
          ${isFolded ? html`<th scope="col" class="is-practice" title=${t(overviewText.practiceHelp)}><span>${t(columnText.practice)}</span></th>` : nothing}
          <th scope="col">${t(columnText.passed)}</th>
        </tr>
      </thead>
      <tbody>
        ${repeat(rows, ({ id }) => id, guarded)}
      </tbody>
      <tfoot>
        <tr class="grid-failing">
          <th scope="row">${t(columnText.failing)}</th>
          ${own.map((index) => html`<td>${countAt(index, 'failing') || nothing}</td>`)}
          ${isFolded ? html`<td>${failingPractice.length || nothing}</td>` : nothing}
          <td></td>
        </tr>
        <tr>
          <th scope="row">${t(columnText.passed)}</th>
          ${own.map((index) => html`<td>${countAt(index, 'passed')}</td>`)}
          <td colspan=${isFolded ? 2 : 1}></td>
        </tr>
      </tfoot>
    </table>`;
  }

  protected override firstUpdated(): void {
    const visited = this.links.find(({ hash }) => hash === this.visited);
    if (visited) visited.focus();
    else this.showOpenSteps();
  }

  /** A long pack is wider than the window, so the grid opens where the class is working. */
  private showOpenSteps(): void {
    const open = [...this.querySelectorAll('.is-here')].map((cell) => cell.getBoundingClientRect().x);
    const middle = open.sort((a, b) => a - b)[open.length >> 1];
    if (middle !== undefined)
      this.scrollLeft += middle - this.getBoundingClientRect().x - this.clientWidth * 0.6;
  }

  protected override updated(): void {
    if (!this.querySelector('a[tabindex="0"]')) this.makeTabStop(this.querySelector('a'));
  }

  private renderRow(row: GridRow, columns: Columns): unknown {
    const { own, isFolded } = columns;
    const { cells, notes, label, look } = row;
    const rowClass = look ? `grid-${look}` : '';
    const sign = look === 'absent' ? UserRoundX : TriangleAlert;
    const name = html`<th scope="row">
      <div title=${label}>
        ${look === 'absent' ? html`${icon(sign)}<span class="for-readers">${t(overviewText.notHere)}</span> ` : nothing}${label}
      </div>
    </th>`;
    const note = html`<td class="grid-note" colspan=${own.length + (isFolded ? 2 : 1)}>
      <div>${look === 'absent' ? nothing : icon(cells.length > 0 ? CornerLeftUp : sign)} ${notes}</div>
    </td>`;
    if (cells.length === 0)
      return html`<tr class=${rowClass}>
        ${name}${note}
      </tr>`;
    return html`<tr class=${rowClass}>
        ${name}${own.map((index) => this.renderCell(row, index, columns))}
        ${isFolded ? this.renderCell(row, shownPractice(this.pack, cells, row.here), columns) : nothing}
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

  private renderCell(row: GridRow, index: number, { names, labels, own }: Columns): unknown {
    const cell = row.cells[index];
    if (!cell) return html`<td></td>`;
    const isHere = row.here === index;
    const state = describeCell(locale.value, cell) + (isHere ? `, ${t(overviewText.openNow)}` : '');
    const label = t(overviewText.cell, { name: row.label, step: names[index] ?? '', state });
    if (cell.state === 'not-started' && !isHere)
      return html`<td title=${label}>${cellMark(cell)}<span class="for-readers">${state}</span></td>`;
    const address = this.addressOf(row.id, this.pack.steps[index] as Step);
    return html`<td class=${isHere ? 'is-here' : ''}>
      <a href=${address} tabindex="-1" title=${label} aria-label=${label}
        >${cellMark(cell, own.includes(index) ? undefined : labels[index])}</a
      >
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
