import type { ClassTable } from '../model/table.ts';

const MOST_STEPS = 200;

/** The tables to undo and redo to. A run of typing in one cell is one step. */
export class TableHistory {
  private past: ClassTable[] = [];
  private future: ClassTable[] = [];
  private typingIn?: string;

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  record(before: ClassTable, cell?: string): void {
    if (cell === undefined || cell !== this.typingIn)
      this.past = [...this.past.slice(1 - MOST_STEPS), before];
    this.typingIn = cell;
    this.future = [];
  }

  travel(direction: 'undo' | 'redo', present: ClassTable): ClassTable | undefined {
    const [from, to] = direction === 'undo' ? [this.past, this.future] : [this.future, this.past];
    const table = from.pop();
    if (table) to.push(present);
    this.typingIn = undefined;
    return table;
  }
}
