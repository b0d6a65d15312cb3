/** Two learners with one local store. Each account gets what they make together, and nothing else of the other's. */
import { fingerprint } from '../../../platform/storage/edit.ts';
import { newestFirst } from '../../../platform/storage/history.ts';
import { sameContent, timeAfter } from '../../../platform/storage/work.ts';
import type { Progress, Version, Work } from '../../../platform/storage/work.ts';
import type { Notes, ProgressNote, WorkNote } from './notes.ts';

const ANSWER_PREFIX = 'lesson/';

export function answerTo(progressId: string): string {
  return ANSWER_PREFIX + progressId;
}

export function passTime(step: Progress | undefined): number | undefined {
  return step?.pass?.at ?? step?.passedAt;
}

interface Copy {
  readonly work: Work;
  readonly isPassed: boolean;
}

/** One that has passed; of two that have, the later; of two that have not, the one with more changes. */
function furthestFirst(first: Copy, second: Copy): number {
  const moreChanges = first.isPassed ? 0 : second.work.revision - first.work.revision;
  return (
    Number(second.isPassed) - Number(first.isPassed) ||
    moreChanges ||
    second.work.updatedAt - first.work.updatedAt
  );
}

/** Gives the copy that the pair should see. What they have changed together stays while it is `owed` to either. */
export async function chooseShown(
  id: string,
  local: Work | undefined,
  members: readonly Notes[],
  owed: readonly WorkNote[],
): Promise<Work | undefined> {
  const notes: WorkNote[] = [];
  const copies: Copy[] = [];
  for (const member of members) {
    const note = await member.work(id);
    const step = id.startsWith(ANSWER_PREFIX)
      ? await member.progress(id.slice(ANSWER_PREFIX.length))
      : undefined;
    notes.push(note);
    if (note.own) copies.push({ work: note.own, isPassed: step?.ownPassAt !== undefined });
  }
  const shown = owed.length > 0 ? local : (copies.sort(furthestFirst)[0]?.work ?? local);
  if (!shown) return undefined;
  for (const note of notes.filter((one) => !owed.includes(one))) {
    const isOwn = note.own && sameContent(note.own.content, shown.content);
    note.borrowed = isOwn ? undefined : fingerprint(shown.content);
    if (!isOwn) note.mustKeepOwn = true;
  }
  return shown;
}

/** The member's own text as a version, when `work` is about to replace it and it was not made together. */
export function ownTextToKeep(
  work: Work,
  { own, mustKeepOwn }: WorkNote,
  history: readonly Version[],
  personId: string,
): Version | undefined {
  if (!own || !mustKeepOwn || sameContent(own.content, work.content)) return undefined;
  const id = `${fingerprint(own.content)}-${personId}`;
  const at = timeAfter(newestFirst(history)[0]?.at);
  return (
    history.find((version) => version.id === id) ?? {
      id,
      workId: work.id,
      at,
      reason: 'import',
      content: own.content,
    }
  );
}

/** Notes what the partner's record has added to the shared one. */
export function noteBorrowed(
  { borrowed }: ProgressNote,
  before: Progress | undefined,
  after: Progress,
): void {
  if (passTime(after) !== passTime(before)) borrowed.passAt = passTime(after);
  if (after.hintsShown > (before?.hintsShown ?? 0)) borrowed.hintsShown = after.hintsShown;
  if (after.solutionSeen && !before?.solutionSeen) borrowed.solutionSeen = true;
}

/** The shared record of a step, less what only the partner has done. */
export function ownProgress(step: Progress, { borrowed }: ProgressNote): Progress {
  const { id, visitedAt, starts, pass, hintsShown, solutionSeen } = step;
  const isOwnPass = pass !== undefined && pass.at > (borrowed.passAt ?? -1);
  return {
    id,
    visitedAt,
    starts,
    ...(isOwnPass && { pass, passedAt: pass.at }),
    hintsShown: hintsShown > (borrowed.hintsShown ?? 0) ? hintsShown : 0,
    solutionSeen: solutionSeen && !borrowed.solutionSeen,
  };
}

/** Passing with the partner's text makes it this member's answer too. */
export function hasPassedTogether(work: Work, step: Progress, note: ProgressNote): boolean {
  const { pass } = ownProgress(step, note);
  return !!pass?.content && pass.at > (note.ownPassAt ?? -1) && sameContent(pass.content, work.content);
}
