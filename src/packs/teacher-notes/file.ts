import { NOTES_YAML } from '../pack-versions.ts';
import type { PackFiles } from '../pack.ts';
import { fileText, withoutFiles } from '../editing/draft-files.ts';

export function hasTeacherNotes(files: PackFiles): boolean {
  return fileText(files, NOTES_YAML) !== undefined;
}

/** Every way by which a pack's files reach a learner goes through this. */
export function withoutTeacherNotes(files: PackFiles): PackFiles {
  return withoutFiles(files, [NOTES_YAML]);
}
