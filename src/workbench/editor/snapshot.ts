import type { Editor, StepPlace } from './editor.ts';
import type { OwnedMark } from './mark-list.ts';
import type { UndoHistory } from './undo-history.ts';

/** All that one editor passes to the one that takes its place. */
export interface Snapshot {
  readonly history: UndoHistory;
  /** Offsets in the text. The caret is at `head`. */
  readonly selection: { readonly anchor: number; readonly head: number };
  /** A line at the top of the view, and how far the view's edge is below that line's top. */
  readonly scroll: { readonly line: number; readonly pixels: number };
  readonly hasFocus: boolean;
  readonly breakpoints: readonly number[];
  readonly marks: readonly OwnedMark[];
}

export interface ReplaceableEditor extends Editor {
  /** The user is in the middle of something that a snapshot cannot carry, such as an accent or a list of suggestions. */
  readonly isInUse: boolean;
  /** After this, the editor can only be disposed of. */
  handOver(): Snapshot;
  /** For a new editor, made with the first text of the snapshot's history. */
  takeOver(snapshot: Snapshot, step?: StepPlace): void;
}
