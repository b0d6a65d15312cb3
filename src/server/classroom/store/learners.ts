import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import type { HelpRequest, ListedLearner } from '../../../features/classroom/api/model.ts';
import { nameKey } from '../../../features/classroom/api/names.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { newSecret } from '../secrets.ts';
import { rosterText } from '../words/roster.ts';
import type { Database } from './database.ts';
import type { People } from './people.ts';

export interface Learner extends ListedLearner {
  readonly classroomId: string;
  readonly lastSeenAt?: number;
  readonly advancedAt?: number;
  readonly help?: HelpRequest;
}

interface Row extends Omit<Learner, 'isRemoved' | 'lastSeenAt' | 'advancedAt' | 'help'> {
  isRemoved: number;
  lastSeenAt: number | null;
  advancedAt: number | null;
  help: string | null;
}

const SELECT = `SELECT id, name, secret, bytes AS bytesUsed, classroom_id AS classroomId, is_removed AS isRemoved,
  last_seen_at AS lastSeenAt, advanced_at AS advancedAt, help FROM learners JOIN people USING (id)`;

function learnerOf({ isRemoved, lastSeenAt, advancedAt, help, ...rest }: Row): Learner {
  return {
    ...rest,
    isRemoved: isRemoved === 1,
    lastSeenAt: lastSeenAt ?? undefined,
    advancedAt: advancedAt ?? undefined,
    help: help === null ? undefined : (JSON.parse(help) as HelpRequest),
  };
}

/** A secret is kept as it is, since the teacher prints it again whenever a card is lost. */
export class Learners {
  constructor(
    private readonly database: Database,
    private readonly people: People,
  ) {}

  get(id: string): Learner | undefined {
    const row = this.database.get<Row>(`${SELECT} WHERE id = ?`, id);
    return row && learnerOf(row);
  }

  /** In the order of the teacher's list, removed ones too. */
  of(classroomId: string): Learner[] {
    return this.database
      .all<Row>(`${SELECT} WHERE classroom_id = ? ORDER BY learners.rowid`, classroomId)
      .map(learnerOf);
  }

  presentIn(classroomId: string): Learner[] {
    return this.of(classroomId).filter(({ isRemoved }) => !isRemoved);
  }

  /** Passes over the names that the class has. */
  addAll(classroomId: string, names: readonly string[]): void {
    this.database.transaction(() => {
      const taken = new Set(this.presentIn(classroomId).map(({ name }) => nameKey(name)));
      for (const name of names) {
        if (!taken.has(nameKey(name))) this.add(classroomId, name);
        taken.add(nameKey(name));
      }
    });
  }

  /** Only inside a transaction. */
  add(classroomId: string, name: string, id?: string, secret = newSecret()): string {
    const most = CLASSROOM_LIMITS.learnersPerClassroom;
    const isFull = this.database.get(
      'SELECT 1 FROM learners WHERE classroom_id = ? LIMIT 1 OFFSET ?',
      classroomId,
      most - 1,
    );
    if (isFull) throw refusal(rosterText.tooManyLearners, { count: most });
    const personId = this.people.add(name, id);
    this.database.run(
      'INSERT INTO learners (id, classroom_id, secret) VALUES (?, ?, ?)',
      personId,
      classroomId,
      secret,
    );
    return personId;
  }

  rename(learner: Learner, name: string): void {
    this.requireFreeName(learner, name);
    this.people.rename(learner.id, name);
  }

  resetSecret(id: string): void {
    this.database.transaction(() => {
      this.database.run('UPDATE learners SET secret = ? WHERE id = ?', newSecret(), id);
      this.people.signOutEverywhere(id);
    });
  }

  remove(id: string): void {
    this.database.transaction(() => {
      this.database.run('UPDATE learners SET is_removed = 1, help = NULL WHERE id = ?', id);
      this.people.signOutEverywhere(id);
    });
  }

  restore(learner: Learner): void {
    this.requireFreeName(learner, learner.name);
    this.database.run('UPDATE learners SET is_removed = 0 WHERE id = ?', learner.id);
  }

  noteSeen(id: string): void {
    this.database.run('UPDATE learners SET last_seen_at = ? WHERE id = ?', Date.now(), id);
  }

  noteAdvance(id: string): void {
    this.database.run('UPDATE learners SET advanced_at = ? WHERE id = ?', Date.now(), id);
  }

  setHelp(id: string, help: HelpRequest | undefined): void {
    this.database.run('UPDATE learners SET help = ? WHERE id = ?', help ? JSON.stringify(help) : null, id);
  }

  /** Learners find themselves by name, so no two may share one. */
  private requireFreeName({ id, classroomId }: Learner, name: string): void {
    const isTaken = this.presentIn(classroomId).some(
      (other) => other.id !== id && nameKey(other.name) === nameKey(name),
    );
    if (isTaken) throw refusal(rosterText.nameTaken, { name });
  }
}
