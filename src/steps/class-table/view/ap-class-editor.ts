import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { CircleCheck, Columns3, Lightbulb, Network, Plus, Redo2, Undo2 } from 'lucide';
import { CLASS_LIMITS } from '../model/limits.ts';
import { reviewTable } from '../model/feedback.ts';
import { isBlankRow, shownColumns } from '../model/notation.ts';
import { EMPTY_CLASS, EMPTY_TABLE, type ClassRow, type ClassTable } from '../model/table.ts';
import { appText } from '../../../platform/ui/words/app.ts';
import { classEditorText as text } from '../words/class-editor.ts';
import { designText } from '../../design/words/design.ts';
import { toast } from '../../../platform/ui/ap-toasts.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button, icon, iconButton, withCode } from '../../../platform/ui/parts.ts';
import { locale, t } from '../../../platform/ui/settings.ts';
import { showDiagram } from './ap-class-diagram.ts';
import { CLASS_NAMES_LIST, classCard, isList, type CardHost, type TypedCell } from './class-card.ts';
import { chooseColumns } from './columns-dialog.ts';
import './editor.css';
import { exportMenu, importMenu, importText } from './table-transfer.ts';
import { withImported } from './with-imported.ts';
import { UndoStack } from '../../../platform/undo-stack.ts';

/** Edits a class table, and sends `change` with the whole table at every keystroke. */
@customElement('ap-class-editor')
export class ApClassEditor extends ApElement implements CardHost {
  @property({ attribute: false }) table = EMPTY_TABLE;
  /** Names exported files, and heads the printed page. */
  @property() name = '';
  /** Stands under the rows. */
  @property({ attribute: false }) actions: unknown;
  @state() private draft?: TypedCell;

  private history = new UndoStack(EMPTY_TABLE);
  private sent?: ClassTable;

  /** An empty table shows one blank row, ready to be filled. */
  private get rows(): readonly ClassRow[] {
    return this.table.classes.length > 0 ? this.table.classes : [EMPTY_CLASS];
  }

  setRow(index: number, row: ClassRow, draft?: TypedCell): void {
    this.edit({ classes: this.rows.with(index, row) }, draft);
  }

  insertRow(index: number, row = EMPTY_CLASS): void {
    const most = CLASS_LIMITS.classes;
    if (this.rows.length >= most) return toast(t(designText.full, { count: most }));
    this.edit({ classes: this.rows.toSpliced(index, 0, row) });
    this.focusCell(index);
  }

  moveRow(index: number, step: -1 | 1, cell?: string): void {
    const [row, neighbour] = [this.rows[index], this.rows[index + step]];
    if (!row || !neighbour) return;
    this.edit({ classes: this.rows.with(index, neighbour).with(index + step, row) });
    this.focusCell(index + step, cell);
  }

