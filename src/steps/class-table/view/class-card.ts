import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { ArrowDown, ArrowUp, CircleAlert, Copy, Lightbulb, Trash2 } from 'lucide';
import { readCell, writeCell, type CellColumn } from '../model/notation.ts';
import { CLASS_LIMITS } from '../model/limits.ts';
import type { Remark } from '../model/feedback.ts';
import { OWNERSHIPS, type ClassColumn, type ClassRow } from '../model/table.ts';
import { classEditorText as text, classNotationText } from '../words/class-editor.ts';
import { classColumnText } from '../words/classes.ts';
import { classValueText } from '../words/values.ts';
import { menu } from '../../../platform/ui/menu.ts';
import { icon, valueOf, withCode } from '../../../platform/ui/parts.ts';
import { t, tell } from '../../../platform/ui/settings.ts';
import { appText } from '../../../platform/ui/words/app.ts';

/** A cell's text as it was typed, which may not be how the table would write it. */
export interface TypedCell {
  readonly index: number;
  readonly column: CellColumn;
  readonly text: string;
}

/** What the editor does for its cards. */
export interface CardHost {
  setRow(index: number, row: ClassRow, draft?: TypedCell): void;
  insertRow(index: number, row?: ClassRow): void;
  moveRow(index: number, step: -1 | 1): void;
  removeRow(index: number): void;
}

export interface ClassCard {
  readonly row: ClassRow;
  readonly index: number;
  readonly columns: readonly ClassColumn[];
  readonly remarks: readonly Remark[];
  readonly draft?: TypedCell;
}

export const CLASS_NAMES_LIST = 'class-names';

const HEAD = ['parent'] as const;
const FLAGS = ['sure', 'abstract', 'ownership', 'layer'] as const;
const BODY = ['responsibility', 'examples', 'attributes', 'methods', 'associations'] as const;

export function isList(column: string): column is keyof typeof classNotationText {
  return Object.hasOwn(classNotationText, column);
}

function textField(host: CardHost, { row, index, draft, remarks }: ClassCard, column: CellColumn): unknown {
  const written = draft?.column === column ? draft.text : writeCell(row, column);
  const onInput = (event: Event): void => {
    const typed = valueOf(event);
    host.setRow(index, readCell(row, column, typed), { index, column, text: typed });
  };
  const own = remarks.filter((remark) => (remark.column ?? 'name') === column);
  const invalid = own.some(({ severity }) => severity === 'error') ? 'true' : nothing;
  const described = own.map(({ what }) => tell(what).replaceAll('`', '')).join(' ') || nothing;
  const isProse = column === 'responsibility' || column === 'examples';
  if (isProse || isList(column)) {
    return html`<textarea
      class="field ${isProse ? '' : 'code'}"
      rows="1"
      data-cell=${column}
      aria-label=${t(classColumnText[column])}
      aria-invalid=${invalid}
      aria-description=${described}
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
    aria-description=${described}
    list=${column === 'parent' ? CLASS_NAMES_LIST : nothing}
    inputmode=${column === 'layer' ? 'numeric' : nothing}
    maxlength=${column === 'layer' ? 2 : CLASS_LIMITS.name}
    autocomplete="off"
    spellcheck="false"
    .value=${live(written)}
    @input=${onInput}
  />`;
}

function ownershipField(host: CardHost, { row, index }: ClassCard): unknown {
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

function cell(host: CardHost, card: ClassCard, column: CellColumn): unknown {
  const { row, index } = card;
  const label = html`<span>${t(classColumnText[column])}</span>`;
  if (column === 'sure' || column === 'abstract') {
    const flip = (): void => host.setRow(index, { ...row, [column]: !row[column] });
    return html`<label class="class-cell"
      ><input
        type="checkbox"
        data-cell=${column}
        .checked=${live(row[column])}
        @change=${flip}
      />${label}</label
    >`;
  }
  return html`<label class="class-cell ${column === 'responsibility' ? 'wide' : ''}"
    >${label}${column === 'ownership' ? ownershipField(host, card) : textField(host, card, column)}</label
  >`;
}

function remarkView({ severity, what }: Remark): unknown {
  return html`<li class="class-remark ${severity === 'error' ? 'serious' : ''}">
    ${icon(severity === 'error' ? CircleAlert : Lightbulb)}<span>${withCode(tell(what))}</span>
  </li>`;
}

/** One row of the table. Its tools come last, so that Tab goes from field to field. */
export function classCard(host: CardHost, card: ClassCard): unknown {
  const { row, index, columns, remarks } = card;
  const label = t(text.row, { number: index + 1 });
  const cells = (part: readonly ClassColumn[]): unknown[] =>
    part.map((column) => (columns.includes(column) ? cell(host, card, column) : nothing));
  const cellRow = (look: string, part: readonly ClassColumn[]): unknown =>
    part.some((column) => columns.includes(column)) ? html`<div class=${look}>${cells(part)}</div>` : nothing;
  const tools = [
    { label: t(text.moveUp), icon: ArrowUp, act: () => host.moveRow(index, -1) },
    { label: t(text.moveDown), icon: ArrowDown, act: () => host.moveRow(index, 1) },
    { label: t(appText.duplicate), icon: Copy, act: () => host.insertRow(index + 1, row) },
    { label: t(appText.delete), icon: Trash2, act: () => host.removeRow(index) },
  ];
  return html`<div
    class="class-card ${row.sure ? '' : 'maybe'}"
    role="group"
    aria-label=${label}
    data-row=${index}
  >
    <div class="class-head">${cell(host, card, 'name')}${cells(HEAD)}</div>
    ${cellRow('class-body', BODY)} ${cellRow('class-flags', FLAGS)}
    ${
      remarks.length > 0
        ? html`<ul class="plain-list">
            ${remarks.map(remarkView)}
          </ul>`
        : nothing
    }
    <div class="class-tools">${menu(t(text.rowTools, { row: row.name || label }), tools)}</div>
  </div>`;
}
