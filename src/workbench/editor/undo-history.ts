import type { TextEdit } from '../../language/problem.ts';

export const MOST_UNDO_STEPS = 300;

/** A text with its steps of undo and redo, in a form that belongs to neither editor. */
export interface UndoHistory {
  readonly firstText: string;
  /** One for each step, the oldest first. */
  readonly edits: readonly TextEdit[];
  /** How many of the last edits have been undone. */
  readonly undone: number;
}

interface HistorySource {
  text(): string;
  canUndo(): boolean;
  canRedo(): boolean;
  undo(): void;
  redo(): void;
}

interface HistoryTarget {
  /** As one step of undo. */
  edit(edit: TextEdit): void;
  undo(): void;
}

/** Neither editor shows its history, so this undoes all of it, and watches it being redone. */
export function readHistory(source: HistorySource): UndoHistory {
  let done = 0;
  for (; done < MOST_UNDO_STEPS && source.canUndo(); done++) source.undo();
  const firstText = source.text();
  const edits: TextEdit[] = [];
  let undone = 0;
  let before = firstText;
  for (let step = 0; step < done + MOST_UNDO_STEPS && source.canRedo(); step++) {
    source.redo();
    const after = source.text();
    // An editor would not record a step that changes nothing, and would then undo one too many.
    if (after === before) continue;
    edits.push(editBetween(before, after));
    if (step >= done) undone++;
    before = after;
  }
  return { firstText, edits, undone };
}

/** The target must hold the history's first text. */
export function replayHistory({ edits, undone }: UndoHistory, target: HistoryTarget): void {
  for (const edit of edits) target.edit(edit);
  for (let step = 0; step < undone; step++) target.undo();
}

/** The shortest single edit that turns a text into another, without cutting a letter such as 🍎 in two. */
export function editBetween(before: string, after: string): TextEdit {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  if (isInsideLetter(before, start)) start--;
  let tail = 0;
  while (tail < shorter - start && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  if (isInsideLetter(before, before.length - tail)) tail--;
  return { start, end: before.length - tail, text: after.slice(start, after.length - tail) };
}

function isInsideLetter(text: string, offset: number): boolean {
  return (text.codePointAt(offset - 1) ?? 0) > 0xffff;
}
