import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import type { Named, Teacher } from '../../../features/classroom/api/model.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { newKey, sha256 } from '../secrets.ts';
import { rosterText } from '../words/roster.ts';
import type { Database } from './database.ts';
import type { People } from './people.ts';

const KEY_PATTERN = /^[0-9a-f]{40}$/;

/** The owner's key is printed at each start, so it has a file of its own. The database holds only hashes of keys. */
export class Teachers {
  readonly ownerId: string;
  private currentOwnerKey: string;

  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly keyFile: string,
  ) {
    const stored = existsSync(keyFile) ? readFileSync(keyFile, 'utf8').trim() : '';
    this.currentOwnerKey = KEY_PATTERN.test(stored) ? stored : newKey();
    const owner = database.get<{ id: string }>('SELECT id FROM teachers WHERE is_owner');
    this.ownerId = owner?.id ?? this.add('', this.currentOwnerKey, true);
    if (stored !== this.currentOwnerKey || this.withKey(stored)?.id !== this.ownerId)
      this.replaceKey(this.ownerId, '', this.currentOwnerKey);
  }

  get ownerKey(): string {
    return this.currentOwnerKey;
  }

  withKey(key: string): Teacher | undefined {
    const row = this.database.get<Named>(
      'SELECT id, name FROM teachers JOIN people USING (id) WHERE key_hash = ?',
      sha256(key),
    );
    return row && { ...row, isOwner: row.id === this.ownerId };
  }

  colleagues(): (Named & { classroomCount: number })[] {
    return this.database.all(
      `SELECT id, name, (SELECT count(*) FROM classrooms WHERE teacher_id = teachers.id) AS classroomCount
        FROM teachers JOIN people USING (id) WHERE NOT is_owner ORDER BY teachers.rowid`,
    );
  }

  /** Gives the colleague's key. */
  invite(name: string): string {
    if (this.colleagues().length + 1 >= CLASSROOM_LIMITS.teachers)
      throw refusal(rosterText.tooManyTeachers, { count: CLASSROOM_LIMITS.teachers });
    const key = newKey();
    this.add(name, key, false);
    return key;
  }

  /** Ends every sign-in of that teacher but the one that is named. */
  replaceKey(id: string, keptTokenHash = '', key = newKey()): string {
    this.database.transaction(() => {
      this.database.run('UPDATE teachers SET key_hash = ? WHERE id = ?', sha256(key), id);
      this.people.signOutEverywhere(id, keptTokenHash);
      if (id === this.ownerId) this.writeOwnerKey(key);
    });
    return key;
  }

  private add(name: string, key: string, isOwner: boolean): string {
    return this.database.transaction(() => {
      const id = this.people.add(name);
      this.database.run(
        'INSERT INTO teachers (id, is_owner, key_hash) VALUES (?, ?, ?)',
        id,
        Number(isOwner),
        sha256(key),
      );
      return id;
    });
  }

  private writeOwnerKey(key: string): void {
    // A full disk must not leave half a key.
    writeFileSync(`${this.keyFile}.new`, `${key}\n`, { mode: 0o600 });
    renameSync(`${this.keyFile}.new`, this.keyFile);
    this.currentOwnerKey = key;
  }
}
