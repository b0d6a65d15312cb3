import { html } from 'lit';
import { isFilled, shownColumns } from '../model/notation.ts';
import { CLASS_COLUMNS, type ClassColumn, type ClassTable } from '../model/table.ts';
import { classEditorText } from '../words/class-editor.ts';
import { classColumnText } from '../words/classes.ts';
import { showDialog } from '../../../platform/ui/dialog.ts';
import { t } from '../../../platform/ui/settings.ts';

export function chooseColumns(table: ClassTable, use: (columns: ClassColumn[]) => void): void {
  const chosen = new Set(shownColumns(table));
  const choice = (column: ClassColumn): unknown => {
    const flip = (): void => {
      if (!chosen.delete(column)) chosen.add(column);
      use(CLASS_COLUMNS.filter((one) => chosen.has(one)));
    };
    const isInUse = table.classes.some((row) => isFilled(row, column));
    return html`<label class="row"
      ><input
        type="checkbox"
        ?checked=${chosen.has(column)}
        ?disabled=${isInUse}
        @change=${flip}
      />${t(classColumnText[column])}</label
    >`;
  };
  showDialog(
    t(classEditorText.columns),
    () =>
      html`<div class="class-columns">${CLASS_COLUMNS.map(choice)}</div>
        <p class="muted small">${t(classEditorText.columnsHelp)}</p>`,
  );
}
