import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Refusal, RefusalLog } from './relay/refusals.ts';
import { answerWithStatus, asksForWebSocket, isOwnPage, upgradeDecliner } from './relay/upgrade.ts';

/** Whatever takes the WebSockets of one path. */
export interface SocketService {
  readonly path: string;
  readonly messageBytes: number;
  readonly isFull: boolean;
  connect(socket: WebSocket, address: string): void;
}

/** A service in another process, which answers the handshake itself. */
export interface RemoteService {
  readonly path: string;
  handOver(request: IncomingMessage, socket: Duplex): void;
}

type Accept = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;

/** Hands each WebSocket to the service of its path, or says why not. */
export function acceptWebSockets(
  server: Server,
  services: readonly (SocketService | RemoteService)[],
  refusals: RefusalLog,
): void {
  const refuse = (socket: Duplex, request: IncomingMessage, refusal: Refusal): void =>
    answerWithStatus(socket, refusals.record(refusal, request));

  function acceptorOf(service: SocketService | RemoteService): Accept {
    if ('handOver' in service) return (request, socket) => service.handOver(request, socket);
    const sockets = new WebSocketServer({ noServer: true, maxPayload: service.messageBytes });
    sockets.on('wsClientError', (_error, socket, request) => refuse(socket, request, 'badHandshake'));
    return (request, socket, head) => {
      if (service.isFull) return refuse(socket, request, 'full');
      sockets.handleUpgrade(request, socket, head, (connection) =>
        service.connect(connection, request.socket.remoteAddress ?? ''),
      );
    };
  }

  const routes = new Map(services.map((service) => [`/${service.path}`, acceptorOf(service)]));
  const decline = upgradeDecliner(server);
  server.on('upgrade', (request, socket, head) => {
    if (!asksForWebSocket(request)) return decline(request, socket, head);
    const accept = routes.get(request.url ?? '');
    if (!accept) return refuse(socket, request, 'wrongPath');
    if (!isOwnPage(request)) return refuse(socket, request, 'otherSite');
    accept(request, socket, head);
  });
}
