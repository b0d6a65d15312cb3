import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import type { GivenPack } from '../../../features/classroom/api/model.ts';
import type { PackCover, PackFiles } from '../../../packs/pack.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { sha256 } from '../secrets.ts';
import { rosterText } from '../words/roster.ts';
import type { Database } from './database.ts';

/** The packs that each class was given. Only a teacher's own are stored with their files. */
export class GivenPacks {
  constructor(private readonly database: Database) {}

  /** The one given last comes first. */
  of(classroomId: string): GivenPack[] {
    return this.database
      .all<{ cover: string; fingerprint: string | null }>(
        'SELECT cover, fingerprint FROM given_packs WHERE classroom_id = ? ORDER BY rowid DESC',
        classroomId,
      )
      .map(({ cover, fingerprint }) => ({
        cover: JSON.parse(cover) as PackCover,
        fingerprint: fingerprint ?? undefined,
      }));
  }

  fingerprintOf(classroomId: string, packId: string): string | undefined {
    const sql = 'SELECT fingerprint FROM given_packs WHERE classroom_id = ? AND pack_id = ?';
    return (
      this.database.get<{ fingerprint: string | null }>(sql, classroomId, packId)?.fingerprint ?? undefined
    );
  }

  filesOf(classroomId: string, packId: string): PackFiles | undefined {
    const sql =
      'SELECT files AS json FROM given_packs WHERE classroom_id = ? AND pack_id = ? AND files IS NOT NULL';
    return this.database.firstParsed<PackFiles>(sql, classroomId, packId);
  }

  /** Of the same teacher. */
  otherClassroomsWith(packId: string, classroomId: string): string[] {
    const sql = `SELECT id FROM given_packs JOIN classrooms ON id = classroom_id
      WHERE pack_id = ?1 AND id != ?2 AND teacher_id = (SELECT teacher_id FROM classrooms WHERE id = ?2)`;
    return this.database.all<{ id: string }>(sql, packId, classroomId).map(({ id }) => id);
  }

  give(classroomId: string, cover: PackCover, files?: PackFiles): void {
    const most = CLASSROOM_LIMITS.packsPerClassroom;
    const others = this.of(classroomId).filter((given) => given.cover.id !== cover.id);
    if (others.length >= most) throw refusal(rosterText.tooManyPacks, { count: most });
    const json = files ? JSON.stringify(files) : null;
    this.database.run(
      'INSERT OR REPLACE INTO given_packs (classroom_id, pack_id, cover, fingerprint, files) VALUES (?, ?, ?, ?, ?)',
      classroomId,
      cover.id,
      JSON.stringify(cover),
      json && sha256(json),
      json,
    );
  }

  withdraw(classroomId: string, packId: string): void {
    this.database.run('DELETE FROM given_packs WHERE classroom_id = ? AND pack_id = ?', classroomId, packId);
  }
}
