import { html, render } from 'lit';
import { isBlankRow, isFilled, shownColumns, writeCell } from '../model/notation.ts';
import { CLASS_COLUMNS, type ClassColumn, type ClassRow, type ClassTable } from '../model/table.ts';
import { classColumnText } from '../words/classes.ts';
import { printAlone } from '../../../platform/ui/print.ts';
import { locale, t } from '../../../platform/ui/settings.ts';
import { drawDiagram, svgElement } from './draw-diagram.ts';
import './view.css';

/** A table that is only read. Columns that hold nothing are left out, unless they are asked for. */
export function tableView({ classes }: ClassTable, columns = filledColumns(classes)): unknown {
  return html`<table class="class-view">
    <thead>
      <tr>
        ${(['name', ...columns] as const).map((column) => html`<th scope="col">${t(classColumnText[column])}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${classes
        .filter((row) => !isBlankRow(row))
        .map(
          (row) =>
            html`<tr>
              <th scope="row">${row.name}</th>
              ${columns.map((column) => html`<td>${writeCell(row, column, locale.value)}</td>`)}
            </tr>`,
        )}
    </tbody>
  </table>`;
}

function filledColumns(classes: readonly ClassRow[]): ClassColumn[] {
  return CLASS_COLUMNS.filter((column) => classes.some((row) => isFilled(row, column)));
}

/** Prints the table and its diagram alone. Empty columns stay, so that a template can be filled in on paper. */
export async function printTable(table: ClassTable, title: string): Promise<void> {
  const diagram = svgElement(await drawDiagram(table));
  document.querySelector('.class-sheet')?.remove();
  const sheet = document.body.appendChild(document.createElement('div'));
  sheet.className = 'class-sheet';
  render(
    html`<h1>${title}</h1>
      ${tableView(table, shownColumns(table))}${diagram}`,
    sheet,
  );
  printAlone(sheet);
}
