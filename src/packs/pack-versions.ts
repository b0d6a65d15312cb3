import { checksum } from '../platform/files/checksum.ts';
import type { PackCover, PackFiles } from './pack.ts';

/** The author's record of which translations agree. No learner sees it, so it makes no new version. */
export const TRANSLATIONS_YAML = 'translations.yaml';
/** The notes for the teacher. Learners' copies lack them, and are the same lessons all the same. */
export const NOTES_YAML = 'teacher-notes.yaml';

/** A pack as one source has it. */
export interface PackCopy {
  readonly cover: Pick<PackCover, 'id' | 'version'>;
}

export function packChecksum(files: PackFiles): string {
  const entries = Object.entries(files).filter(
    ([path]) => path !== TRANSLATIONS_YAML && path.toLowerCase() !== NOTES_YAML,
  );
  return checksum(JSON.stringify(entries.sort()));
}

/** One copy of each pack: the highest version and, where versions are equal, that of the later source. */
export function chooseCopies<Copy extends PackCopy>(sources: readonly (readonly Copy[])[]): Copy[] {
  const chosen = new Map<string, Copy>();
  for (const copy of sources.flat()) {
    const rival = chosen.get(copy.cover.id);
    if (!rival || copy.cover.version >= rival.cover.version) chosen.set(copy.cover.id, copy);
  }
  return [...chosen.values()];
}

export interface CheckedCopy extends PackCopy {
  readonly checksum: string;
}

/** Whether two copies hold different lessons under one id and version. */
export function clash(first: CheckedCopy, second: CheckedCopy): boolean {
  return (
    first.cover.id === second.cover.id &&
    first.cover.version === second.cover.version &&
    first.checksum !== second.checksum
  );
}
