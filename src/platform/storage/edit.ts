import { checksum } from '../files/checksum.ts';
import { addVersions, type NewVersion } from './history.ts';
import { shortName } from './limits.ts';
import type { Changes, TableReader } from './tables.ts';
import { contentText, portable, randomId, sameContent, timeAfter, type Content, type Work } from './work.ts';

/** Everything that one editor has not saved yet. Applying it twice does no harm. */
export interface Edit {
  readonly workId: string;
  readonly editor: string;
  /** Counts this editor's changes. */
  readonly sequence: number;
  readonly at: number;
  /** Used when the work does not exist yet, or was renamed before `renamedAt`. */
  readonly name: string;
  readonly renamedAt?: number;
  readonly content: Content;
  /** The fingerprint of the stored content that the editor knew of. */
  readonly base: string;
  /** Texts that this edit replaces and that must stay as versions. */
  readonly replaced: readonly NewVersion[];
}

export function fingerprint(content: Content): string {
  return checksum(contentText(content));
}

/**
 * Writes an edit, and says whether it met a text that its editor never saw. One of the two then becomes a
 * version: the stored one when somebody is typing, and the older one when the edit comes from a journal.
 */
export async function applyEdit(
  reader: TableReader,
  changes: Changes,
  edit: Edit,
  origin: 'editor' | 'journal',
): Promise<{ conflict: boolean }> {
  const stored = await reader.work(edit.workId);
  const ownSave = stored?.savedBy?.editor === edit.editor ? stored.savedBy : undefined;
  if (ownSave && ownSave.sequence >= edit.sequence) return { conflict: false };

  // An editor that changed only the name must not put its old text over another tab's.
  if (stored && !ownSave && fingerprint(edit.content) === edit.base) {
    await addVersions(reader, changes, edit.workId, edit.replaced);
    if (renames(edit, stored)) changes.works.push(named(stored, edit));
    return { conflict: false };
  }

  const conflict =
    stored !== undefined &&
    !ownSave &&
    fingerprint(stored.content) !== edit.base &&
    !sameContent(stored.content, edit.content);
  const overtaken = conflict && origin === 'journal' && stored.updatedAt > edit.at;
  const versions = [...edit.replaced];
  if (conflict) {
    versions.push({ id: randomId(), reason: 'other-tab', content: (overtaken ? edit : stored).content });
  }
  await addVersions(reader, changes, edit.workId, versions);
  if (!overtaken) changes.works.push(named(edited(stored, edit), edit));
  else if (renames(edit, stored)) changes.works.push(named(stored, edit));
  return { conflict };
}

function renames(edit: Edit, work: Work): boolean {
  return (edit.renamedAt ?? 0) > (work.renamedAt ?? 0);
}

function named(work: Work, edit: Edit): Work {
  return renames(edit, work) ? { ...work, name: shortName(edit.name), renamedAt: edit.renamedAt } : work;
}

function edited(stored: Work | undefined, edit: Edit): Work {
  const { workId: id, content, at } = edit;
  const savedBy = { editor: edit.editor, sequence: edit.sequence };
  if (!stored) {
    return { id, name: shortName(edit.name), content, createdAt: at, updatedAt: at, revision: 1, savedBy };
  }
  // Typing brings back a program that another tab removed; a save that was merely late does not.
  const staysRemoved = stored.removedAt !== undefined && stored.removedAt >= at;
  const kept = { ...portable(stored), savedBy, ...(staysRemoved && { removedAt: stored.removedAt }) };
  if (sameContent(stored.content, content)) return kept;
  const updatedAt = stored.updatedAt > at ? timeAfter(stored.updatedAt) : at;
  return { ...kept, content, updatedAt, revision: stored.revision + 1 };
}
