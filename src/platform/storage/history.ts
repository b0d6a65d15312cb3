import { STORAGE_LIMITS } from './limits.ts';
import type { Changes, TableReader } from './tables.ts';
import { sameContent, timeAfter, type Content, type Version } from './work.ts';

/** A version before it has a place in a history. */
export type NewVersion = Pick<Version, 'id' | 'reason' | 'content'>;

export function newestFirst(versions: readonly Version[]): Version[] {
  return [...versions].sort((first, second) => second.at - first.at);
}

/** The order in which versions deserve room: the latest runs, whatever was replaced, then older runs. */
export function mostValuableFirst(versions: readonly Version[]): Version[] {
  const sorted = newestFirst(versions);
  const runs = sorted.filter(({ reason }) => reason === 'run');
  const replaced = sorted.filter(({ reason }) => reason !== 'run');
  const { protectedRuns } = STORAGE_LIMITS;
  return [...runs.slice(0, protectedRuns), ...replaced, ...runs.slice(protectedRuns)];
}

/** Whether a text has a version that will last. A run does not count, since runs are the first to be thinned out. */
export function isSafeIn(history: readonly Version[], content: Content): boolean {
  return mostValuableFirst(history)
    .slice(0, STORAGE_LIMITS.versionsPerWork)
    .some((version) => version.reason !== 'run' && sameContent(version.content, content));
}

export function versionsByWork(versions: readonly Version[]): Map<string, Version[]> {
  const groups = new Map<string, Version[]>();
  for (const version of versions) {
    const group = groups.get(version.workId) ?? [];
    group.push(version);
    groups.set(version.workId, group);
  }
  return groups;
}

export async function addVersions(
  reader: TableReader,
  changes: Changes,
  workId: string,
  additions: readonly NewVersion[],
): Promise<void> {
  if (additions.length === 0) return;
  const history = newestFirst(await reader.versionsOf(workId));
  for (const addition of additions) {
    if (history.some(({ id }) => id === addition.id)) continue;
    const newest = history[0];
    const repeatsNewest = newest !== undefined && sameContent(newest.content, addition.content);
    if (repeatsNewest) {
      // A text that was run and then replaced must not be thinned out as a mere run.
      if (newest.reason !== 'run' || addition.reason === 'run') continue;
      changes.droppedVersions.push(...history.splice(0, 1));
    }
    const version = { ...addition, workId, at: timeAfter(newest?.at) };
    history.unshift(version);
    changes.versions.push(version);
  }
  for (const version of mostValuableFirst(history).slice(STORAGE_LIMITS.versionsPerWork)) {
    changes.droppedVersions.push(version);
  }
}
