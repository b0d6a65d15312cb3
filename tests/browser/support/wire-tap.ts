import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';

/** Renamed with their lengths kept, so that the server compresses nothing. */
const COMPRESSION_HEADERS = /^(accept-encoding|sec-websocket-extensions):/gim;

/** Stands between one browser and a server on loopback, and keeps every byte that the server sends. */
export async function startWireTap(serverUrl: string) {
  const sockets = new Set<Socket>();
  const streams: Buffer[][] = [];
  let isCut = false;
  const tap = createServer((browser) => {
    if (isCut) return void browser.destroy();
    const server = connect(Number(new URL(serverUrl).port), '127.0.0.1');
    const sent: Buffer[] = [];
    streams.push(sent);
    server.on('data', (bytes) => sent.push(bytes)).pipe(browser);
    browser.on('data', (bytes) =>
      server.write(
        bytes.toString('latin1').replace(COMPRESSION_HEADERS, (name) => `x${name.slice(1)}`),
        'latin1',
      ),
    );
    for (const socket of [browser, server]) {
      sockets.add(socket);
      socket.on('error', () => [browser, server].forEach((each) => each.destroy()));
      socket.on('close', () => sockets.delete(socket));
    }
    browser.on('close', () => server.destroy());
  });
  await once(tap.listen(0, '127.0.0.1'), 'listening');
  const cut = () => {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://classroom.test:${tap.address().port}/`,
    /** Those of the texts that the server has sent so far. */
    found(texts: readonly string[]) {
      const all = streams.map((sent) => Buffer.concat(sent));
      return texts.filter((text) => all.some((bytes) => bytes.includes(text)));
    },
    cut,
    mend: () => void (isCut = false),
    close() {
      cut();
      tap.close();
    },
  };
}
