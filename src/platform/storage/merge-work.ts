/** Joins two copies of one work. Nothing here reads a clock or a table, and the order of the two does not matter. */
import { fingerprint } from './edit.ts';
import { isSafeIn, newestFirst } from './history.ts';
import { contentText, portable, sameContent, type Version, type Work } from './work.ts';

/** A work as one computer has it. */
export interface WorkCopy {
  readonly work: Work;
  readonly versions: readonly Version[];
}

export interface MergedWork {
  /** Has no `removedAt` and no `savedBy`. */
  readonly work: Work;
  /** The text that lost, unless a history already keeps it. */
  readonly setAside?: Version;
}

export function mergeWork(first: WorkCopy, second: WorkCopy, now: number): MergedWork {
  const [winner, loser] = hasLaterText(first, second) ? [first.work, second.work] : [second.work, first.work];
  const differs = !sameContent(winner.content, loser.content);
  // The result comes after the text that lost, so that meeting that text again changes nothing.
  const lead = differs ? 1 : 0;
  const work = portable({
    ...winner,
    ...mergeDetails(first.work, second.work),
    updatedAt: Math.max(winner.updatedAt, loser.updatedAt + lead),
    revision: Math.max(winner.revision, loser.revision + lead),
  });
  const history = [...first.versions, ...versionsMissingFrom(first.versions, second.versions)];
  if (!differs || isSafeIn(history, loser.content)) return { work };
  return { work, setAside: versionOf(loser, history, now) };
}

/** What two copies agree on, whichever text wins. */
export function mergeDetails(first: Work, second: Work): Pick<Work, 'name' | 'renamedAt' | 'createdAt'> {
  const { name, renamedAt } = hasLaterName(first, second) ? first : second;
  return { name, renamedAt, createdAt: Math.min(first.createdAt, second.createdAt) };
}

export function versionsMissingFrom(known: readonly Version[], others: readonly Version[]): Version[] {
  const knownIds = new Set(known.map(({ id }) => id));
  return others.filter(({ id }) => !knownIds.has(id));
}

/** The histories decide where they can, since a clock may be wrong. */
function hasLaterText(first: WorkCopy, second: WorkCopy): boolean {
  const firstFollows = cameFrom(first, second);
  if (firstFollows !== cameFrom(second, first)) return firstFollows;
  if (first.work.updatedAt !== second.work.updatedAt) return first.work.updatedAt > second.work.updatedAt;
  if (first.work.revision !== second.work.revision) return first.work.revision > second.work.revision;
  return contentText(first.work.content) > contentText(second.work.content);
}

/** Whether `later` once had the text of `earlier`, and `earlier` has not moved on and come back to it since. */
function cameFrom(later: WorkCopy, earlier: WorkCopy): boolean {
  const { content, revision } = earlier.work;
  if (later.work.revision < revision) return false;
  const shared = newestFirst(later.versions).find((version) => sameContent(version.content, content));
  if (!shared) return false;
  return versionsMissingFrom(later.versions, earlier.versions).every(
    (version) => version.at < shared.at || sameContent(version.content, content),
  );
}

function hasLaterName(first: Work, second: Work): boolean {
  if (first.renamedAt !== second.renamedAt) return (first.renamedAt ?? -1) > (second.renamedAt ?? -1);
  // Release 1 noted a rename in `updatedAt`.
  if (first.renamedAt === undefined && first.updatedAt !== second.updatedAt) {
    return first.updatedAt > second.updatedAt;
  }
  return first.name > second.name;
}

/** Its id comes from the text, so that two computers which make the same merge make one version. */
export function versionOf(
  { id, content, updatedAt }: Work,
  history: readonly Version[],
  now: number,
): Version {
  const at = Math.max(now, (newestFirst(history)[0]?.at ?? 0) + 1);
  return { id: `${fingerprint(content)}-${updatedAt}`, workId: id, at, reason: 'import', content };
}
