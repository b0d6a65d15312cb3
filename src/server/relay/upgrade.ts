import { STATUS_CODES, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';

const DEFAULT_PORTS: Record<string, string> = { 'http:': '80', 'https:': '443' };

/**
 * A page of another site must not use a pupil's browser to reach the class's relay. A proxy may leave the port out of
 * `Host`, as nginx's `$host` does, or write the default one, as `$host:$server_port` does.
 */
export function isOwnPage({ headers: { origin, host = '' } }: IncomingMessage): boolean {
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  const { protocol, hostname, port } = new URL(origin);
  if (!Object.hasOwn(DEFAULT_PORTS, protocol)) return false;
  return [hostname, `${hostname}:${port || DEFAULT_PORTS[protocol]}`].includes(host.toLowerCase());
}

export function asksForWebSocket({ headers }: IncomingMessage): boolean {
  return headers.upgrade?.toLowerCase() === 'websocket';
}

export function answerWithStatus(socket: Duplex, status: number): void {
  // Node has taken its own listener away, and a client may hang up first.
  socket.on('error', () => socket.destroy());
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`;
  socket.end(head, () => socket.destroy());
}

/**
 * Answers in HTTP/1.1 a request that offers another protocol, as `curl --http2` does. Node has stopped reading the
 * connection by now, so it is handed back with the same request, less the offer.
 */
export function upgradeDecliner(
  server: Server,
): (request: IncomingMessage, socket: Duplex, rest: Buffer) => void {
  const latest = new WeakMap<Duplex, ServerResponse>();
  server.on('request', ({ socket }, response) => latest.set(socket, response));
  return (request, socket, rest) => {
    const drop = (): void => void socket.destroy();
    const handBack = (): void => {
      if (socket.destroyed) return;
      socket.off('error', drop);
      socket.unshift(Buffer.concat([Buffer.from(headOf(request, 'upgrade'), 'latin1'), rest]));
      server.emit('connection', socket);
    };
    socket.on('error', drop);
    // A client can have a whole answer before we have ended it. One that queued behind it would never be sent.
    const earlier = latest.get(socket);
    if (earlier && !earlier.closed) earlier.once('close', handBack);
    else handBack();
  };
}

/** A request's line and headers, as they are sent. */
export function headOf(request: IncomingMessage, headerLeftOut?: string): string {
  const { method, url, httpVersion, headersDistinct } = request;
  const headers = Object.entries(headersDistinct)
    .filter(([name]) => name !== headerLeftOut)
    .flatMap(([name, values = []]) => values.map((value) => `${name}: ${value}\r\n`));
  return `${method} ${url} HTTP/${httpVersion}\r\n${headers.join('')}\r\n`;
}
