/**
 * IndexedDB writes take a moment, and are dropped with a tab that dies meanwhile. localStorage is written at
 * once, so each editor notes its unsaved edit there. Where that is refused, IndexedDB is left to do its best.
 */
import type { Edit } from './edit.ts';

const PREFIX = 'aprinde.v1.journal.';

/** Says whether the note was taken. */
export function noteEdit(edit: Edit): boolean {
  const noted = attempt(() => {
    localStorage.setItem(PREFIX + edit.editor, JSON.stringify(edit));
    return true;
  });
  return noted ?? false;
}

/** Leaves the note alone if its editor has typed more since. */
export function forgetEdit({ editor, sequence }: Edit): void {
  const noted = readEdit(PREFIX + editor);
  if (noted && noted.sequence <= sequence) attempt(() => localStorage.removeItem(PREFIX + editor));
}

/** Oldest first. */
export function notedEdits(): Edit[] {
  const keys = attempt(() => Array.from({ length: localStorage.length }, (_, at) => localStorage.key(at)));
  return (keys ?? [])
    .flatMap((key) => (key?.startsWith(PREFIX) ? (readEdit(key) ?? []) : []))
    .sort((first, second) => first.at - second.at);
}

function readEdit(key: string): Edit | undefined {
  return attempt(() => {
    const edit = JSON.parse(localStorage.getItem(key) ?? 'null') as Edit | null;
    return edit && isWhole(edit) ? edit : undefined;
  });
}

function isWhole(edit: Edit): boolean {
  const { workId, editor, sequence, at, name, renamedAt = 0, content, base, replaced } = edit;
  const texts = [workId, editor, name, base, content.source];
  for (const version of replaced) texts.push(version.id, version.reason, version.content.source);
  return texts.every((text) => typeof text === 'string') && [sequence, at, renamedAt].every(Number.isFinite);
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
