import { CLOSED, RELAY_LIMITS, RELAY_PATH, type ClientMessage, type ServerMessage } from './protocol.ts';
import { hasRelay } from './has-relay.ts';

/** `noRelay`, `takenOver` and `full` last until the user asks again. */
export type ConnectionStatus = 'connecting' | 'open' | 'lost' | 'noRelay' | 'takenOver' | 'full';

const RETRY_MS = { first: 250, most: 3000 };

/** The connection to the relay, made again whenever it breaks. */
export class RelayConnection {
  status: ConnectionStatus = 'connecting';
  private socket?: WebSocket;
  private retryMs = RETRY_MS.first;
  private timer?: ReturnType<typeof setTimeout>;

  /** `receive` is called with no message when only the status has changed. */
  constructor(
    private readonly token: () => string,
    private readonly receive: (message?: ServerMessage) => void,
  ) {}

  async connect(): Promise<void> {
    this.hangUp();
    this.become('connecting');
    // A server that cannot be reached may still have a relay when it is back.
    if (await hasRelay().catch(() => true)) this.dial();
    else this.become('noRelay');
  }

  /** Nothing is queued: after a break, each side sends again what the relay's state shows to be missing. */
  send(message: ClientMessage): void {
    if (this.status === 'open' && this.socket?.readyState === WebSocket.OPEN)
      this.socket.send(JSON.stringify(message));
  }

  get isBehind(): boolean {
    return (this.socket?.bufferedAmount ?? 0) > RELAY_LIMITS.unsentBytes.skip;
  }

  private dial(): void {
    this.hangUp();
    const socket = new WebSocket(new URL(RELAY_PATH, location.href).href.replace(/^http/, 'ws'));
    this.socket = socket;
    socket.onopen = () =>
      socket.send(JSON.stringify({ type: 'hello', token: this.token() } satisfies ClientMessage));
    socket.onclose = ({ code }) => this.lose(code);
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.status = 'open';
      this.expectBeat();
      this.retryMs = RETRY_MS.first;
      this.receive(JSON.parse(data) as ServerMessage);
    };
    this.expectBeat();
  }

  private expectBeat(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lose(), (this.status === 'open' ? 2.2 : 0.8) * RELAY_LIMITS.beatMs);
  }

  private lose(code?: number): void {
    this.hangUp();
    if (code === CLOSED.takenOver || code === CLOSED.full)
      return this.become(code === CLOSED.full ? 'full' : 'takenOver');
    this.timer = setTimeout(() => this.dial(), code === CLOSED.misbehaved ? RETRY_MS.most : this.retryMs);
    this.retryMs = Math.min(RETRY_MS.most, 2 * this.retryMs);
    this.become('lost');
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = null;
    this.socket.onclose = null;
    this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }

  private become(status: ConnectionStatus): void {
    this.status = status;
    this.receive();
  }
}
