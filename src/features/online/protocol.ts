import type { Action } from '../../../sandbox/recording.ts';

export const RELAY_PATH = 'relay';
/** A static host serves a copy of this file that says there is no relay. */
export const RELAY_NOTICE_PATH = 'relay.json';

/** Every limit of the relay. docs/online.md explains them. */
export const RELAY_LIMITS = {
  clients: 4000,
  rooms: 1500,
  peopleInLobby: 100,
  watchersInRoom: 40,
  nickname: 20,
  title: 40,
  classCode: { least: 4, most: 20 },
  /** A view of the largest screen with all its cards. Every other message is far smaller. */
  viewCharacters: 120_000,
  messageBytes: 500_000,
  smallMessageBytes: 1024,
  /** Room for the longest typed line, however it is escaped. */
  moveBytes: 8192,
  messages: { burst: 120, perSecond: 60 },
  bytes: { burst: 8_000_000, perSecond: 4_000_000 },
  /** Moves of the guest that the host has not confirmed. */
  waitingMoves: 200,
  /** Wrong codes from one address. Past this, its attempts queue up. */
  misses: { burst: 60, perSecond: 4 },
  /** Past the first, a reader misses views; past the second, it is dropped. */
  unsentBytes: { skip: 128_000, drop: 1_000_000 },
  helloMs: 10_000,
  beatMs: 10_000,
  awayMs: 75_000,
  challengeMs: 30_000,
  idleMs: 30 * 60_000,
} as const;

/** No two of these are easily taken for each other, and with no vowel they spell no word. */
export const CODE_SIGNS = 'BCDFGHJKMNPQRTVWX346789';
export const CODE_LENGTH = 6;

/** From a browser to the relay. */
export type ClientMessage =
  /** First on every connection. The secret token makes it the same client as before. */
  | { readonly type: 'hello'; readonly token: string }
  | { readonly type: 'open'; readonly title: string }
  | { readonly type: 'join'; readonly code: string }
  /** Leaves the room. */
  | { readonly type: 'leave' }
  | { readonly type: 'rematch' }
  /** From the guest. Moves are numbered from 1 in each game, and an answer names the turn that asked. */
  | {
      readonly type: 'move';
      readonly game: number;
      readonly number: number;
      readonly action: Action;
      readonly turn?: number;
    }
  /** From the host: it has taken the guest's moves up to this one. */
  | { readonly type: 'took'; readonly game: number; readonly number: number }
  /** From the host: what the guest sees, and what watchers see. The relay does not read them. */
  | { readonly type: 'views'; readonly guest: string; readonly watchers?: string }
  | { readonly type: 'enter'; readonly nickname: string; readonly classCode: string }
  /** Leaves the lobby. */
  | { readonly type: 'exit' }
  | { readonly type: 'challenge'; readonly to: number; readonly title: string }
  | { readonly type: 'accept' }
  /** Declines a challenge, or takes one back. */
  | { readonly type: 'decline' }
  | { readonly type: 'watch'; readonly person: number };

export type Role = 'host' | 'guest' | 'watcher';
export type Presence = 'none' | 'here' | 'away';

export interface RoomState {
  /** Watchers are not told it. */
  readonly code?: string;
  readonly title: string;
  readonly role: Role;
  /** Grows with each rematch. */
  readonly game: number;
  /** The host, then the guest. Outside a lobby they have no nickname. */
  readonly players: readonly {
    readonly nickname?: string;
    readonly presence: Presence;
    readonly wantsRematch: boolean;
  }[];
  readonly watchers: number;
  /** How many of the guest's moves the relay has taken in this game. */
  readonly moves: number;
}

export interface Person {
  readonly id: number;
  readonly nickname: string;
  readonly doing: 'free' | 'deciding' | 'inviting' | 'playing' | 'watching' | 'away';
  /** While playing. */
  readonly title?: string;
}

export interface ClientState {
  readonly room?: RoomState;
  readonly lobby?: { readonly you: number; readonly classCode: string; readonly people: readonly Person[] };
  readonly challenge?: { readonly isMine: boolean; readonly nickname: string; readonly title: string };
}

export type Notice =
  | 'noSuchRoom'
  | 'roomFull'
  | 'serverFull'
  | 'partnerLeft'
  | 'partnerLost'
  | 'gameOver'
  | 'idle'
  | 'forgotten'
  | 'nicknameTaken'
  | 'badEntry'
  | 'lobbyFull'
  | 'notFree'
  | 'crossed'
  | 'declined'
  | 'withdrawn'
  | 'timedOut';

/** From the relay to a browser. */
export type ServerMessage =
  /** Answers `hello`. `known` is false for a token that is new to it, as after a restart. */
  | { readonly type: 'welcome'; readonly known: boolean; readonly state: ClientState }
  /** All that the client needs to know, whenever any of it changes. It also asks a host for fresh views. */
  | { readonly type: 'state'; readonly state: ClientState }
  | { readonly type: 'notice'; readonly notice: Notice }
  | (ClientMessage & { readonly type: 'move' | 'took' })
  | { readonly type: 'view'; readonly view: string }
  | { readonly type: 'beat' };

/** Why the relay closed a connection, where connecting again would not help. */
export const CLOSED = { takenOver: 4001, misbehaved: 4002, full: 4003 } as const;
