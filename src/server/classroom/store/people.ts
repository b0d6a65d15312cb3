import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import type { Locale } from '../../../platform/i18n/locale.ts';
import { randomId } from '../../../platform/storage/work.ts';
import { newKey, sha256 } from '../secrets.ts';
import type { ChangeLog } from './change-log.ts';
import type { Database } from './database.ts';

interface SignedInPerson {
  readonly id: string;
  readonly name: string;
  readonly tokenHash: string;
}

export interface SignedInLearner extends SignedInPerson {
  readonly role: 'learner';
  readonly classroomId: string;
}

export interface SignedInTeacher extends SignedInPerson {
  readonly role: 'teacher';
  readonly isOwner: boolean;
}

export type SignedIn = SignedInLearner | SignedInTeacher;

export function areClassmates(first: SignedIn, second: SignedIn): boolean {
  return (
    first.role === 'learner' &&
    second.role === 'learner' &&
    first.id !== second.id &&
    first.classroomId === second.classroomId
  );
}

interface TokenRow {
  id: string;
  name: string;
  usedAt: number;
  classroomId: string | null;
  isOwner: number | null;
}

const DAY_MS = 86_400_000;

/** What learners and teachers have in common: a name, and sign-ins. */
export class People {
  constructor(
    private readonly database: Database,
    private readonly changes: ChangeLog,
  ) {}

  /** Only inside a transaction. */
  add(name: string, id = randomId()): string {
    const change = this.changes.next();
    this.database.run(
      'INSERT INTO people (id, name, first_change, last_change) VALUES (?, ?, ?, ?)',
      id,
      name,
      change,
      change,
    );
    return id;
  }

  rename(id: string, name: string): void {
    this.database.run('UPDATE people SET name = ? WHERE id = ?', name, id);
  }

  localeOf(id: string): Locale {
    return (
      this.database.get<{ locale: Locale }>('SELECT locale FROM people WHERE id = ?', id)?.locale ?? 'en'
    );
  }

  setLocale(id: string, locale: Locale): void {
    if (this.localeOf(id) !== locale)
      this.database.run('UPDATE people SET locale = ? WHERE id = ?', locale, id);
  }

  /** With all that is theirs. */
  erase(id: string): void {
    this.database.run('DELETE FROM people WHERE id = ?', id);
  }

  /** Gives the token. Only its hash is kept. */
  signIn(id: string): string {
    const token = newKey();
    this.database.transaction(() => {
      this.database.run(
        'INSERT INTO tokens (hash, person_id, used_at) VALUES (?, ?, ?)',
        sha256(token),
        id,
        Date.now(),
      );
      this.database.run(
        `DELETE FROM tokens WHERE hash IN
          (SELECT hash FROM tokens WHERE person_id = ? ORDER BY used_at DESC, rowid DESC LIMIT -1 OFFSET ?)`,
        id,
        CLASSROOM_LIMITS.signInsPerPerson,
      );
    });
    return token;
  }

  signOut(tokenHash: string): void {
    this.database.run('DELETE FROM tokens WHERE hash = ?', tokenHash);
  }

  signOutEverywhere(id: string, exceptHash = ''): void {
    this.database.run('DELETE FROM tokens WHERE person_id = ? AND hash != ?', id, exceptHash);
  }

  holderOf(tokenHash: string): SignedIn | undefined {
    const row = this.database.get<TokenRow>(
      `SELECT people.id, name, used_at AS usedAt, classroom_id AS classroomId, is_owner AS isOwner
        FROM tokens JOIN people ON people.id = person_id
        LEFT JOIN learners ON learners.id = person_id LEFT JOIN teachers ON teachers.id = person_id
        WHERE hash = ? AND NOT coalesce(is_removed, 0)`,
      tokenHash,
    );
    if (!row || Date.now() - row.usedAt > CLASSROOM_LIMITS.signInIdleMs) return undefined;
    if (Date.now() - row.usedAt > DAY_MS) this.noteUse(tokenHash);
    const person = { id: row.id, name: row.name, tokenHash };
    return row.classroomId === null
      ? { ...person, role: 'teacher', isOwner: row.isOwner === 1 }
      : { ...person, role: 'learner', classroomId: row.classroomId };
  }

  private noteUse(tokenHash: string): void {
    try {
      this.database.run('UPDATE tokens SET used_at = ? WHERE hash = ?', Date.now(), tokenHash);
    } catch {
      // On a full disk a teacher must still be able to come in and download a backup.
    }
  }
}
