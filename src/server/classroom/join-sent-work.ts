import type { SentWork } from '../../features/classroom/api/sync.ts';
import { fingerprint } from '../../platform/storage/edit.ts';
import { mergeDetails, mergeWork, type WorkCopy } from '../../platform/storage/merge-work.ts';
import { sameContent, type Version, type Work } from '../../platform/storage/work.ts';

export interface JoinedWork {
  readonly work: Work;
  readonly setAside?: Version;
  readonly isConflict: boolean;
}

/** Positive when `first` is a later edit of the same open editor, negative when an earlier one, else 0. */
function editOrder({ savedBy: first }: Work, { savedBy: second }: Work): number {
  return first && first.editor === second?.editor ? first.sequence - second.sequence : 0;
}

/**
 * Joins a work that a browser sent with the server's own. The browser's `base` tells which side has changed, whatever
 * the clocks say. Only where both have does the merge of files decide.
 */
export function joinSentWork(
  here: WorkCopy,
  sent: SentWork,
  sentVersions: readonly Version[],
  now: number,
): JoinedWork {
  const theirs = sent.work;
  const details = mergeDetails(here.work, theirs);
  const order = editOrder(theirs, here.work);

  if (sameContent(here.work.content, theirs.content))
    return { work: { ...here.work, ...details, removedAt: theirs.removedAt }, isConflict: false };
  // A request that was given up on may still arrive, after a later one.
  if (order < 0) return { work: { ...here.work, ...details }, isConflict: false };
  // The base is behind when a reply was lost.
  if (order > 0 || [sent.base, ...(sent.unconfirmed ?? [])].includes(fingerprint(here.work.content))) {
    const revision = Math.max(theirs.revision, here.work.revision + 1);
    return { work: { ...theirs, ...details, revision }, isConflict: false };
  }
  if (sent.base === fingerprint(theirs.content))
    return { work: { ...here.work, ...details }, isConflict: false };
  return { ...mergeWork(here, { work: theirs, versions: sentVersions }, now), isConflict: true };
}
