import type { MergeReport, WorkReport } from '../../../platform/storage/merge.ts';
import { packOfProgress, packOfWork, type Records } from '../../../platform/storage/work.ts';

/** What an import did, sorted as it is told. */
export interface ImportNews {
  readonly added: readonly WorkReport[];
  readonly broughtBack: readonly WorkReport[];
  readonly renamed: readonly WorkReport[];
  /** The file's text took the place of the one here. */
  readonly replaced: readonly WorkReport[];
  /** The file had another text, and the one here stayed. */
  readonly kept: readonly WorkReport[];
  readonly versions: number;
  readonly progress: number;
  readonly isEmpty: boolean;
}

export function importNews({ works, versions, progress }: MergeReport): ImportNews {
  const lists = {
    added: works.filter(({ was }) => was === 'absent'),
    broughtBack: works.filter(({ was }) => was === 'removed'),
    renamed: works.filter(({ formerName }) => formerName !== undefined),
    replaced: works.filter(({ difference }) => difference?.inUse === 'theirs'),
    kept: works.filter(({ difference }) => difference?.inUse === 'here'),
  };
  const isEmpty = versions + progress === 0 && Object.values(lists).every(({ length }) => length === 0);
  return { ...lists, versions, progress, isEmpty };
}

/** The ids of the packs in which the file has an answer or a passed step. */
export function packsNeededBy({ works, progress }: Records): string[] {
  const answered = works.flatMap(({ id }) => packOfWork(id) ?? []);
  const passed = progress
    .filter(({ passedAt }) => passedAt !== undefined)
    .map(({ id }) => packOfProgress(id));
  return [...new Set([...answered, ...passed])];
}
