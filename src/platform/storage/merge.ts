import { versionsByWork } from './history.ts';
import { addsProgress, mergeProgress } from './merge-progress.ts';
import { mergeWork, versionsMissingFrom, type WorkCopy } from './merge-work.ts';
import type { Changes, TableReader } from './tables.ts';
import { sameContent, type Content, type Records, type Work } from './work.ts';

/** Two texts of one work. One is now its content, and the other is among its versions. */
export interface Difference {
  readonly here: Pick<Work, 'content' | 'updatedAt'>;
  readonly theirs: Pick<Work, 'content' | 'updatedAt'>;
  readonly inUse: 'here' | 'theirs';
}

/** What a merge did with one work. */
export interface WorkReport {
  readonly id: string;
  readonly name: string;
  readonly was: 'absent' | 'removed' | 'present';
  /** Where the merge changed the name. */
  readonly formerName?: string;
  readonly difference?: Difference;
}

export interface MergeReport {
  /** One for each work that came. */
  readonly works: readonly WorkReport[];
  /** Versions that came, and were not here. */
  readonly versions: number;
  /** Steps whose progress moved. */
  readonly progress: number;
}

/** Only ever adds: a removed work comes back, and even a history that grows past its cap is left whole. */
export async function mergeRecords(
  reader: TableReader,
  changes: Changes,
  records: Records,
  now: number,
): Promise<MergeReport> {
  const report = { works: [] as WorkReport[], versions: 0, progress: 0 };
  const histories = versionsByWork(records.versions);
  for (const work of records.works) {
    const theirs = { work, versions: histories.get(work.id) ?? [] };
    const here = await reader.work(work.id);
    const versions = await reader.versionsOf(work.id);
    for (const version of versionsMissingFrom(versions, theirs.versions)) {
      changes.versions.push(version);
      report.versions++;
    }
    report.works.push(
      here ? joinWork({ work: here, versions }, theirs, changes, now) : addWork(work, changes),
    );
  }
  for (const step of records.progress) {
    const here = await reader.progressOf(step.id);
    if (here && !addsProgress(here, step)) continue;
    changes.progress.push(here ? mergeProgress(here, step) : step);
    report.progress++;
  }
  return report;
}

function addWork(work: Work, changes: Changes): WorkReport {
  changes.works.push(work);
  return { id: work.id, name: work.name, was: 'absent' };
}

function joinWork(ours: WorkCopy, theirs: WorkCopy, changes: Changes, now: number): WorkReport {
  const here = ours.work;
  const { work, setAside } = mergeWork(ours, theirs, now);
  if (setAside) changes.versions.push(setAside);
  if (!sameContent(here.content, work.content)) changes.works.push(work);
  else if (!hasSameDetails(here, work)) changes.works.push({ ...work, savedBy: here.savedBy });
  return {
    id: work.id,
    name: work.name,
    was: here.removedAt === undefined ? 'present' : 'removed',
    formerName: work.name === here.name ? undefined : here.name,
    difference: differenceOf(here, theirs.work, work.content),
  };
}

function hasSameDetails(first: Work, second: Work): boolean {
  const details = ['name', 'createdAt', 'updatedAt', 'renamedAt', 'revision', 'removedAt'] as const;
  return details.every((detail) => first[detail] === second[detail]);
}

function differenceOf(here: Work, theirs: Work, merged: Content): Difference | undefined {
  if (sameContent(here.content, theirs.content)) return undefined;
  return { here, theirs, inUse: sameContent(here.content, merged) ? 'here' : 'theirs' };
}
