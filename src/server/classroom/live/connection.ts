import type { WebSocket } from 'ws';
import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import type { ServerMessage } from '../../../features/classroom/api/messages.ts';
import { MEGABYTE } from '../../../platform/files/limits.ts';
import { TokenBucket } from '../../relay/token-bucket.ts';
import type { SignedIn } from '../store/people.ts';
import type { Listener, Room } from './room.ts';

/** A page that reads nothing must not fill the server's memory. It gets the whole room again when it comes back. */
const UNREAD_BYTES = 16 * MEGABYTE;

/** One page's WebSocket. */
export class Connection implements Listener {
  readonly openedAt = Date.now();
  readonly messages = new TokenBucket(CLASSROOM_LIMITS.messages, performance.now());
  /** Empty until its `hello`. */
  people: readonly SignedIn[] = [];
  room?: Room;
  private unansweredBeats = 0;

  constructor(readonly socket: WebSocket) {
    socket.on('pong', () => {
      this.unansweredBeats = 0;
    });
    // ws closes the connection itself after an error, such as an oversized message.
    socket.on('error', () => undefined);
  }

  get personIds(): string[] {
    return this.people.map(({ id }) => id);
  }

  send(message: ServerMessage): void {
    if (this.socket.bufferedAmount > UNREAD_BYTES) this.socket.terminate();
    else this.socket.send(JSON.stringify(message));
  }

  beat(): void {
    const isLate = this.people.length === 0 && Date.now() - this.openedAt > CLASSROOM_LIMITS.helloMs;
    if (isLate || this.unansweredBeats >= 2) return this.socket.terminate();
    this.unansweredBeats++;
    this.socket.ping();
    if (this.people.length > 0) this.send({ type: 'beat', now: Date.now() });
  }
}
