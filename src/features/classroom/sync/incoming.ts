/** Takes in the server's reply. Nothing that is unsent here is ever replaced. */
import { versionsByWork } from '../../../platform/storage/history.ts';
import { addsProgress, mergeProgress } from '../../../platform/storage/merge-progress.ts';
import { versionsMissingFrom } from '../../../platform/storage/merge-work.ts';
import { isKeptValuesId, portable, sameContent } from '../../../platform/storage/work.ts';
import type { Progress, Version, Work } from '../../../platform/storage/work.ts';
import type { Synced } from '../api/sync.ts';
import { transact, travels, type Account, type Transaction } from './account.ts';
import { CONFLICTS_NOTE, isSameSummary, isUnsent, progressChecksum, summaryOf } from './notes.ts';
import type { Batch, Item } from './outgoing.ts';
import { answerTo, chooseShown, noteBorrowed, passTime } from './pair.ts';

/** Gives false when another tab has taken in a reply meanwhile. This one may be the older, so it counts as lost. */
export function takeReply(account: Account, batch: Batch, reply: Synced): Promise<boolean> {
  return transact(account, async (transaction) => {
    const note = await transaction.notes.account();
    if (note.replies !== batch.account.replies) return false;
    note.replies++;
    note.cursor = reply.cursor;
    note.hasArrived ||= !reply.hasMore;

    const sentSteps = byId(
      batch.items.flatMap(({ progress }) => progress ?? []),
      ({ step }) => step.id,
    );
    const steps = byId(account.only ? [] : reply.progress, ({ id }) => id);
    for (const id of new Set([...sentSteps.keys(), ...steps.keys()]))
      await takeProgress(transaction, id, sentSteps.get(id), steps.get(id));

    const sentWorks = byId(
      batch.items.flatMap(({ work }) => work?.work ?? []),
      ({ id }) => id,
    );
    const works = byId(
      reply.works.map((work) => onLocalClock(work, reply.now)),
      ({ id }) => id,
    );
    const sentVersions = versionsByWork(batch.items.flatMap(({ version }) => version ?? []));
    const versions = versionsByWork(reply.versions);
    const conflicts = new Set(reply.conflicts);
    // A pass may change which of a pair's two answers is further along.
    const answers = transaction.partner ? [...steps.keys()].map(answerTo) : [];
    const ids = [
      ...sentWorks.keys(),
      ...works.keys(),
      ...sentVersions.keys(),
      ...versions.keys(),
      ...answers,
    ];
    for (const id of new Set(ids.filter((one) => travels(account, one)))) {
      const local = await transaction.reader.work(id);
      const added = await takeVersions(transaction, id, sentVersions.get(id), versions.get(id));
      // The reply that named a conflict may have been lost, or have gone to the other computer.
      const isOurs = ({ content }: Version): boolean => !!local && sameContent(content, local.content);
      if (
        added.some((one) => one.reason === 'import' && (sentWorks.has(id) || (works.has(id) && isOurs(one))))
      )
        conflicts.add(id);
      await takeWork(transaction, id, local, sentWorks.get(id), works.get(id));
    }
    // Of two sets of kept values the later stands, and a learner has nothing to choose.
    const toTell = [...conflicts].filter((id) => !isKeptValuesId(id));
    if (toTell.length > 0) {
      const untold = (await transaction.reader.note<string[]>(CONFLICTS_NOTE)) ?? [];
      transaction.changes.notes.set(CONFLICTS_NOTE, [...new Set([...untold, ...toTell])]);
    }
    return true;
  });
}

/** After `startOver`: nothing is known to be on the server any more. */
export function forgetServer(account: Account): Promise<void> {
  return transact(account, async ({ reader, notes }) => {
    const note = await notes.account();
    note.replies++;
    note.cursor = undefined;
    for (const { id } of await reader.works())
      Object.assign(await notes.work(id), { server: undefined, versionIds: [] });
    for (const { id } of await reader.progress()) (await notes.progress(id)).settled = undefined;
  });
}

