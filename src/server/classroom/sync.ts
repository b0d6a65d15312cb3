import { CLASSROOM_LIMITS } from '../../features/classroom/api/limits.ts';
import type { SentWork, SyncReply, SyncRequest } from '../../features/classroom/api/sync.ts';
import { mostValuableFirst, versionsByWork } from '../../platform/storage/history.ts';
import { STORAGE_LIMITS } from '../../platform/storage/limits.ts';
import { addsProgress, mergeProgress } from '../../platform/storage/merge-progress.ts';
import { versionsMissingFrom } from '../../platform/storage/merge-work.ts';
import { Changes } from '../../platform/storage/tables.ts';
import { sameContent, type Progress, type Version, type Work } from '../../platform/storage/work.ts';
import { joinSentWork } from './join-sent-work.ts';
import { stepsOf } from './marking/cells.ts';
import type { ClassStore } from './store/class-store.ts';
import type { SignedIn } from './store/people.ts';
import type { PersonRecords } from './store/records.ts';

/** Works out what one request changes in one person's records. */
class Upload {
  readonly changes = new Changes();
  /** Records that the browser has as they are, and need not be told of. */
  readonly known = new Set<object>();
  /** Works that now differ from what the browser sent. */
  readonly corrected: Work[] = [];
  readonly conflicts: string[] = [];
  /** The steps that now have another answer. */
  readonly answered: string[] = [];

  constructor(
    private readonly records: PersonRecords,
    request: SyncRequest,
    private readonly now: number,
  ) {
    const histories = versionsByWork(request.versions);
    const setAside = request.works.flatMap(
      (sent) => this.takeWork(onServerClock(sent, request.now, now), histories.get(sent.work.id) ?? []) ?? [],
    );
    for (const version of request.versions) this.known.add(version);
    for (const [workId, versions] of versionsByWork([...request.versions, ...setAside]))
      this.takeVersions(workId, versions);
    for (const step of request.progress) this.takeProgress(step);
  }

  /** Gives the text that lost, if one must be kept. */
  private takeWork(sent: SentWork, sentVersions: readonly Version[]): Version | undefined {
    const { id } = sent.work;
    const here = this.records.work(id);
    // Histories matter only to a conflict, and reading one at each keystroke would be most of the work.
    const followsOurs = sent.base === this.records.fingerprintOf(id);
    const { work, setAside, isConflict } = here
      ? joinSentWork(
          { work: here, versions: followsOurs ? [] : this.records.versionsOf(id) },
          sent,
          sentVersions,
          this.now,
        )
      : { work: sent.work, setAside: undefined, isConflict: false };
    if (!here || !looksTheSame(here, work)) this.changes.works.push(work);
    if (!here || !sameContent(here.content, work.content)) this.answered.push(...stepsOf([id]));
    if (!looksTheSame(sent.work, work)) this.corrected.push(work);
    if (isConflict) this.conflicts.push(id);
    this.known.add(work);
    return setAside;
  }

  private takeVersions(workId: string, versions: readonly Version[]): void {
    const history = this.records.versionsOf(workId);
    const added = versionsMissingFrom(history, versions);
    const tooMany = mostValuableFirst([...history, ...added]).slice(STORAGE_LIMITS.versionsPerWork);
    this.changes.versions.push(...added.filter((version) => !tooMany.includes(version)));
    this.changes.droppedVersions.push(...history.filter((version) => tooMany.includes(version)));
  }

  private takeProgress(step: Progress): void {
    const here = this.records.progressOf(step.id);
    if (here && !addsProgress(here, step)) return;
    const merged = here ? mergeProgress(here, step) : step;
    this.changes.progress.push(merged);
    if (this.bringsAnswer(merged, here)) this.answered.push(step.id);
    if (!addsProgress(step, merged)) this.known.add(merged);
  }

  /** The text of a pass is marked too, and may be one that the server has not seen. */
  private bringsAnswer({ id, pass }: Progress, before: Progress | undefined): boolean {
    if (!pass?.content || pass === before?.pass) return false;
    const { content } = pass;
    const seen = [before?.pass?.content, this.records.work(`lesson/${id}`)?.content];
    return !seen.some((other) => other && sameContent(other, content));
  }
}

/** School computers often have the wrong date, and one of them must not win every conflict. */
function onServerClock(sent: SentWork, browserNow: number, now: number): SentWork {
  const updatedAt = Math.max(0, now - Math.max(0, browserNow - sent.work.updatedAt));
  return { ...sent, work: { ...sent.work, updatedAt } };
}

function looksTheSame(first: Work, second: Work): boolean {
  return (
    first.name === second.name &&
    first.removedAt === second.removedAt &&
    sameContent(first.content, second.content)
  );
}

/** Stores what a browser sent, in one transaction, and finds what it has not got yet. */
export function sync(
  store: ClassStore,
  person: SignedIn,
  request: SyncRequest,
): { reply: SyncReply; changes: Changes; answered: readonly string[] } {
  const records = store.recordsOf(person.id);
  const { first } = records.changeRange;
  const since = request.cursor === undefined ? first : store.changes.changeAt(request.cursor);
  if (since === undefined || since < first)
    return { reply: { startOver: true }, changes: new Changes(), answered: [] };

  const { changes, known, corrected, conflicts, answered } = new Upload(records, request, Date.now());
  const knownChanges = new Set<number>();
  if (!changes.isEmpty) {
    const numbers = records.write(changes, CLASSROOM_LIMITS.quotaBytes[person.role]);
    for (const [record, change] of numbers) if (known.has(record)) knownChanges.add(change);
    store.people.setLocale(person.id, request.locale);
  }
  const { change, works, ...rest } = records.changedAfter(since, knownChanges);
  const sentIds = new Set(request.works.map(({ work }) => work.id));
  const cursor = store.changes.cursorAt(change);
  return {
    reply: {
      ...rest,
      works: [...corrected, ...works.filter(({ id }) => !sentIds.has(id))],
      cursor,
      conflicts,
      now: Date.now(),
    },
    changes,
    answered,
  };
}
