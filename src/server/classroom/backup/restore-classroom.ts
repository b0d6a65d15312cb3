import { RESTORED_KINDS } from '../../../features/classroom/api/backup.ts';
import type { Restored, RestoredClassroom, RestoredCounts } from '../../../features/classroom/api/backup.ts';
import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import type { Named } from '../../../features/classroom/api/model.ts';
import { nameKey } from '../../../features/classroom/api/names.ts';
import { plainTitle } from '../../../features/classroom/marking/describe.ts';
import { packFilesFrom } from '../../../packs/pack-file.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { UserError } from '../../../platform/i18n/user-error.ts';
import { randomId } from '../../../platform/storage/work.ts';
import { restoreAssignment } from '../assignments/backup.ts';
import type { Services } from '../calls/call.ts';
import { foundPack } from '../pack-finder.ts';
import { sha256 } from '../secrets.ts';
import { restoreGame } from '../shelf/backup.ts';
import type { Learner } from '../store/learners.ts';
import type { LineOf } from './format.ts';
import { PersonRestore } from './restore-person.ts';
import { noteText } from './words.ts';

export function nothingRestored(): Restored {
  return { counts: Object.fromEntries(RESTORED_KINDS.map((kind) => [kind, 0])) as RestoredCounts, notes: [] };
}

/** The ids that a backup's class or learner may have here: its own or, where that is someone else's, one that the next restore finds again. */
function idsFor(savedId: string, ownerId: string): string[] {
  return [savedId, sha256(`${ownerId} ${savedId}`).slice(0, 16)];
}

/** Which of a teacher's classes, or of a class's learners, is the backup's. */
export function findSaved<Item extends Named>(
  items: readonly Item[],
  savedId: string,
  ownerId: string,
): Item | undefined {
  const ids = idsFor(savedId, ownerId);
  return items.find(({ id }) => ids.includes(id));
}

/** The name, with a number if need be. */
function freeName(wanted: string, others: readonly Named[]): string {
  const taken = new Set(others.map(({ name }) => nameKey(name)));
  let name = wanted;
  for (let number = 2; taken.has(nameKey(name)); number++) {
    const ending = ` (${number})`;
    name =
      [...wanted]
        .slice(0, CLASSROOM_LIMITS.nameLength - ending.length)
        .join('')
        .trim() + ending;
  }
  return name;
}

/** Gives one class of a teacher's the packs and learners that it lacks. What it has stays as it is. */
export class ClassroomRestore {
  private constructor(
    private readonly services: Services,
    readonly report: RestoredClassroom,
  ) {}

  /** Finds or makes the class. Gives nothing when the teacher may have no more. */
  static begin(
    services: Services,
    teacherId: string,
    saved: LineOf<'classroom'>,
  ): ClassroomRestore | undefined {
    const { classrooms, grades } = services.store;
    const own = classrooms.ofTeacher(teacherId);
    const ids = idsFor(saved.id, teacherId);
    const here = findSaved(own, saved.id, teacherId);
    if (!here && own.length >= CLASSROOM_LIMITS.classroomsPerTeacher) return undefined;
    const id = here?.id ?? ids.find((other) => !classrooms.get(other)) ?? randomId();
    const name = here?.name ?? freeName(saved.name, own);
    const report = { ...nothingRestored(), id, name, isNew: !here, learners: [], packs: [] };
    if (!here) {
      classrooms.add(teacherId, name, id, saved.code);
      if (name !== saved.name) report.notes.push(phrase(noteText.renamed, { old: saved.name, name }));
    }
    if (saved.scale && !grades.scaleOf(id)) grades.setScale(id, saved.scale);
    const code = classrooms.get(id)?.code ?? '';
    if (code !== saved.code) report.notes.push(phrase(noteText.otherCode, { code }));
    return new ClassroomRestore(services, report);
  }

  takePack({ id, files }: LineOf<'pack'>): void {
    const { store, packs } = this.services;
    const given = store.givenPacks.of(this.report.id).find(({ cover }) => cover.id === id);
    if (given && !files) return;
    try {
      const found = files ? foundPack(packFilesFrom(files)) : packs.find(id);
      if (found?.cover.id !== id) return void this.report.notes.push(phrase(noteText.noPack, { id }));
      if (given && given.cover.version >= found.cover.version) return;
      store.givenPacks.give(this.report.id, found.cover, files && found.files);
      const { title } = found.cover;
      const message = {
        ro: plainTitle('ro', title),
        en: plainTitle('en', title),
        fr: plainTitle('fr', title),
      };
      this.report.packs.push({ message });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.report.notes.push(phrase(noteText.packRefused, { id, problem: error.phrase }));
    }
  }

  /** Gives nothing when the class has no room for them. */
  takeLearner(saved: LineOf<'learner'>): PersonRestore | undefined {
    const { store } = this.services;
    const { notes } = this.report;
    const classmates = store.learners.of(this.report.id);
    const ids = idsFor(saved.id, this.report.id);
    const here = findSaved(classmates, saved.id, this.report.id);
    if (!here && classmates.length >= CLASSROOM_LIMITS.learnersPerClassroom)
      return void notes.push(phrase(noteText.classroomFull, { name: saved.name }));
    const { id, name, secret, isRemoved } = here ?? this.add(saved, ids, classmates);
    if (secret !== saved.secret) notes.push(phrase(noteText.otherSecret, { name }));
    if (isRemoved && !(here && saved.isRemoved)) notes.push(phrase(noteText.staysRemoved, { name }));
    const person = {
      id,
      quota: CLASSROOM_LIMITS.quotaBytes.learner,
      noRoom: phrase(noteText.noRoom, { name }),
    };
    return new PersonRestore(store, person, this.report);
  }

  takeAssignment(saved: LineOf<'assignment'>): void {
    const { store } = this.services;
    const classmates = store.learners.of(this.report.id);
    const learnerIds = saved.learnerIds?.flatMap((id) => findSaved(classmates, id, this.report.id)?.id ?? []);
    restoreAssignment(store, { ...saved, learnerIds }, this.report);
  }

  /** It is left out with an author for whom the class had no room. */
  takeGame(saved: LineOf<'game'>): void {
    const { store } = this.services;
    const classmates = store.learners.of(this.report.id);
    const authors = saved.authorIds.flatMap((id) => findSaved(classmates, id, this.report.id) ?? []);
    if (authors.length === saved.authorIds.length) restoreGame(store, saved, authors, this.report);
  }

  private add(saved: LineOf<'learner'>, ids: readonly string[], classmates: readonly Learner[]): Learner {
    const { database, learners, people } = this.services.store;
    const id = ids.find((other) => !database.get('SELECT 1 FROM people WHERE id = ?', other)) ?? randomId();
    const namesakes = saved.isRemoved ? [] : classmates.filter(({ isRemoved }) => !isRemoved);
    const name = freeName(saved.name, namesakes);
    learners.add(this.report.id, name, id, saved.secret);
    people.setLocale(id, saved.locale);
    database.run(
      'UPDATE learners SET is_removed = ?, last_seen_at = ?, advanced_at = ? WHERE id = ?',
      Number(saved.isRemoved),
      saved.lastSeenAt ?? null,
      saved.advancedAt ?? null,
      id,
    );
    this.report.learners.push(name);
    if (name !== saved.name) this.report.notes.push(phrase(noteText.renamed, { old: saved.name, name }));
    return learners.get(id) as Learner;
  }
}
