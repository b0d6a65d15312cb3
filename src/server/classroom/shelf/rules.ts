/** What a sending and a decision do to a game's versions. */
import { isDeepStrictEqual } from 'node:util';
import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import type { Named } from '../../../features/classroom/api/model.ts';
import type { GameProgram, GameVersion } from '../../../features/classroom/api/shelf.ts';
import { phrase, type Phrase } from '../../../platform/i18n/message.ts';
import { UserError } from '../../../platform/i18n/user-error.ts';
import { randomId } from '../../../platform/storage/work.ts';
import { newGameId } from '../secrets.ts';
import type { ClassStore } from '../store/class-store.ts';
import type { StoredGame } from '../store/shelf.ts';
import { shelfRefusalText } from './words.ts';

export function isBy({ authors }: StoredGame, learnerId: string): boolean {
  return authors.some(({ id }) => id === learnerId);
}

/** An answer has one id for the whole class, so with another partner it is another game. */
export function findGame(
  games: readonly StoredGame[],
  workId: string,
  authors: readonly Named[],
): StoredGame | undefined {
  return games.find(
    (game) =>
      game.workId === workId &&
      game.authors.length === authors.length &&
      authors.every(({ id }) => isBy(game, id)),
  );
}

/** Why a class with these games can take no further one from these authors. */
export function whyFull(games: readonly StoredGame[], authors: readonly Named[]): Phrase | undefined {
  const { gamesPerClassroom, gamesPerLearner } = CLASSROOM_LIMITS;
  // A hidden game does not count against the partner who stayed, since they cannot withdraw it.
  const full = authors.find(
    ({ id }) => games.filter((game) => !game.isHidden && isBy(game, id)).length >= gamesPerLearner,
  );
  if (full) return phrase(shelfRefusalText.learnerFull, { name: full.name, count: gamesPerLearner });
  if (games.length < gamesPerClassroom) return undefined;
  return phrase(shelfRefusalText.classroomFull, { count: gamesPerClassroom });
}

interface Sending extends GameProgram, Pick<GameVersion, 'picture'> {
  readonly classroomId: string;
  readonly workId: string;
  readonly authors: readonly Named[];
}

/** The new version takes the place of all but an approved one. Sent twice, it waits once. */
export function send(
  { database, shelf }: ClassStore,
  sending: Sending,
): { gameId: string; versionId: string } {
  const { classroomId, workId, authors, title, picture, source } = sending;
  const games = shelf.of(classroomId);
  const game = findGame(games, workId, authors);
  const problem = game ? undefined : whyFull(games, authors);
  if (problem) throw new UserError(problem);
  const { id: gameId = newGameId(), versions = [] } = game ?? {};
  const same = versions.find(
    (version) =>
      (version.state === 'waiting' || version.state === 'approved') &&
      version.title === title &&
      isDeepStrictEqual(shelf.sourceOf(gameId, version.id), source),
  );
  const outdated = versions.filter((version) => version !== same && version.state !== 'approved');
  const versionId = same?.id ?? randomId();
  const authorIds = authors.map(({ id }) => id);
  database.transaction(() => {
    if (!game) shelf.add(gameId, workId, authorIds);
    shelf.removeVersions(gameId, outdated);
    if (same) return;
    shelf.addVersion(gameId, { id: versionId, state: 'waiting', title, picture, sentAt: Date.now() }, source);
  });
  return { gameId, versionId };
}

/** It takes the place of an older version. One that was declined or taken down can be approved after all. */
export function approve({ database, shelf }: ClassStore, game: StoredGame, version: GameVersion): void {
  database.transaction(() => {
    shelf.removeVersions(game.id, game.versions.slice(0, game.versions.indexOf(version)));
    shelf.setState(game.id, version.id, 'approved');
  });
}

export function refuse({ shelf }: ClassStore, game: StoredGame, version: GameVersion, note: string): void {
  const wasOnShelf = version.state === 'approved' || version.state === 'taken-down';
  shelf.setState(game.id, version.id, wasOnShelf ? 'taken-down' : 'declined', note || undefined);
}

/** A game goes with its last version, and its link then never opens again. */
export function withdraw({ shelf }: ClassStore, game: StoredGame, versionId?: string): void {
  const versions = game.versions.filter(({ id }) => versionId === undefined || id === versionId);
  if (versions.length === game.versions.length) shelf.remove(game.id);
  else shelf.removeVersions(game.id, versions);
}
