import { Observable } from '../../../platform/ui/signal.ts';
import { CLASSROOM_LIMITS } from './limits.ts';
import { LIVE_CLOSED, LIVE_PATH, type PageMessage, type ServerMessage } from './messages.ts';

/** `signed-out` and `forbidden` are final. After `lost` it connects again by itself. */
export type LinkStatus = 'connecting' | 'open' | 'lost' | 'signed-out' | 'forbidden';

export interface LiveLinkOptions {
  readonly tokens: readonly string[];
  /** The site's address, for whoever is not one of its pages. */
  readonly base?: string;
}

const RETRY_MS = { first: 250, most: 4000 };
/** How many beats may be missed before the link counts as lost. */
const SILENT_BEATS = { open: 2.2, connecting: 1 };

/** A page's WebSocket to the class server. Subscribers hear of each change of `status`. */
export class LiveLink extends Observable {
  status: LinkStatus = 'connecting';
  private readonly messageListeners = new Set<(message: ServerMessage) => void>();
  private socket?: WebSocket;
  private timer?: ReturnType<typeof setTimeout>;
  private retryMs = RETRY_MS.first;
  private clockLead = 0;

  constructor(private readonly options: LiveLinkOptions) {
    super();
    this.connect();
  }

  /** The time by the server's clock. */
  now(): number {
    return Date.now() + this.clockLead;
  }

  /** Returns the function that ends the listening. */
  onMessage(listener: (message: ServerMessage) => void): () => void {
    this.messageListeners.add(listener);
    return () => this.messageListeners.delete(listener);
  }

  /** Nothing is queued: send `watch` or `presence` again whenever `status` becomes `open`. */
  send(message: PageMessage): void {
    if (this.status === 'open') this.socket?.send(JSON.stringify(message));
  }

  close(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = null;
    this.socket.onclose = null;
    this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }

  private connect(): void {
    const { tokens, base = location.href } = this.options;
    const socket = new WebSocket(new URL(LIVE_PATH, base).href.replace(/^http/, 'ws'));
    this.socket = socket;
    socket.onopen = () => socket.send(JSON.stringify({ type: 'hello', tokens } satisfies PageMessage));
    socket.onclose = ({ code }) => this.lose(code);
    socket.onmessage = ({ data }: MessageEvent<string>) => this.receive(JSON.parse(data) as ServerMessage);
    this.expectBeat(SILENT_BEATS.connecting);
  }

  private receive(message: ServerMessage): void {
    if (message.type === 'beat') this.clockLead = message.now - Date.now();
    this.retryMs = RETRY_MS.first;
    this.expectBeat(SILENT_BEATS.open);
    this.become('open');
    for (const listener of [...this.messageListeners]) listener(message);
  }

  private expectBeat(beats: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lose(), beats * CLASSROOM_LIMITS.beatMs);
  }

  private lose(code?: number): void {
    this.close();
    if (code === LIVE_CLOSED.signedOut) return this.become('signed-out');
    if (code === LIVE_CLOSED.forbidden) return this.become('forbidden');
    if (code === LIVE_CLOSED.misbehaved || code === LIVE_CLOSED.tooMany) this.retryMs = RETRY_MS.most;
    // By chance, so that a whole school does not come back in the same instant.
    this.timer = setTimeout(() => this.connect(), this.retryMs * (0.5 + Math.random() / 2));
    this.retryMs = Math.min(RETRY_MS.most, 2 * this.retryMs);
    this.become('lost');
  }

  private become(status: LinkStatus): void {
    if (status === this.status) return;
    this.status = status;
    this.notify();
  }
}
