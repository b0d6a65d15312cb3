import type {
  RestoreChoice,
  RestoredClassroom,
  RestoreReport,
} from '../../../features/classroom/api/backup.ts';
import { CallRefusal } from '../../../features/classroom/api/call-refusal.ts';
import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import { phrase, type Phrase } from '../../../platform/i18n/message.ts';
import type { CallContext } from '../calls/call.ts';
import { restoreExam, restoreSitting } from '../exams/backup.ts';
import { explainFailure } from '../store/database.ts';
import type { SignedInTeacher } from '../store/people.ts';
import type { Line } from './format.ts';
import { BackupReader } from './read-backup.ts';
import { ClassroomRestore, nothingRestored } from './restore-classroom.ts';
import { PersonRestore } from './restore-person.ts';
import { requireSignedIn } from './signed-in.ts';
import type { Upload } from './upload.ts';
import { backupText, noteText } from './words.ts';

/** Checks the whole backup, and then adds it in short transactions, so that a lesson can go on meanwhile. */
export async function restore(
  upload: Upload,
  context: CallContext<SignedInTeacher>,
  choice?: RestoreChoice,
): Promise<RestoreReport> {
  await new BackupReader(upload.unzipped()).check();
  const reader = new BackupReader(upload.unzipped());
  const restoring = new Restoring(context, choice);
  try {
    for await (const lines of reader.batches()) restoring.takeAll(lines);
  } catch (error) {
    const problem = explainFailure(error);
    if (!(problem instanceof CallRefusal)) throw error;
    throw new CallRefusal(problem.code, phrase(backupText.stopped, { problem: problem.phrase }));
  } finally {
    restoring.finish();
  }
  const { classrooms, drafts, notes } = restoring;
  return { madeAt: reader.madeAt ?? 0, classrooms, drafts, notes };
}

/** Hands each line to the class or the person that it belongs to. */
class Restoring {
  readonly classrooms: RestoredClassroom[] = [];
  readonly drafts = nothingRestored();
  readonly notes: Phrase[] = [];
  private classroom?: ClassroomRestore;
  private person?: PersonRestore;
  private classroomsRead = 0;
  /** To be done once the transaction is over, since no page may hear of what is then rolled back. */
  private readonly announcements: (() => void)[] = [];

  constructor(
    private readonly context: CallContext<SignedInTeacher>,
    private readonly choice?: RestoreChoice,
  ) {}

  takeAll(lines: readonly Line[]): void {
    requireSignedIn(this.context);
    this.forgetErased();
    this.context.store.database.transaction(() => lines.forEach((line) => this.take(line)));
    this.announce();
  }

  finish(): void {
    this.leaveClassroom();
    this.announce();
  }

  private take(line: Line): void {
    const { store, caller } = this.context;
    switch (line.type) {
      case 'classroom':
        this.leaveClassroom();
        this.classroomsRead++;
        if (this.choice && !this.choice.classrooms.includes(this.classroomsRead - 1)) break;
        this.classroom = ClassroomRestore.begin(this.context, caller.id, line);
        if (this.classroom) this.classrooms.push(this.classroom.report);
        else this.notes.push(phrase(noteText.tooManyClassrooms, { name: line.name }));
        break;
      case 'pack':
        this.classroom?.takePack(line);
        break;
      case 'exam':
        if (this.classroom) restoreExam(this.context, line, this.classroom.report);
        break;
      case 'exam-seat':
      case 'exam-answer':
        if (this.classroom && this.person)
          restoreSitting(this.context, line, this.classroom.report.id, this.person.person.id);
        break;
      case 'learner':
        this.leavePerson();
        this.person = this.classroom?.takeLearner(line);
        break;
      case 'assignment':
        this.classroom?.takeAssignment(line);
        break;
      case 'game':
        this.classroom?.takeGame(line);
        break;
      case 'drafts': {
        this.leaveClassroom();
        if (this.choice && !this.choice.drafts) break;
        const quota = CLASSROOM_LIMITS.quotaBytes.teacher;
        const teacher = { id: caller.id, quota, noRoom: phrase(noteText.noRoomForDrafts) };
        this.person = new PersonRestore(store, teacher, this.drafts);
        break;
      }
      case 'end':
        break;
      default:
        this.person?.take(line);
    }
  }

  /** The teacher may have erased the class or the learner since the last transaction. */
  private forgetErased(): void {
    const { store, caller } = this.context;
    if (!this.classroom) return;
    const { id } = this.classroom.report;
    if (!store.classrooms.belongsTo(id, caller.id)) this.leaveClassroom();
    if (this.person && store.learners.get(this.person.person.id)?.classroomId !== id) this.person = undefined;
  }

  private leavePerson(): void {
    const { store, live } = this.context;
    const personId = this.person?.person.id;
    this.person = undefined;
    if (personId === undefined) return;
    this.announcements.push(() => {
      const cursor = store.changes.cursorAt(store.recordsOf(personId).changeRange.last);
      live.sendTo(personId, { type: 'records', personId, cursor });
    });
  }

  private leaveClassroom(): void {
    const { store, live, marker, caller } = this.context;
    const id = this.classroom?.report.id;
    this.leavePerson();
    this.classroom = undefined;
    if (id === undefined) return;
    this.announcements.push(() => {
      if (!store.classrooms.belongsTo(id, caller.id)) return;
      live.room(id).rosterChanged();
      marker.markClassroom(id);
    });
  }

  private announce(): void {
    for (const announcement of this.announcements.splice(0)) announcement();
  }
}
