import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { ArrowDown, ArrowUp, CircleAlert, Copy, Lightbulb, Plus, Trash2 } from 'lucide';
import { readCell, writeCell, type CellColumn } from '../model/notation.ts';
import { CLASS_LIMITS } from '../model/limits.ts';
import type { Remark } from '../model/feedback.ts';
import { OWNERSHIPS, type ClassColumn, type ClassRow } from '../model/table.ts';
import { classEditorText as text, classNotationText } from '../words/class-editor.ts';
import { classColumnText } from '../words/classes.ts';
import { classValueText } from '../words/values.ts';
import { menu } from '../../../platform/ui/menu.ts';
import { icon, valueOf, withCode } from '../../../platform/ui/parts.ts';
import { locale, t, tell } from '../../../platform/ui/settings.ts';
import { appText } from '../../../platform/ui/words/app.ts';

/** A cell's text as it was typed, which may not be how the table would write it. */
export interface TypedCell {
  readonly index: number;
  readonly column: CellColumn;
  readonly text: string;
}

/** What the editor does for its rows, be they in a grid or on cards. */
export interface RowHost {
  /** A page may hold several editors. */
  readonly idPrefix: string;
  setRow(index: number, row: ClassRow, draft?: TypedCell): void;
  insertRow(index: number, row?: ClassRow): void;
  moveRow(index: number, step: -1 | 1): void;
  removeRow(index: number): void;
}

export interface ShownRow {
  readonly row: ClassRow;
  readonly index: number;
  readonly columns: readonly ClassColumn[];
  readonly remarks: readonly Remark[];
  readonly draft?: TypedCell;
  readonly isSelected: boolean;
}

/** Draws again only the rows that changed. */
export function eachRow(rows: readonly ShownRow[], draw: (row: ShownRow) => unknown): unknown[] {
  return rows.map((shown) => {
    const { row, draft, isSelected, columns, remarks } = shown;
    return guard([row, draft, isSelected, locale.value, JSON.stringify([columns, remarks])], () =>
      draw(shown),
    );
  });
}

export function namesListId({ idPrefix }: RowHost): string {
  return `${idPrefix}-names`;
}

export function isList(column: string): column is keyof typeof classNotationText {
  return Object.hasOwn(classNotationText, column);
}

export function isMultiline(column: CellColumn): boolean {
  return column === 'responsibility' || isList(column);
}

export function rowLabel({ index }: ShownRow): string {
  return t(text.row, { number: index + 1 });
}

export function writtenIn({ row, draft }: ShownRow, column: CellColumn): string {
  return draft?.column === column ? draft.text : writeCell(row, column);
}

export function remarksOn({ remarks }: ShownRow, column: CellColumn): Remark[] {
  return remarks.filter((remark) => (remark.column ?? 'name') === column);
}

export function isSerious(remarks: readonly Remark[]): boolean {
  return remarks.some(({ severity }) => severity === 'error');
}

export function remarkIcon(remarks: readonly Remark[]): unknown {
  return icon(isSerious(remarks) ? CircleAlert : Lightbulb);
}

function remarksId({ idPrefix }: RowHost, { index }: ShownRow, column: CellColumn): string {
  return `${idPrefix}-${index}-${column}`;
}

/** The remarks on one cell, which describe its field to a screen reader. */
export function remarkList(host: RowHost, shown: ShownRow, column: CellColumn): unknown {
  const remarks = remarksOn(shown, column);
  if (remarks.length === 0) return nothing;
  const item = (remark: Remark): unknown =>
    html`<li class="class-remark ${isSerious([remark]) ? 'serious' : ''}">
      ${remarkIcon([remark])}<span>${withCode(tell(remark.what))}</span>
    </li>`;
  return html`<ul class="plain-list class-remarks" id=${remarksId(host, shown, column)}>
    ${remarks.map(item)}
  </ul>`;
}

function textField(host: RowHost, shown: ShownRow, column: CellColumn): unknown {
  const { row, index } = shown;
  const written = writtenIn(shown, column);
  const onInput = (event: Event): void => {
    const typed = valueOf(event);
    host.setRow(index, readCell(row, column, typed), { index, column, text: typed });
  };
  const remarks = remarksOn(shown, column);
  const invalid = isSerious(remarks) ? 'true' : nothing;
  const described = remarks.length > 0 ? remarksId(host, shown, column) : nothing;
  const isProse = column === 'responsibility' || column === 'examples';
  if (isMultiline(column)) {
    return html`<textarea
      class="field ${isProse ? '' : 'code'}"
      rows="1"
      data-cell=${column}
      aria-label=${t(classColumnText[column])}
      aria-invalid=${invalid}
      aria-describedby=${described}
      placeholder=${isList(column) ? t(classNotationText[column]) : nothing}
      maxlength=${isList(column) ? CLASS_LIMITS.cell : CLASS_LIMITS.text}
      autocapitalize="off"
      spellcheck=${isProse}
      .value=${live(written)}
      @input=${onInput}
    ></textarea>`;
  }
  return html`<input
    class="field code"
    data-cell=${column}
    aria-label=${t(classColumnText[column])}
    aria-invalid=${invalid}
    aria-describedby=${described}
    list=${column === 'parent' ? namesListId(host) : nothing}
    inputmode=${column === 'layer' ? 'numeric' : nothing}
    maxlength=${column === 'layer' ? 2 : CLASS_LIMITS.name}
    autocomplete="off"
    spellcheck="false"
    .value=${live(written)}
    @input=${onInput}
  />`;
}

function ownershipField(host: RowHost, { row, index }: ShownRow): unknown {
  const choose = (event: Event): void =>
    host.setRow(index, { ...row, ownership: OWNERSHIPS.find((one) => one === valueOf(event)) ?? '' });
  return html`<select
    class="field"
    data-cell="ownership"
    aria-label=${t(classColumnText.ownership)}
    @change=${choose}
  >
    ${OWNERSHIPS.map((one) => html`<option value=${one} .selected=${live(one === row.ownership)}>${one ? t(classValueText[one]) : '—'}</option>`)}
  </select>`;
}

export function isCheckbox(column: CellColumn): column is 'sure' | 'abstract' {
  return column === 'sure' || column === 'abstract';
}

export function cellField(host: RowHost, shown: ShownRow, column: CellColumn): unknown {
  const { row, index } = shown;
  if (column === 'ownership') return ownershipField(host, shown);
  if (!isCheckbox(column)) return textField(host, shown, column);
  return html`<input
    type="checkbox"
    data-cell=${column}
    aria-label=${t(classColumnText[column])}
    .checked=${live(row[column])}
    @change=${() => host.setRow(index, { ...row, [column]: !row[column] })}
  />`;
}

export function rowTools(host: RowHost, shown: ShownRow): unknown {
  const { row, index } = shown;
  return menu(t(text.rowTools, { row: row.name || rowLabel(shown) }), [
    { label: t(text.moveUp), icon: ArrowUp, act: () => host.moveRow(index, -1) },
    { label: t(text.moveDown), icon: ArrowDown, act: () => host.moveRow(index, 1) },
    { label: t(text.insertBelow), icon: Plus, act: () => host.insertRow(index + 1) },
    { label: t(appText.duplicate), icon: Copy, act: () => host.insertRow(index + 1, row) },
    { label: t(appText.delete), icon: Trash2, act: () => host.removeRow(index) },
  ]);
}
