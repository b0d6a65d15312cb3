import type { WebSocket } from 'ws';
import { RELAY_LIMITS, type Notice, type ServerMessage } from '../../features/online/protocol.ts';
import type { Challenge, Lobby } from './lobby.ts';
import type { Room } from './room.ts';

let lastId = 0;

function newId(): number {
  lastId++;
  return lastId;
}

/** One browser tab. It outlives its connection, so that a reload or a dropped link costs nothing. */
export class Client {
  /** Public, unlike the token. */
  readonly id = newId();
  socket?: WebSocket;
  address = '';
  awaySince?: number;
  room?: Room;
  lobby?: Lobby;
  nickname?: string;
  challenge?: Challenge;
  /** Wrong codes so far. */
  misses = 0;
  /** It was too slow for a view, and needs a fresh one when it has caught up. */
  missedView = false;
  /** The last notice that came while it was away. */
  pendingNotice?: Notice;

  constructor(readonly token: string) {}

  get isBehind(): boolean {
    return (this.socket?.bufferedAmount ?? 0) > RELAY_LIMITS.unsentBytes.skip;
  }

  send(message: ServerMessage): void {
    if ((this.socket?.bufferedAmount ?? 0) > RELAY_LIMITS.unsentBytes.drop) this.socket?.terminate();
    else this.socket?.send(JSON.stringify(message));
  }

  tell(notice: Notice): void {
    if (this.socket) this.send({ type: 'notice', notice });
    else this.pendingNotice = notice;
  }

  show(view: string): void {
    this.missedView = this.isBehind;
    if (!this.missedView) this.send({ type: 'view', view });
  }
}
