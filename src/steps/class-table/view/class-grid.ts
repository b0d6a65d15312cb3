import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { styleMap } from 'lit/directives/style-map.js';
import { isFilled, type CellColumn } from '../model/notation.ts';
import type { ClassColumn } from '../model/table.ts';
import { classEditorText as text } from '../words/class-editor.ts';
import { classColumnText } from '../words/classes.ts';
import { t } from '../../../platform/ui/settings.ts';
import {
  cellField,
  eachRow,
  isCheckbox,
  isList,
  isMultiline,
  isSerious,
  remarkIcon,
  remarkList,
  remarksOn,
  rowLabel,
  rowTools,
  writtenIn,
  type RowHost,
  type ShownRow,
} from './class-fields.ts';
import './grid.css';

/** In rem. The columns of long text share what room is left over. */
const WIDTHS: Readonly<Record<CellColumn | 'tools', number>> = {
  name: 6.5,
  sure: 3.25,
  abstract: 4.25,
  parent: 5.5,
  responsibility: 8,
  examples: 8,
  attributes: 7.75,
  methods: 9,
  associations: 7.5,
  ownership: 6.25,
  layer: 3.5,
  tools: 2,
};
const EMPTY_COLUMN = 7.25;
const NAME = { letter: 0.5, padding: 1.25, most: 12 };
/** What a column of long text needs to be at ease, as a multiple of its least width. */
const AT_EASE = 1.3;

/** In pixels. */
const REMARK_GAP = 6;

const sum = (widths: readonly number[]): number => widths.reduce((total, width) => total + width, 0);

/** The width in rem below which a grid with these columns is cramped. */
export function gridWidth(columns: readonly ClassColumn[]): number {
  return (
    WIDTHS.name +
    WIDTHS.tools +
    sum(columns.map((column) => WIDTHS[column] * (isMultiline(column) ? AT_EASE : 1)))
  );
}

/** Widths follow the names, and whether a column is in use, but not each word typed in it: the grid would never keep still. */
function leastWidth(column: CellColumn, rows: readonly ShownRow[]): number {
  if (column === 'name' || column === 'parent') {
    const longest = Math.max(...rows.map(({ row }) => row[column].length));
    return Math.max(WIDTHS[column], Math.min(NAME.most, longest * NAME.letter + NAME.padding));
  }
  return isMultiline(column) && !rows.some(({ row }) => isFilled(row, column))
    ? EMPTY_COLUMN
    : WIDTHS[column];
}

/**
 * A copy of the text gives the row its height, which old browsers cannot take from a textarea. That of a list is what is
 * seen until the cell is entered, since a textarea can neither indent a member that wraps nor keep `->` in one piece.
 */
function textCopy(shown: ShownRow, column: CellColumn): unknown {
  const written = isMultiline(column) ? writtenIn(shown, column) : '';
  const lines = written.replaceAll('->', '-\u2060>').split('\n');
  return html`<div class="class-text ${isList(column) && written ? 'class-members' : ''}" aria-hidden="true">
    ${lines.map((line) => html`<div data-text=${line}></div>`)}
  </div>`;
}

function cellContent(host: RowHost, shown: ShownRow, column: CellColumn): unknown {
  const field = cellField(host, shown, column);
  if (isCheckbox(column)) return html`<label class="class-tick">${field}</label>`;
  const remarks = remarksOn(shown, column);
  return html`${textCopy(shown, column)}
    <label class="class-fill">${field}</label
    >${remarks.length > 0 ? remarkIcon(remarks) : nothing}${remarkList(host, shown, column)}`;
}

function gridRow(host: RowHost, shown: ShownRow): unknown {
  const { row, index, columns, isSelected } = shown;
  const look = (column: CellColumn, place: number): ReturnType<typeof classMap> => {
    const remarks = remarksOn(shown, column);
    return classMap({
      remarked: remarks.length > 0,
      serious: isSerious(remarks),
      late: place > columns.length / 2,
    });
  };
  return html`<tr
    class=${classMap({ maybe: !row.sure, abstract: row.abstract })}
    aria-label=${rowLabel(shown)}
    aria-current=${isSelected ? 'true' : nothing}
    data-row=${index}
  >
    <th scope="row" class=${look('name', 0)}>${cellContent(host, shown, 'name')}</th>
    ${columns.map((column, place) => html`<td class=${look(column, place + 1)}>${cellContent(host, shown, column)}</td>`)}
    <td class="class-row-tools">${rowTools(host, shown)}</td>
  </tr>`;
}

/** A remark hangs under its cell, or stands above it where the pane would cut it off. */
function placeRemarks({ target }: Event): void {
  const cell = (target as Element).closest('td, th');
  // Typing may bring a remark that is not drawn yet.
  requestAnimationFrame(() => {
    const [remarks, pane] = [cell?.querySelector('.class-remarks'), cell?.closest('.class-scroll')];
    if (!cell || !remarks || !pane) return;
    const [inner, outer] = [cell.getBoundingClientRect(), pane.getBoundingClientRect()];
    const [above, below] = [inner.top - outer.top, outer.bottom - inner.bottom];
    remarks.toggleAttribute('data-above', below < remarks.clientHeight + REMARK_GAP && above > below);
  });
}

/** The table as a grid: a class to a row, and a field in each cell. */
export function classGrid(
  host: RowHost,
  rows: readonly ShownRow[],
  columns: readonly ClassColumn[],
): unknown {
  const all = (['name', ...columns] as const).map((column) => ({ column, width: leastWidth(column, rows) }));
  const least = sum(all.map(({ width }) => width)) + WIDTHS.tools;
  const grows = (column: CellColumn): boolean =>
    columns.some(isMultiline) ? isMultiline(column) : column === 'name';
  const growing = sum(all.map(({ column, width }) => (grows(column) ? width : 0)));
  const headers = all.map(({ column, width }) => {
    const spare = grows(column) ? width / growing : 0;
    const style = { width: `calc(${width}rem + ${spare} * max(0px, 100cqw - ${least}rem))` };
    return html`<th scope="col" class=${isCheckbox(column) ? 'centred' : nothing} style=${styleMap(style)}>
      ${t(classColumnText[column])}
    </th>`;
  });
  return html`<div class="class-grid-frame">
    <table class="class-grid" aria-label=${t(text.grid)}>
      <thead>
        <tr>
          ${headers}
          <th scope="col" style=${styleMap({ width: `${WIDTHS.tools}rem` })}>
            <span class="for-readers">${t(text.tools)}</span>
          </th>
        </tr>
      </thead>
      <tbody @focusin=${placeRemarks} @pointerover=${placeRemarks} @input=${placeRemarks}>
        ${eachRow(rows, (shown) => gridRow(host, shown))}
      </tbody>
    </table>
  </div>`;
}