async function takeWork(
  { changes, notes, partner }: Transaction,
  id: string,
  local: Work | undefined,
  sent: Work | undefined,
  received: Work | undefined,
): Promise<void> {
  const note = await notes.work(id);
  const here = local && summaryOf(local);
  const theirs = received ?? sent;
  const hasChanged = !!here && (sent ? !isSameSummary(here, summaryOf(sent)) : isUnsent(here, note));
  if (theirs) {
    const server = summaryOf(theirs);
    const isOurText = [here?.fingerprint, ...note.unconfirmed].includes(server.fingerprint);
    if (hasChanged && !isOurText && server.fingerprint !== note.server?.fingerprint) {
      note.isBehind = true;
      return;
    }
    if (partner) {
      const isSentText = note.unconfirmed.includes(server.fingerprint);
      if (server.fingerprint !== note.server?.fingerprint) note.mustKeepOwn = !isSentText;
      note.own = theirs;
    }
    note.server = server;
    note.isBehind = false;
    // What follows it in the list was sent later, by another tab.
    if (sent)
      note.unconfirmed = note.unconfirmed.slice(note.unconfirmed.indexOf(summaryOf(sent).fingerprint) + 1);
  }

  let shown = hasChanged ? local : theirs;
  if (partner) {
    const other = await partner.work(id);
    const owed = [...(hasChanged ? [note] : []), ...(here && isUnsent(here, other) ? [other] : [])];
    shown = await chooseShown(id, local, [notes, partner], owed);
  }
  if (!shown || isSameSummary(summaryOf(shown), here)) return;
  // An open editor must go on knowing its own save, and must not take another computer's for another tab's.
  const savedBy = local && sameContent(local.content, shown.content) ? local.savedBy : undefined;
  const { removedAt } = shown;
  changes.works.push({
    ...portable(shown),
    ...(savedBy && { savedBy }),
    ...(removedAt !== undefined && { removedAt }),
  });
}

/** Gives those that are new here. */
async function takeVersions(
  { reader, changes, notes, partner }: Transaction,
  workId: string,
  sent: readonly Version[] = [],
  received: readonly Version[] = [],
): Promise<Version[]> {
  if (sent.length + received.length === 0) return [];
  const history = await reader.versionsOf(workId);
  const added = versionsMissingFrom(history, received);
  changes.versions.push(...added);
  const idsOf = (versions: readonly Version[]): string[] => versions.map(({ id }) => id);
  const stillHere = (ids: readonly string[]): string[] =>
    idsOf([...history, ...added]).filter((id) => ids.includes(id));
  const note = await notes.work(workId);
  note.versionIds = stillHere([...note.versionIds, ...idsOf(sent), ...idsOf(received)]);
  const other = await partner?.work(workId);
  if (other) other.borrowedVersionIds = stillHere([...other.borrowedVersionIds, ...idsOf(added)]);
  return added;
}

async function takeProgress(
  { reader, changes, notes, partner }: Transaction,
  id: string,
  sent: Item['progress'],
  received: Progress | undefined,
): Promise<void> {
  const note = await notes.progress(id);
  if (sent) note.settled = sent.checksum;
  const theirs = received ?? sent?.step;
  const passAt = theirs?.pass?.holds === false ? undefined : passTime(theirs);
  if (passAt !== undefined) note.ownPassAt = Math.max(passAt, note.ownPassAt ?? 0);

  const local = await reader.progressOf(id);
  if (!received || (local && !addsProgress(local, received))) return;
  const merged = local ? mergeProgress(local, received) : received;
  changes.progress.push(merged);
  const other = await partner?.progress(id);
  if (other) noteBorrowed(other, local, merged);
  for (const one of other ? [note, other] : [note])
    if (!local || one.settled === progressChecksum(local)) one.settled = progressChecksum(merged);
}

/** A work is as old here as it is on the server, whatever this computer's clock says. */
function onLocalClock(work: Work, serverNow: number): Work {
  return { ...work, updatedAt: Math.max(0, work.updatedAt + Date.now() - serverNow) };
}

function byId<Value>(values: readonly Value[], idOf: (value: Value) => string): Map<string, Value> {
  return new Map(values.map((value) => [idOf(value), value]));
}
