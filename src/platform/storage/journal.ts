import type { Edit } from './edit.ts';
import { keysFrom, readItem, writeItem } from './web-storage.ts';

/**
 * IndexedDB writes take a moment, and are dropped with a tab that dies meanwhile. localStorage is written at
 * once, so each editor notes its unsaved edit there. Where that is refused, IndexedDB is left to do its best.
 */
export class Journal {
  constructor(private readonly prefix: string) {}

  /** Says whether the note was taken. */
  note(edit: Edit): boolean {
    return writeItem('localStorage', this.prefix + edit.editor, JSON.stringify(edit));
  }

  /** Leaves the note alone if its editor has typed more since. */
  forget({ editor, sequence }: Edit): void {
    const noted = readEdit(this.prefix + editor);
    if (noted && noted.sequence <= sequence) writeItem('localStorage', this.prefix + editor);
  }

  /** Oldest first. */
  edits(): Edit[] {
    return keysFrom('localStorage', this.prefix)
      .flatMap((key) => readEdit(key) ?? [])
      .sort((first, second) => first.at - second.at);
  }
}

function readEdit(key: string): Edit | undefined {
  try {
    const edit = JSON.parse(readItem('localStorage', key) ?? 'null') as Edit | null;
    return edit && isWhole(edit) ? edit : undefined;
  } catch {
    return undefined;
  }
}

function isWhole(edit: Edit): boolean {
  const { workId, editor, sequence, at, name, renamedAt = 0, content, base, replaced } = edit;
  const texts = [workId, editor, name, base, content.source];
  for (const version of replaced) texts.push(version.id, version.reason, version.content.source);
  return texts.every((text) => typeof text === 'string') && [sequence, at, renamedAt].every(Number.isFinite);
}
