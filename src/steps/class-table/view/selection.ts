import { Observable } from '../../../platform/ui/signal.ts';

/** The class that is marked both in a table and in its diagram. */
export class RowSelection extends Observable {
  /** The index in `table.classes`. */
  row?: number;
  /** Counts the clicks in a diagram, after each of which the table brings the row into view. */
  picks = 0;

  select(row: number | undefined): void {
    if (row === this.row) return;
    this.row = row;
    this.notify();
  }

  pick(row: number | undefined): void {
    this.row = row;
    this.picks++;
    this.notify();
  }
}

const selections = new WeakMap<object, RowSelection>();

/** The one selection of a piece of work, for the panes that show it. */
export function selectionIn(work: object): RowSelection {
  const selection = selections.get(work) ?? new RowSelection();
  selections.set(work, selection);
  return selection;
}
