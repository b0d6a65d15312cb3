import { isBlankRow, type CellColumn } from '../model/notation.ts';
import type { ClassRow } from '../model/table.ts';
import { isList } from './class-fields.ts';

export interface KeysHost {
  readonly rows: readonly ClassRow[];
  focusCell(index: number, cell?: string): void;
  startClass(after: number): void;
  moveRow(index: number, step: -1 | 1, cell?: string): void;
  cancelTyping(index: number, column: CellColumn): void;
  travel(direction: 'undo' | 'redo'): void;
}

interface Cell {
  readonly field: HTMLElement;
  readonly index: number;
  readonly column: CellColumn;
}

type TextField = HTMLInputElement | HTMLTextAreaElement;
type Action = (() => void) | undefined;

const ROW_STEPS: Readonly<Record<string, -1 | 1>> = { ArrowUp: -1, ArrowDown: 1 };
const COLUMN_STEPS: Readonly<Record<string, -1 | 1>> = { ArrowLeft: -1, ArrowRight: 1 };

export function cellOf(field: HTMLElement): Cell | undefined {
  const column = field.dataset.cell as CellColumn | undefined;
  return column && { field, column, index: Number(field.closest<HTMLElement>('[data-row]')?.dataset.row) };
}

function isText(field: HTMLElement): field is TextField {
  return field.matches('textarea, input:not([type])');
}

function columnsBeside({ field }: Cell): string[] {
  const fields = field.closest('[data-row]')?.querySelectorAll<HTMLElement>('[data-cell]') ?? [];
  return [...fields].map(({ dataset }) => dataset.cell ?? '');
}

/** The caret can go no further that way inside the field. */
function isAtEdge({ value, selectionStart, selectionEnd }: TextField, key: string): boolean {
  const [before, after] = [value.slice(0, selectionStart ?? 0), value.slice(selectionEnd ?? 0)];
  if (key === 'ArrowUp') return !before.includes('\n');
  if (key === 'ArrowDown') return !after.includes('\n');
  return (key === 'ArrowLeft' ? after : before) === value;
}

/**
 * The keys of a spreadsheet. A cell that is reached by a key is taken whole, and the arrows go on to the next. Typing,
 * a click or F2 goes into its text, where the arrows move the caret until it meets an edge.
 */
export class CellKeys {
  private whole?: HTMLElement;

  constructor(private readonly host: KeysHost) {}

  readonly onKey = (event: KeyboardEvent): void => {
    const act = event.isComposing ? undefined : this.actionFor(event);
    if (!act) return;
    event.preventDefault();
    act();
  };

  readonly enterText = (): void => {
    this.whole?.removeAttribute('data-whole');
    this.whole = undefined;
  };

  /** Typing then replaces a name, but adds to a longer text, which is too much to lose to a stray key. */
  arriveAt(field: HTMLElement): void {
    this.enterText();
    field.focus({ preventScroll: true });
    (field.closest('td, th') ?? field).scrollIntoView({ block: 'nearest', inline: 'nearest' });
    if (!isText(field) || !field.closest('table')) return;
    const end = field.value.length;
    field.setSelectionRange(field instanceof HTMLTextAreaElement ? end : 0, end);
    this.whole = field;
    field.toggleAttribute('data-whole', end > 0);
  }

  private actionFor(event: KeyboardEvent): Action {
    const { key, altKey, shiftKey } = event;
    const cell = cellOf(event.target as HTMLElement);
    if (event.ctrlKey || event.metaKey) return altKey ? undefined : this.shortcut(event, cell);
    if (!cell) return undefined;
    if (altKey) {
      const step = cell.field instanceof HTMLSelectElement ? undefined : ROW_STEPS[key];
      return step && (() => this.host.moveRow(cell.index, step, cell.column));
    }
    if (key === 'Enter') return this.enter(cell, shiftKey);
    if (!cell.field.closest('table')) return undefined;
    if (key === 'Tab') return this.across(cell, shiftKey ? -1 : 1);
    if (key === 'Escape') return () => this.cancel(cell);
    if (key === 'F2') return () => this.placeCaret(cell.field);
    if (['Home', 'End'].includes(key) || (shiftKey && key.startsWith('Arrow'))) return void this.enterText();
    return this.arrow(cell, key);
  }

  private shortcut({ key, shiftKey }: KeyboardEvent, cell?: Cell): Action {
    const { host } = this;
    const direction = ({ z: shiftKey ? 'redo' : 'undo', y: 'redo' } as const)[key.toLowerCase()];
    if (direction) return () => host.travel(direction);
    if (key === 'a' || key.startsWith('Arrow')) this.enterText();
    if (!cell || shiftKey) return undefined;
    if (key === 'Home') return () => host.focusCell(0);
    return key === 'End' ? () => host.focusCell(host.rows.length - 1, columnsBeside(cell).at(-1)) : undefined;
  }

  private enter({ field, index, column }: Cell, isBack: boolean): Action {
    const { host } = this;
    if (field instanceof HTMLTextAreaElement && isList(column)) {
      const isOnEmptyLastLine = field.selectionStart === field.value.length && /(^|\n)$/.test(field.value);
      if (!isOnEmptyLastLine) return undefined;
    }
    if (isBack) return () => host.focusCell(Math.max(0, index - 1), column);
    const below = host.rows[index + 1];
    return below && !isBlankRow(below)
      ? () => host.focusCell(index + 1, column)
      : () => host.startClass(index);
  }

  /** Past either end of a row, Tab is the browser's, and reaches the row's tools. */
  private across(cell: Cell, step: -1 | 1): Action {
    const columns = columnsBeside(cell);
    const next = columns[columns.indexOf(cell.column) + step];
    return next ? () => this.host.focusCell(cell.index, next) : undefined;
  }

  private arrow(cell: Cell, key: string): Action {
    const { field, index, column } = cell;
    const [down, right] = [ROW_STEPS[key], COLUMN_STEPS[key]];
    if (!down && !right) return undefined;
    if (isText(field) && field !== this.whole) {
      const isChoosing = down && field.hasAttribute('list') && this.hasSuggestions(field.value);
      if (isChoosing || !isAtEdge(field, key)) return undefined;
    }
    const stay = (): void => undefined;
    if (right) return this.across(cell, right) ?? stay;
    return down && this.host.rows[index + down] ? () => this.host.focusCell(index + down, column) : stay;
  }

  /** The arrows then belong to the browser's list of the classes that a half-typed parent may be. */
  private hasSuggestions(typed: string): boolean {
    const names = this.host.rows.map(({ name }) => name.toLowerCase());
    const part = typed.toLowerCase();
    return part !== '' && !names.includes(part) && names.some((name) => name.includes(part));
  }

  private placeCaret(field: HTMLElement): void {
    this.enterText();
    if (isText(field)) field.setSelectionRange(field.value.length, field.value.length);
  }

  private cancel({ index, column }: Cell): void {
    this.host.cancelTyping(index, column);
    this.host.focusCell(index, column);
  }
}
