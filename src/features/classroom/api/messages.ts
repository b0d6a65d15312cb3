import type {
  Classroom,
  Directions,
  GivenPack,
  LearnerView,
  Presence,
  RoomCell,
  RoomCells,
  RoomLearner,
} from './model.ts';
import type { GameState } from './shelf.ts';

/** The WebSocket that tells pages what changed. Whatever is stored goes by calls. */
export const LIVE_PATH = 'live';

/** From a browser to the server. */
export type PageMessage =
  /** First on every connection. A pair gives the tokens of both. */
  | { readonly type: 'hello'; readonly tokens: readonly string[] }
  /** From a learner. */
  | ({ readonly type: 'presence' } & Presence)
  /** From a teacher: the class whose room they want to follow. */
  | { readonly type: 'watch'; readonly classroomId: string };

export interface RoomUpdate {
  readonly learner: RoomLearner;
  /** Those that changed. */
  readonly cells: RoomCells;
}

/** From the server to a browser. */
export type ServerMessage =
  /** Answers `hello`, and then comes regularly, so that a page can tell a broken link by its silence. */
  | { readonly type: 'beat'; readonly now: number }
  /** To any person: their records changed, perhaps from this very page. */
  | { readonly type: 'records'; readonly personId: string; readonly cursor: string }
  /** To a learner: after `hello`, and at each change. */
  | { readonly type: 'view'; readonly view: LearnerView }
  /** To a learner: the server's verdict on the content with this fingerprint. */
  | {
      readonly type: 'marked';
      readonly learnerId: string;
      readonly progressId: string;
      readonly fingerprint: string;
      readonly state: RoomCell['state'];
    }
  /** To a learner: the teacher has decided about a game of theirs. */
  | {
      readonly type: 'decided';
      readonly title: string;
      readonly state: GameState;
    }
  /** To the whole class and its teacher: the shelf has changed. */
  | { readonly type: 'shelf'; readonly waitingGames: number }
  /** To a teacher: the whole room, in place of all that they had. */
  | {
      readonly type: 'room';
      readonly classroom: Classroom;
      readonly packs: readonly GivenPack[];
      readonly directions: Directions;
      readonly learners: readonly RoomUpdate[];
      readonly waitingGames: number;
    }
  | { readonly type: 'learners'; readonly learners: readonly RoomUpdate[] }
  | { readonly type: 'directions'; readonly directions: Directions };

/** Why the server closed a connection. After any other code, a page connects again. */
export const LIVE_CLOSED = { misbehaved: 4000, signedOut: 4001, forbidden: 4003, tooMany: 4004 } as const;
