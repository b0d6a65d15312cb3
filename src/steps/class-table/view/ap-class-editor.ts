import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { CircleCheck, Columns3, Lightbulb, Network, Plus, Redo2, Undo2 } from 'lucide';
import { CLASS_LIMITS } from '../model/limits.ts';
import { reviewTable, type Remark } from '../model/feedback.ts';
import { isBlankRow, shownColumns, type CellColumn } from '../model/notation.ts';
import { Renaming } from '../model/rename.ts';
import { EMPTY_CLASS, EMPTY_TABLE, type ClassRow, type ClassTable } from '../model/table.ts';
import { appText } from '../../../platform/ui/words/app.ts';
import { classEditorText as text } from '../words/class-editor.ts';
import { designText } from '../../design/words/design.ts';
import { toast } from '../../../platform/ui/ap-toasts.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button, icon, iconButton, withCode } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import { showDiagram } from './ap-class-diagram.ts';
import { CellKeys, cellOf, type KeysHost } from './cell-keys.ts';
import { classCards } from './class-card.ts';
import { namesListId, type RowHost, type TypedCell } from './class-fields.ts';
import { classGrid, gridWidth } from './class-grid.ts';
import { chooseColumns } from './columns-dialog.ts';
import { DiagramPlace } from './diagram-place.ts';
import './editor.css';
import { RowSelection } from './selection.ts';
import { exportMenu, importMenu, importText } from './table-transfer.ts';
import { withImported } from './with-imported.ts';
import { UndoStack } from '../../../platform/undo-stack.ts';

const PHONE = matchMedia('(max-width: 40rem)');

let editorsMade = 0;

/** Edits a class table, and sends `change` with the whole table at every keystroke. */
@customElement('ap-class-editor')
export class ApClassEditor extends ApElement implements RowHost, KeysHost {
  @property({ attribute: false }) table = EMPTY_TABLE;
  /** Names exported files, and heads the printed page. */
  @property() name = '';
  /** Stands under the rows. */
  @property({ attribute: false }) actions: unknown;
  /** Shared with the diagram. */
  @property({ attribute: false }) selection = new RowSelection();
  @state() private draft?: TypedCell;

  readonly idPrefix = `class-editor-${++editorsMade}`;
  private readonly keys = new CellKeys(this);
  private readonly renaming = new Renaming();
  private readonly diagramPlace = new DiagramPlace(this, () => gridWidth(shownColumns(this.table)));
  private readonly redraw = (): void => this.requestUpdate();
  private revealed = 0;
  /** The cell with a remark to which the count of remarks last led. */
  private visitedRemark = -1;
  private history = new UndoStack(EMPTY_TABLE);
  private sent?: ClassTable;

