import { fork, type ChildProcess } from 'node:child_process';
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { RELAY_PATH } from '../../features/online/protocol.ts';
import type { Phrase } from '../../platform/i18n/message.ts';
import type { RemoteService } from '../web-sockets.ts';
import { headOf } from './upgrade.ts';

/**
 * Keeps the relay in a process of its own, so that no game waits for the database, and no save for a game. A thread
 * would cost less, but Node cannot hand it a socket. It starts with the first player, and again if it has ended.
 */
export class RelayProcess implements RemoteService {
  readonly path = RELAY_PATH;
  private child?: ChildProcess;

  /** `script` calls `serveRelay`. */
  constructor(
    private readonly script: URL,
    private readonly log: (line: Phrase) => void,
  ) {}

  handOver(request: IncomingMessage, socket: Duplex): void {
    // Node has taken its own listener away, and a client may hang up first.
    socket.on('error', () => socket.destroy());
    this.child ??= this.start();
    const onSent = (error: Error | null): void => void (error && socket.destroy());
    // Until the child has confirmed a socket, this process still reads from it and drops what it reads. The next message
    // waits for that confirmation, so the request follows apart: no client is answered, and speaks, too early.
    this.child.send('socket', socket as Socket, onSent);
    this.child.send(headOf(request), onSent);
  }

  close(): void {
    this.child?.kill();
  }

  private start(): ChildProcess {
    // Its messages are small and short-lived, and the usual room for such objects would double its memory.
    const child = fork(this.script, { execArgv: ['--max-semi-space-size=2'] });
    const forget = (): void => {
      if (this.child === child) this.child = undefined;
    };
    return child
      .on('message', (line) => this.log(line as Phrase))
      .on('error', forget)
      .on('disconnect', forget);
  }
}
