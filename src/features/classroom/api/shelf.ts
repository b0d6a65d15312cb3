/** The class's shelf: the games that learners have sent, and that the teacher has let others play. */
import type { Source } from '../../../language/source.ts';
import type { Named } from './model.ts';

/** The first part of a short link. */
export const GAME_PATH = 'g';

export const GAME_STATES = ['waiting', 'approved', 'declined', 'taken-down'] as const;

export type GameState = (typeof GAME_STATES)[number];

/** All that anyone who plays a game is given, and so all that its teacher has to read. */
export interface GameProgram {
  readonly title: string;
  readonly source: Pick<Source, 'text' | 'language' | 'map'>;
}

/** One sending of a game. Its program never changes. */
export interface GameVersion {
  readonly id: string;
  readonly state: GameState;
  readonly title: string;
  /** Rows of colour signs. */
  readonly picture?: readonly string[];
  readonly sentAt: number;
  /** Why the teacher declined it, or took it down. */
  readonly note?: string;
}

export interface ShelfGame {
  /** The random part of its short link. */
  readonly id: string;
  /** Only its authors and their teacher are told. */
  readonly workId?: string;
  /** Two for a pair. */
  readonly authors: readonly Named[];
  /** One or two, the older first. Classmates are told only of an approved one. */
  readonly versions: readonly GameVersion[];
}

interface OfGame {
  readonly gameId: string;
}

interface OfVersion extends OfGame {
  readonly classroomId: string;
  readonly versionId: string;
}

export interface OpenShelfCalls {
  /** The approved version, with the names of the class's learners blanked. */
  linkedGame(input: OfGame): GameProgram;
}

export interface LearnerShelfCalls {
  /** The newest first. */
  myShelf(input: Record<string, never>): ShelfGame[];
  /** The approved version, as it was written. */
  classmatesGame(input: OfGame): GameProgram;
  /** The same work from the same authors is a newer version of the same game. */
  sendGame(
    input: GameProgram &
      Pick<GameVersion, 'picture'> & { readonly workId: string; readonly partnerToken?: string },
  ): { readonly gameId: string; readonly versionId: string };
  /** One version, or else the whole game. */
  withdrawGame(input: OfGame & { readonly versionId?: string }): void;
}

/** A decision names its version, so it never falls on a newer one that the teacher has not seen. */
export interface TeacherShelfCalls {
  classroomShelf(input: { readonly classroomId: string }): ShelfGame[];
  gameVersion(input: OfVersion): GameProgram;
  approveGame(input: OfVersion): void;
  /** Declines a version that waits, or takes down one that is approved. */
  refuseGame(input: OfVersion & { readonly note: string }): void;
}

export function approvedVersion({ versions }: ShelfGame): GameVersion | undefined {
  return versions.find(({ state }) => state === 'approved');
}