  constructor() {
    super();
    watch(this, () => this.selection);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    PHONE.addEventListener('change', this.redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    PHONE.removeEventListener('change', this.redraw);
  }

  /** An empty table shows one blank row, ready to be filled. */
  get rows(): readonly ClassRow[] {
    return this.table.classes.length > 0 ? this.table.classes : [EMPTY_CLASS];
  }

  setRow(index: number, row: ClassRow, draft?: TypedCell): void {
    if (draft?.column === 'name') {
      const { classes, roles } = this.renaming.type({ ...this.table, classes: this.rows }, index, row.name);
      return this.edit({ classes, roles }, draft);
    }
    this.renaming.follow(this.rows[index], row);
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
    this.renaming.end();
  }

  protected override updated(): void {
    const { row, picks } = this.selection;
    if (picks === this.revealed) return;
    this.revealed = picks;
    this.querySelector(`[data-row="${row}"]`)?.scrollIntoView({ block: 'nearest' });
  }

  override render(): unknown {
    const { table, rows, draft, keys } = this;
    const columns = shownColumns(table);
    const remarks = reviewTable(table);
    const shown = rows.map((row, index) => ({
      row,
      index,
      columns,
      remarks: remarks.filter((remark) => remark.row === index),
      draft: draft?.index === index ? draft : undefined,
      isSelected: this.selection.row === index,
    }));
    return html`<div
        class="class-editor"
        @keydown=${keys.onKey}
        @pointerdown=${keys.enterText}
        @input=${keys.enterText}
        @focusin=${this.onFocus}
        @change=${(event: Event) => event.stopPropagation()}
      >
        ${this.renderBar(remarks)}
        <div class=${PHONE.matches ? 'pane-scroll class-cards' : 'class-scroll'} @paste=${this.onPaste}>
          ${PHONE.matches ? classCards(this, shown) : classGrid(this, shown, columns)}
          <div class="class-foot">
            <div class="row">
              ${button(t(text.add), () => this.startClass(rows.length - 1), { icon: Plus })}${this.actions}
            </div>
            <p class="muted small">
              ${withCode(t(text.notation, { set: '{T}' }))} ${PHONE.matches ? nothing : t(text.keys)}
            </p>
          </div>
        </div>
        <datalist id=${namesListId(this)}>
          ${rows.map(({ name }) => name && html`<option value=${name}></option>`)}
        </datalist>
      </div>
      ${this.diagramPlace.divider()}`;
  }

  private renderBar(remarks: readonly Remark[]): unknown {
    const { table, history } = this;
    const isEmpty = table.classes.every(isBlankRow);
    const review =
      remarks.length > 0
        ? button(t(text.remarks, { count: remarks.length }), () => this.visitRemark(), {
            icon: Lightbulb,
            look: 'quiet class-count',
            repeats: true,
          })
        : html`<span class="class-clear">${icon(CircleCheck)} ${t(text.noRemarks)}</span>`;
    return html`<div class="class-bar">
      ${iconButton(Undo2, t(appText.undo), () => this.travel('undo'), { disabled: !history.canUndo, repeats: true })}
      ${iconButton(Redo2, t(text.redo), () => this.travel('redo'), { disabled: !history.canRedo, repeats: true })}
      <span class="grow class-review">${isEmpty ? nothing : review}</span>
      ${iconButton(Network, t(text.diagram), () => showDiagram(table, this.selection), { look: this.diagramPlace.hasPane ? 'quiet class-narrow-only' : 'quiet' })}
      ${this.diagramPlace.toggle()}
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
    if (draft?.column !== 'name') this.renaming.end();
    this.sent = table;
    this.table = table;
    this.draft = draft;
    this.dispatchEvent(new CustomEvent('change', { detail: table }));
  }

  travel(direction: 'undo' | 'redo'): void {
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

  /** Takes back what was typed in a cell since it was entered. */
  cancelTyping(index: number, column: CellColumn): void {
    if (this.draft?.index === index && this.draft.column === column) this.travel('undo');
  }

  /** Goes on to a blank row after this one, and makes it if need be. */
  startClass(after: number): void {
    const blank = [after, after + 1].find((index) => this.rows[index] && isBlankRow(this.rows[index]));
    if (blank === undefined) this.insertRow(after + 1);
    else this.focusCell(blank);
  }

  focusCell(index: number, cell = 'name'): void {
    this.endTyping();
    this.draft = undefined;
    // At once, so that the next keystroke of a quick typist lands in the new row.
    this.performUpdate();
    const field = this.querySelector<HTMLElement>(`[data-row="${index}"] [data-cell="${cell}"]`);
    if (field) this.keys.arriveAt(field);
  }

  private endTyping(): void {
    this.history.endGroup();
    this.renaming.end();
  }

  private onFocus({ target }: FocusEvent): void {
    const element = target as HTMLElement;
    const place = cellOf(element);
    // Coming back from another window is no new visit to the cell.
    if (place?.index !== this.draft?.index || place?.column !== this.draft?.column) this.endTyping();
    const row = element.closest<HTMLElement>('[data-row]');
    if (row) this.selection.select(Number(row.dataset.row));
  }

  private visitRemark(): void {
    const fields = [...this.querySelectorAll<HTMLElement>('[data-cell][aria-describedby]')];
    this.visitedRemark = (this.visitedRemark + 1) % fields.length;
    const field = fields[this.visitedRemark];
    const place = field && cellOf(field);
    if (place) this.focusCell(place.index, place.column);
  }

  /** Several cells pasted on a class's name are rows of a spreadsheet. */
  private onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if ((event.target as HTMLElement).dataset.cell !== 'name' || !/[\t\n]/.test(pasted.trim())) return;
    event.preventDefault();
    void importText(pasted, (rows) => this.addImported(rows));
  }
}
