const MOST_UNDONE = 200;

/** A value with its past. Changes in a row that name the same `group`, such as typing in one field, are undone as one. */
export class UndoStack<T> {
  private past: T[] = [];
  private future: T[] = [];
  private group?: string;

  constructor(private present: T) {}

  get value(): T {
    return this.present;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  change(value: T, group?: string): void {
    if (value === this.present) return;
    if (group === undefined || group !== this.group)
      this.past = [...this.past.slice(1 - MOST_UNDONE), this.present];
    this.present = value;
    this.future = [];
    this.group = group;
  }

  /** Changes the value without making a step to undo. */
  replace(value: T): void {
    this.present = value;
  }

  endGroup(): void {
    this.group = undefined;
  }

  /** Says whether there was anything to undo. */
  undo(): boolean {
    return this.travel(this.past, this.future);
  }

  redo(): boolean {
    return this.travel(this.future, this.past);
  }

  private travel(from: T[], to: T[]): boolean {
    if (from.length === 0) return false;
    to.push(this.present);
    this.present = from.pop() as T;
    this.endGroup();
    return true;
  }
}
