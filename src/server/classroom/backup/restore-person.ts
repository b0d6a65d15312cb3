import type { Restored, RestoredCounts } from '../../../features/classroom/api/backup.ts';
import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import type { Comment } from '../../../features/classroom/api/model.ts';
import type { Phrase } from '../../../platform/i18n/message.ts';
import { isSafeIn } from '../../../platform/storage/history.ts';
import { addsProgress, mergeProgress } from '../../../platform/storage/merge-progress.ts';
import { versionOf } from '../../../platform/storage/merge-work.ts';
import { Changes } from '../../../platform/storage/tables.ts';
import { sameContent, type Progress, type Version, type Work } from '../../../platform/storage/work.ts';
import { restoreGradeLine } from '../grades/backup.ts';
import type { ClassStore } from '../store/class-store.ts';
import type { PersonRecords } from '../store/records.ts';
import type { LineOf, PersonLine } from './format.ts';

interface RestoredPerson {
  readonly id: string;
  readonly quota: number;
  /** What the report says when something of theirs does not fit. */
  readonly noRoom: Phrase;
}

/** A mark that the marker takes for out of date, whatever the answer is. */
const UNMARKED = { checks: '', judged: [], state: 'unchecked', repeats: 0, mostPassed: 0 } as const;

/** Adds a backup's lines to one person's records. It removes nothing, not even to make room. */
export class PersonRestore {
  private readonly records: PersonRecords;
  private readonly counts: RestoredCounts;

  constructor(
    private readonly store: ClassStore,
    readonly person: RestoredPerson,
    private readonly report: Restored,
  ) {
    this.records = store.recordsOf(person.id);
    this.counts = report.counts;
  }

  take(line: PersonLine): void {
    switch (line.type) {
      case 'work':
        return this.takeWork(line.record);
      case 'version':
        return this.takeVersion(line.record);
      case 'progress':
        return this.takeProgress(line.record);
      case 'run':
        return this.takeRun(line);
      case 'comment':
        return this.takeComment(line.record);
      case 'answered':
        return this.takeAnswerTime(line);
      case 'mark':
        return this.takeMark(line);
      case 'teacher-mark':
      case 'sheet':
        return restoreGradeLine(this.store, this.person.id, line, this.counts);
    }
  }

  private takeWork(saved: Work): void {
    const here = this.records.work(saved.id);
    if (!here) return this.write({ works: [saved] });
    const differs = !sameContent(here.content, saved.content);
    // The clock alone is not believed: a server may have had the wrong date, then or now.
    const isLater = differs && saved.updatedAt > here.updatedAt && saved.revision > here.revision;
    const [winner, loser] = isLater ? [saved, here] : [here, saved];
    const { name, renamedAt } = (saved.renamedAt ?? -1) > (here.renamedAt ?? -1) ? saved : here;
    this.write({
      works: isLater || name !== here.name ? [{ ...winner, name, renamedAt }] : [],
      versions: differs ? this.setAside(loser) : [],
    });
  }

  /** The version that keeps a text, unless its history has one. */
  private setAside(work: Work): Version[] {
    const history = this.records.versionsOf(work.id);
    const version = versionOf(work, history, Date.now());
    return isSafeIn(history, work.content) || this.records.hasVersion(version) ? [] : [version];
  }

  private takeVersion(version: Version): void {
    const hasWork = this.records.fingerprintOf(version.workId) !== undefined;
    if (hasWork && !this.records.hasVersion(version)) this.write({ versions: [version] });
  }

  private takeProgress(saved: Progress): void {
    const here = this.records.progressOf(saved.id);
    if (!here) this.write({ progress: [saved] });
    else if (addsProgress(here, saved)) this.write({ progress: [mergeProgress(here, saved)] });
  }

  private takeRun({ workId, record }: LineOf<'run'>): void {
    if (record.at <= (this.records.runOf(workId)?.at ?? -1)) return;
    if (!this.hasRoomFor([record])) return;
    this.records.keepRun(workId, record, this.person.quota);
    this.counts.runs++;
  }

  private takeComment(comment: Comment): void {
    const { comments } = this.store;
    const ids = comments.idsOf(this.person.id);
    if (ids.includes(comment.id)) return;
    if (ids.length >= CLASSROOM_LIMITS.commentsPerLearner) return this.noteNoRoom();
    comments.add(this.person.id, comment);
    this.counts.comments++;
  }

  private takeAnswerTime({ id, at }: LineOf<'answered'>): void {
    const { answerTimes } = this.store;
    if (this.hasOpened(id) && at > (answerTimes.get(this.person.id, id) ?? -1))
      answerTimes.put(this.person.id, id, at);
  }

  private hasOpened(stepId: string): boolean {
    return this.records.fingerprintOf(`lesson/${stepId}`) !== undefined || !!this.records.progressOf(stepId);
  }

  private takeMark({ id, ...saved }: LineOf<'mark'>): void {
    const here = this.store.marks.get(this.person.id, id);
    const mostPassed = Math.max(here?.mostPassed ?? 0, saved.mostPassed);
    const isEarlier = (saved.passedAt ?? Infinity) < (here?.passedAt ?? Infinity);
    if (!isEarlier && mostPassed === (here?.mostPassed ?? 0)) return;
    if (!this.hasOpened(id)) return;
    const passedAt = isEarlier ? saved.passedAt : here?.passedAt;
    this.store.marks.put(this.person.id, id, { ...(here ?? UNMARKED), mostPassed, passedAt });
    this.counts.marks++;
  }

  private write(records: Partial<Pick<Changes, 'works' | 'versions' | 'progress'>>): void {
    const changes = Object.assign(new Changes(), records);
    const { works, versions, progress } = changes;
    if (changes.isEmpty || !this.hasRoomFor([...works, ...versions, ...progress])) return;
    this.records.write(changes, this.person.quota);
    this.counts.works += works.length;
    this.counts.versions += versions.length;
    this.counts.progress += progress.length;
  }

  private hasRoomFor(records: readonly object[]): boolean {
    const hasRoom = this.records.hasRoomFor(records, this.person.quota);
    if (!hasRoom) this.noteNoRoom();
    return hasRoom;
  }

  private noteNoRoom(): void {
    if (!this.report.notes.includes(this.person.noRoom)) this.report.notes.push(this.person.noRoom);
  }
}
