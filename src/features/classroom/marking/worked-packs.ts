import { UserError } from '../../../platform/i18n/user-error.ts';
import type { Records } from '../../../platform/storage/work.ts';
import { readOrRefuse } from './class-marking.ts';
import type { ClassFile } from './hand-in.ts';

/** A class's worth of files tells which pack it is, and a thousand would take long to read. */
const FILES_READ = 30;

/** The packs that a class worked on, by id. */
export interface WorkedPacks {
  readonly all: ReadonlySet<string>;
  /** Those that somebody worked on last, the most common first. */
  readonly latest: readonly string[];
}

/** A file holds all the work of its browser, so the newest comes first. A mere visit counts after any answer. */
function packsIn({ works, progress }: Records): string[] {
  const answers = [...works].sort((a, b) => b.updatedAt - a.updatedAt);
  const visits = [...progress].sort((a, b) => b.visitedAt - a.visitedAt);
  return [
    ...answers.flatMap(({ id }) => /^lesson\/([^/]+)\//.exec(id)?.[1] ?? []),
    ...visits.flatMap(({ id }) => /^([^/]+)\//.exec(id)?.[1] ?? []),
  ];
}

export async function workedPacks(files: readonly ClassFile[]): Promise<WorkedPacks> {
  const all = new Set<string>();
  const counts = new Map<string, number>();
  for (const file of files.slice(0, FILES_READ)) {
    const work = await readOrRefuse(file);
    const packs = work instanceof UserError ? [] : packsIn(work);
    for (const id of packs) all.add(id);
    const [last] = packs;
    if (last !== undefined) counts.set(last, (counts.get(last) ?? 0) + 1);
  }
  return { all, latest: [...counts].sort((a, b) => b[1] - a[1]).map(([id]) => id) };
}
