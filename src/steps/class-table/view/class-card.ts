import { html, nothing } from 'lit';
import type { CellColumn } from '../model/notation.ts';
import type { ClassColumn } from '../model/table.ts';
import { classColumnText } from '../words/classes.ts';
import { t } from '../../../platform/ui/settings.ts';
import './cards.css';
import {
  cellField,
  eachRow,
  isCheckbox,
  remarkList,
  rowLabel,
  rowTools,
  type RowHost,
  type ShownRow,
} from './class-fields.ts';

const HEAD = ['parent'] as const;
const FLAGS = ['sure', 'abstract', 'ownership', 'layer'] as const;
const BODY = ['responsibility', 'examples', 'attributes', 'methods', 'associations'] as const;

function cell(host: RowHost, shown: ShownRow, column: CellColumn): unknown {
  const parts = [html`<span>${t(classColumnText[column])}</span>`, cellField(host, shown, column)];
  return html`<label class="class-cell">${isCheckbox(column) ? parts.reverse() : parts}</label>`;
}

/** Its tools come last, so that Tab goes from field to field. */
function card(host: RowHost, shown: ShownRow): unknown {
  const { row, index, columns, isSelected } = shown;
  const offered = (part: readonly ClassColumn[]): ClassColumn[] =>
    part.filter((one) => columns.includes(one));
  const line = (look: string, part: readonly CellColumn[]): unknown =>
    part.length === 0
      ? nothing
      : html`<div class=${look}>${part.map((column) => cell(host, shown, column))}</div>
          ${part.map((column) => remarkList(host, shown, column))}`;
  return html`<div
    class="class-card ${row.sure ? '' : 'maybe'}"
    role="group"
    aria-label=${rowLabel(shown)}
    aria-current=${isSelected ? 'true' : nothing}
    data-row=${index}
  >
    ${line('class-head', ['name', ...offered(HEAD)])}
    ${offered(BODY).map((column) => line('class-body', [column]))} ${line('class-flags', offered(FLAGS))}
    <div class="class-tools">${rowTools(host, shown)}</div>
  </div>`;
}

/** The table on a phone: a card for each class. */
export function classCards(host: RowHost, rows: readonly ShownRow[]): unknown {
  return eachRow(rows, (shown) => card(host, shown));
}
