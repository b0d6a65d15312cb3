import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Refusal, RefusalLog } from './relay/refusals.ts';
import { answerWithStatus, asksForWebSocket, declineUpgrade, isOwnPage } from './relay/upgrade.ts';

/** Whatever takes the WebSockets of one path. */
export interface SocketService {
  readonly path: string;
  readonly messageBytes: number;
  readonly isFull: boolean;
  connect(socket: WebSocket, address: string): void;
}

/** Hands each WebSocket to the service of its path, or says why not. */
export function acceptWebSockets(
  server: Server,
  services: readonly SocketService[],
  refusals: RefusalLog,
): void {
  const refuse = (socket: Duplex, request: IncomingMessage, refusal: Refusal): void =>
    answerWithStatus(socket, refusals.record(refusal, request));
  const routes = services.map((service) => ({
    service,
    sockets: new WebSocketServer({ noServer: true, maxPayload: service.messageBytes }).on(
      'wsClientError',
      (_error, socket, request) => refuse(socket, request, 'badHandshake'),
    ),
  }));
  server.on('upgrade', (request, socket, head) => {
    if (!asksForWebSocket(request)) return declineUpgrade(server, request, socket, head);
    const route = routes.find(({ service }) => request.url === `/${service.path}`);
    if (!route) return refuse(socket, request, 'wrongPath');
    if (!isOwnPage(request)) return refuse(socket, request, 'otherSite');
    if (route.service.isFull) return refuse(socket, request, 'full');
    route.sockets.handleUpgrade(request, socket, head, (connection) =>
      route.service.connect(connection, request.socket.remoteAddress ?? ''),
    );
  });
}
