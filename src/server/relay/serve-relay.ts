import { createServer } from 'node:http';
import type { Socket } from 'node:net';
import { acceptWebSockets } from '../web-sockets.ts';
import { RefusalLog } from './refusals.ts';
import { Relay } from './relay.ts';

/** The inside of a `RelayProcess`. It listens on no port: each connection is followed by the request that opened it. */
export function serveRelay(): void {
  const now = (): number => performance.now();
  const server = createServer();
  acceptWebSockets(server, [new Relay(now)], new RefusalLog((line) => process.send?.(line), now));
  let socket: Socket | undefined;
  process.on('message', (message: string, sent?: Socket) => {
    if (message === 'socket') {
      socket = sent?.on('error', () => sent.destroy());
      return;
    }
    // The client may have hung up on the way.
    if (!socket?.readable) return void socket?.destroy();
    socket.unshift(Buffer.from(message, 'latin1'));
    server.emit('connection', socket);
  });
  // Even a server that is killed leaves no process behind.
  process.on('disconnect', () => process.exit());
  if (!process.connected) process.exit();
}
