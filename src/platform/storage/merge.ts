import { newestFirst } from './history.ts';
import type { Changes, TableReader } from './tables.ts';
import { randomId, sameContent, timeAfter } from './work.ts';
import type { Content, Progress, Records, Version, Work } from './work.ts';

/** Each work of the file counts under one of the first four. */
export interface MergeSummary {
  /** Was not here, or had been removed. */
  added: number;
  /** The file's text or name was newer. A text that it replaced is now a version. */
  updated: number;
  /** The text here was newer, and the file's is now a version. */
  keptAsVersion: number;
  unchanged: number;
  /** Steps whose progress moved. */
  progress: number;
}

type Outcome = Exclude<keyof MergeSummary, 'progress'>;

/** Only ever adds: even a history that grows past its cap is left whole here. */
export async function mergeRecords(
  reader: TableReader,
  changes: Changes,
  file: Records,
): Promise<MergeSummary> {
  const summary = { added: 0, updated: 0, keptAsVersion: 0, unchanged: 0, progress: 0 };
  const versionsInFile = versionsByWork(file.versions);
  for (const work of file.works) {
    const history = await reader.versionsOf(work.id);
    const knownIds = new Set(history.map(({ id }) => id));
    for (const version of versionsInFile.get(work.id) ?? []) {
      if (knownIds.has(version.id)) continue;
      history.push(version);
      changes.versions.push(version);
    }
    summary[mergeWork(await reader.work(work.id), work, history, changes)]++;
  }
  for (const step of file.progress) {
    const here = await reader.progressOf(step.id);
    if (here && !addsProgress(here, step)) continue;
    changes.progress.push(here ? furthest(here, step) : step);
    summary.progress++;
  }
  return summary;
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

function mergeWork(here: Work | undefined, theirs: Work, history: Version[], changes: Changes): Outcome {
  if (!here) {
    changes.works.push(theirs);
    return 'added';
  }
  const theirsIsNewer = theirs.updatedAt > here.updatedAt;
  const [newer, older] = theirsIsNewer ? [theirs, here] : [here, theirs];
  const differs = !sameContent(here.content, theirs.content);
  const keepsOlder = differs && !isSafeIn(history, older.content);
  if (keepsOlder) {
    const at = timeAfter(newestFirst(history)[0]?.at);
    changes.versions.push({ id: randomId(), workId: here.id, at, reason: 'import', content: older.content });
  }
  const wasRemoved = here.removedAt !== undefined;
  if (theirsIsNewer || wasRemoved) {
    const { id, name, content, updatedAt } = newer;
    const revision = here.revision + (theirsIsNewer && differs ? 1 : 0);
    changes.works.push({ id, name, content, createdAt: here.createdAt, updatedAt, revision });
  }
  if (wasRemoved) return 'added';
  if (theirsIsNewer && (differs || theirs.name !== here.name)) return 'updated';
  return keepsOlder ? 'keptAsVersion' : 'unchanged';
}

/** A run does not count, since runs are the first to be thinned out. */
function isSafeIn(history: readonly Version[], content: Content): boolean {
  return history.some((version) => version.reason !== 'run' && sameContent(version.content, content));
}

function addsProgress(here: Progress, theirs: Progress): boolean {
  return (
    theirs.visitedAt > here.visitedAt ||
    (theirs.passedAt ?? Infinity) < (here.passedAt ?? Infinity) ||
    theirs.hintsShown > here.hintsShown ||
    (theirs.solutionSeen && !here.solutionSeen)
  );
}

function furthest(here: Progress, theirs: Progress): Progress {
  const passedAt = Math.min(here.passedAt ?? Infinity, theirs.passedAt ?? Infinity);
  return {
    id: here.id,
    visitedAt: Math.max(here.visitedAt, theirs.visitedAt),
    ...(passedAt < Infinity && { passedAt }),
    hintsShown: Math.max(here.hintsShown, theirs.hintsShown),
    solutionSeen: here.solutionSeen || theirs.solutionSeen,
  };
}