  removeRow(index: number): void {
    this.edit({ classes: this.rows.toSpliced(index, 1) });
    this.focusCell(Math.max(0, index - 1));
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.hasUpdated) this.history = new UndoStack(this.table);
    const before = changed.get('table');
    if (!before || this.table === this.sent) return;
    // A keystroke that changes nothing, such as a last space, may be answered with the table from before it.
    if (JSON.stringify(this.table) === JSON.stringify(this.sent ?? before)) return;
    // A table that came from outside, such as an earlier version, can be undone too.
    this.history.change(this.table);
    this.sent = undefined;
    this.draft = undefined;
  }

  override render(): unknown {
    const { table, rows } = this;
    const columns = shownColumns(table);
    const allRemarks = reviewTable(table);
    const cards = rows.map((row, index) => {
      const remarks = allRemarks.filter((remark) => remark.row === index);
      const draft = this.draft?.index === index ? this.draft : undefined;
      return guard([row, draft, locale.value, JSON.stringify([columns, remarks])], () =>
        classCard(this, { row, index, columns, remarks, draft }),
      );
    });
    return html`<div
      class="class-editor"
      @keydown=${this.onKey}
      @change=${(event: Event) => event.stopPropagation()}
    >
      ${this.renderBar(allRemarks.map(({ row }) => row))}
      <div class="pane-scroll class-cards" @paste=${this.onPaste}>
        ${cards}
        <div class="row">
          ${button(t(text.add), () => this.startClass(rows.length - 1), { icon: Plus })}${this.actions}
        </div>
        <p class="muted small">${withCode(t(text.keys, { set: '{T}' }))}</p>
      </div>
      <datalist id=${CLASS_NAMES_LIST}>
        ${rows.map(({ name }) => name && html`<option value=${name}></option>`)}
      </datalist>
    </div>`;
  }

  private renderBar(remarked: readonly number[]): unknown {
    const { table, history } = this;
    const isEmpty = table.classes.every(isBlankRow);
    const review =
      remarked.length > 0
        ? button(t(text.remarks, { count: remarked.length }), () => this.focusCell(Math.min(...remarked)), {
            icon: Lightbulb,
            look: 'quiet class-count',
          })
        : html`<span class="class-clear">${icon(CircleCheck)} ${t(text.noRemarks)}</span>`;
    return html`<div class="class-bar">
      ${iconButton(Undo2, t(appText.undo), () => this.travel('undo'), { disabled: !history.canUndo, repeats: true })}
      ${iconButton(Redo2, t(text.redo), () => this.travel('redo'), { disabled: !history.canRedo, repeats: true })}
      <span class="grow">${isEmpty ? nothing : review}</span>
      ${iconButton(Network, t(text.diagram), () => showDiagram(table), { look: 'quiet class-narrow-only' })}
      ${iconButton(Columns3, t(text.columns), () => chooseColumns(table, (columns) => this.edit({ columns })))}
      ${importMenu((rows) => this.addImported(rows))} ${exportMenu(table, this.name)}
    </div>`;
  }

  private edit(part: Partial<ClassTable>, draft?: TypedCell): void {
    // A column that shows for what it holds must not vanish under the caret when it is emptied.
    const table = { ...this.table, columns: shownColumns(this.table), ...part };
    this.history.change(table, draft && `${draft.index} ${draft.column}`);
    this.send(table, draft);
  }

  private send(table: ClassTable, draft?: TypedCell): void {
    this.sent = table;
    this.table = table;
    this.draft = draft;
    this.dispatchEvent(new CustomEvent('change', { detail: table }));
  }

  private travel(direction: 'undo' | 'redo'): void {
    const before = this.rows;
    if (!this.history[direction]()) return;
    const hadFocus = this.contains(document.activeElement);
    this.send(this.history.value);
    this.performUpdate();
    const changed = this.rows.findIndex((row, index) => row !== before[index]);
    const index = changed < 0 ? this.rows.length - 1 : changed;
    if (hadFocus && !this.querySelector(':focus:enabled')) this.focusCell(index);
    else if (changed >= 0) this.querySelector(`[data-row="${index}"]`)?.scrollIntoView({ block: 'nearest' });
  }

  private addImported(imported: readonly ClassRow[]): void {
    const classes = withImported(this.rows, imported);
    const most = CLASS_LIMITS.classes;
    this.edit({ classes: classes.slice(0, most) });
    toast(
      classes.length > most
        ? t(designText.full, { count: most })
        : t(text.imported, { count: imported.length }),
    );
  }

  /** Goes on to a blank row after this one, and makes it if need be. */
  private startClass(after: number): void {
    const blank = [after, after + 1].find((index) => this.rows[index] && isBlankRow(this.rows[index]));
    if (blank === undefined) this.insertRow(after + 1);
    else this.focusCell(blank);
  }

  private focusCell(index: number, cell = 'name'): void {
    // At once, so that the next keystroke of a quick typist lands in the new row.
    this.performUpdate();
    this.querySelector<HTMLElement>(`[data-row="${index}"] [data-cell="${cell}"]`)?.focus();
  }

  private onKey(event: KeyboardEvent): void {
    const act = event.isComposing ? undefined : this.actionFor(event);
    if (!act) return;
    event.preventDefault();
    act();
  }

  private actionFor({
    key,
    ctrlKey,
    metaKey,
    altKey,
    shiftKey,
    target,
  }: KeyboardEvent): (() => void) | undefined {
    if ((ctrlKey || metaKey) && !altKey) {
      const direction = ({ z: shiftKey ? 'redo' : 'undo', y: 'redo' } as const)[key.toLowerCase()];
      return direction && (() => this.travel(direction));
    }
    const field = target as HTMLElement;
    const { cell } = field.dataset;
    if (!cell || field instanceof HTMLSelectElement) return undefined;
    const index = Number(field.closest<HTMLElement>('[data-row]')?.dataset.row);
    const step = ({ ArrowUp: -1, ArrowDown: 1 } as const)[key];
    if (altKey && step) return () => this.moveRow(index, step, cell);
    if (key !== 'Enter') return undefined;
    if (field instanceof HTMLTextAreaElement && isList(cell)) {
      const isOnEmptyLastLine = field.selectionStart === field.value.length && /(^|\n)$/.test(field.value);
      if (!isOnEmptyLastLine) return undefined;
    }
    return () => this.startClass(index);
  }

  /** Several cells pasted on a class's name are rows of a spreadsheet. */
  private onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if ((event.target as HTMLElement).dataset.cell !== 'name' || !/[\t\n]/.test(pasted.trim())) return;
    event.preventDefault();
    void importText(pasted, (rows) => this.addImported(rows));
  }
}
