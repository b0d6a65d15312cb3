import type {
  GameProgram,
  GameState,
  GameVersion,
  ShelfGame,
} from '../../../features/classroom/api/shelf.ts';
import type { Named } from '../../../features/classroom/api/model.ts';
import type { Database } from './database.ts';

export interface StoredGame extends ShelfGame {
  readonly workId: string;
  readonly classroomId: string;
  /** One of its authors is removed from the class. Nobody is then shown it. */
  readonly isHidden: boolean;
}

interface GameRow extends Pick<StoredGame, 'id' | 'workId' | 'classroomId'> {
  senderId: string;
  partnerId: string | null;
  isHidden: number;
}

const GAMES = `FROM shelf_games AS games
  JOIN learners AS sender ON sender.id = learner_id LEFT JOIN learners AS partner ON partner.id = partner_id`;

const IS_HIDDEN = '(sender.is_removed OR coalesce(partner.is_removed, 0))';

const SELECT = `SELECT games.id, work_id AS workId, sender.classroom_id AS classroomId, ${IS_HIDDEN} AS isHidden,
  learner_id AS senderId, partner_id AS partnerId ${GAMES}`;

/** The games of all classes. Whatever changes more than one row must be inside a transaction. */
export class Shelf {
  constructor(private readonly database: Database) {}

  get(id: string): StoredGame | undefined {
    return this.games('games.id = ?', id)[0];
  }

  /** The oldest first, hidden ones too. */
  of(classroomId: string): StoredGame[] {
    return this.games('sender.classroom_id = ? ORDER BY games.rowid', classroomId);
  }

  waitingIn(classroomId: string): number {
    const sql = `SELECT count(*) AS count ${GAMES} JOIN shelf_versions ON game_id = games.id
      WHERE sender.classroom_id = ? AND state = 'waiting' AND NOT ${IS_HIDDEN}`;
    return this.database.get<{ count: number }>(sql, classroomId)?.count ?? 0;
  }

  sourceOf(gameId: string, versionId: string): GameProgram['source'] | undefined {
    const sql = 'SELECT source AS json FROM shelf_versions WHERE game_id = ? AND id = ?';
    return this.database.parsed<GameProgram['source']>(sql, gameId, versionId)[0];
  }

  add(id: string, workId: string, [learnerId = '', partnerId]: readonly string[]): void {
    this.database.run(
      'INSERT INTO shelf_games (id, learner_id, partner_id, work_id) VALUES (?, ?, ?, ?)',
      id,
      learnerId,
      partnerId ?? null,
      workId,
    );
  }

  addVersion(gameId: string, version: GameVersion, source: GameProgram['source']): void {
    const { id, state, note, title, picture, sentAt } = version;
    this.database.run(
      'INSERT INTO shelf_versions (game_id, id, state, note, cover, source) VALUES (?, ?, ?, ?, ?, ?)',
      gameId,
      id,
      state,
      note ?? null,
      JSON.stringify({ title, picture, sentAt }),
      JSON.stringify(source),
    );
  }

  setState(gameId: string, versionId: string, state: GameState, note?: string): void {
    const sql = 'UPDATE shelf_versions SET state = ?, note = ? WHERE game_id = ? AND id = ?';
    this.database.run(sql, state, note ?? null, gameId, versionId);
  }

  removeVersions(gameId: string, versions: readonly GameVersion[]): void {
    for (const { id } of versions)
      this.database.run('DELETE FROM shelf_versions WHERE game_id = ? AND id = ?', gameId, id);
  }

  remove(id: string): void {
    this.database.run('DELETE FROM shelf_games WHERE id = ?', id);
  }

  private games(condition: string, value: string): StoredGame[] {
    return this.database
      .all<GameRow>(`${SELECT} WHERE ${condition}`, value)
      .map(({ senderId, partnerId, ...row }) => ({
        ...row,
        isHidden: row.isHidden === 1,
        authors: [senderId, partnerId].flatMap((id) =>
          this.database.all<Named>('SELECT id, name FROM people WHERE id = ?', id),
        ),
        versions: this.versionsOf(row.id),
      }));
  }

  private versionsOf(gameId: string): GameVersion[] {
    return this.database
      .all<{ id: string; state: GameState; note: string | null; cover: string }>(
        'SELECT id, state, note, cover FROM shelf_versions WHERE game_id = ? ORDER BY rowid',
        gameId,
      )
      .map(({ cover, note, ...rest }) => ({
        ...(JSON.parse(cover) as Pick<GameVersion, 'title' | 'picture' | 'sentAt'>),
        ...rest,
        note: note ?? undefined,
      }));
  }
}
