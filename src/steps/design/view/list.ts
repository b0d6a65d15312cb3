import type { Design } from '../model/design.ts';
import { DESIGN_LIMITS } from '../model/limits.ts';
import { isBlank, type DesignRow } from '../model/rows.ts';

export type DesignEdit = (design: Design) => Design;

/** What the editor does for its lists. */
export interface ListHost {
  readonly design: Design;
  apply(edit: DesignEdit): void;
  /** Offers to undo a deletion. */
  offerUndo(label: string, restore: () => void): void;
  dropUndo(): void;
  /** Moves the focus into a row: to what `control` selects, or else to its first field. */
  focusRow(list: string, index: number, control?: string): void;
}

export interface ListPlace<T> {
  /** Marks the list's rows in the page. */
  readonly id: string;
  readonly blank: T;
  readonly most: number;
  read(design: Design): readonly T[];
  write(design: Design, items: readonly T[]): Design;
}

/** One list of a design, as the editor changes it. An empty list shows one blank row, ready to be filled. */
export class List<T extends DesignRow> {
  constructor(
    readonly host: ListHost,
    private readonly place: ListPlace<T>,
  ) {}

  get id(): string {
    return this.place.id;
  }

  get most(): number {
    return this.place.most;
  }

  get items(): readonly T[] {
    const items = this.place.read(this.host.design);
    return items.length > 0 ? items : [this.place.blank];
  }

  get isFull(): boolean {
    return this.items.length >= this.most;
  }

  set(index: number, item: T): void {
    this.write(this.items.with(index, item));
  }

  patch(index: number, fields: Partial<T>): void {
    this.set(index, Object.assign({}, this.items[index], fields));
  }

  insert(index = this.items.length, item: T = this.place.blank, control?: string): void {
    if (this.isFull) return;
    this.write(this.items.toSpliced(index, 0, item));
    this.host.focusRow(this.id, index, control);
  }

  remove(index: number, label: string): void {
    const item = this.items[index];
    this.write(this.items.toSpliced(index, 1));
    this.host.focusRow(this.id, Math.max(0, index - 1));
    if (item === undefined || isBlank(item)) return;
    // Only this row comes back, so that whatever was typed since stays.
    this.host.offerUndo(label, () => {
      const items = this.place.read(this.host.design);
      if (items.length >= this.most) return;
      this.write(items.toSpliced(index, 0, item));
      this.host.focusRow(this.id, Math.min(index, items.length));
    });
  }

  move(index: number, step: -1 | 1, control?: string): void {
    const item: T | undefined = this.items[index];
    const neighbour: T | undefined = this.items[index + step];
    if (item === undefined || neighbour === undefined) return;
    // A deleted step is remembered by its function's place, which may now be another's.
    this.host.dropUndo();
    this.write(this.items.with(index, neighbour).with(index + step, item));
    this.host.focusRow(this.id, index + step, control);
  }

  private write(items: readonly T[]): void {
    this.host.apply((design) => this.place.write(design, items));
  }
}

export function listOf<Name extends Exclude<keyof Design, 'version'>>(
  host: ListHost,
  id: Name,
  blank: Design[Name][number],
): List<Design[Name][number]> {
  return new List<Design[Name][number]>(host, {
    id,
    blank,
    most: DESIGN_LIMITS.rows,
    read: (design) => design[id],
    write: (design, items) => ({ ...design, [id]: items }),
  });
}
