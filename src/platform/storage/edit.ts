import { checksum } from '../files/checksum.ts';
import { addVersions, type NewVersion } from './history.ts';
import { shortName } from './limits.ts';
import type { Changes, TableReader } from './tables.ts';
import { contentText, randomId, sameContent, timeAfter, type Content, type Work } from './work.ts';

/** Everything that one editor has not saved yet. Applying it twice does no harm. */
export interface Edit {
  readonly workId: string;
  readonly editor: string;
  /** Counts this editor's changes. */
  readonly sequence: number;
  readonly at: number;
  /** Used only when the work does not exist yet. */
  readonly name: string;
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
  if (!overtaken) changes.works.push(edited(stored, edit));
  return { conflict };
}

function edited(stored: Work | undefined, edit: Edit): Work {
  // Typing brings back a program that another tab removed; a save that was merely late does not.
  const staysRemoved = stored?.removedAt !== undefined && stored.removedAt >= edit.at;
  return {
    id: edit.workId,
    name: stored?.name ?? shortName(edit.name),
    content: edit.content,
    createdAt: stored?.createdAt ?? edit.at,
    updatedAt: stored && stored.updatedAt > edit.at ? timeAfter(stored.updatedAt) : edit.at,
    revision: (stored?.revision ?? 0) + 1,
    savedBy: { editor: edit.editor, sequence: edit.sequence },
    ...(staysRemoved && { removedAt: stored.removedAt }),
  };
}
