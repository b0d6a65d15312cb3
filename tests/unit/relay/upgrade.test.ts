import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { RELAY_LIMITS } from '../../../src/features/online/protocol.ts';
import { say } from '../../../src/platform/i18n/message.ts';
import { upgradeDecliner } from '../../../src/server/relay/upgrade.ts';
import { startSiteServer } from '../../../src/server/site-server.ts';

const WEBSOCKET = {
  Connection: 'Upgrade',
  Upgrade: 'websocket',
  'Sec-WebSocket-Version': '13',
  'Sec-WebSocket-Key': Buffer.alloc(16).toString('base64'),
};
const HTTP2 = { Connection: 'Upgrade, HTTP2-Settings', Upgrade: 'h2c', 'HTTP2-Settings': '' };

let site;
let log;

beforeEach(async () => {
  log = [];
  const root = fileURLToPath(new URL('../../../dist', import.meta.url));
  const write = (line) => log.push(say('en', line));
  site = await startSiteServer({ root, host: '127.0.0.1', port: 0, now: () => 0, log: write });
});
afterEach(() => site.close());

function ask(path, headers, { url = site.url, body = undefined } = {}) {
  return new Promise((resolve, reject) => {
    request(url + path, { headers, method: body ? 'POST' : 'GET' })
      .on('response', async (response) =>
        resolve({ status: response.statusCode, body: await text(response) }),
      )
      .on('upgrade', (response, socket) => resolve({ status: response.statusCode }, socket.destroy()))
      .on('error', reject)
      .end(body);
  });
}

test.each([
  ['http://school.test:8080', 'school.test:8080'],
  ['http://school.test:8080', 'school.test'],
  ['http://school.test', 'School.test'],
  ['http://school.test', 'school.test:80'],
  ['https://school.test', 'school.test:443'],
  ['http://[::1]:8080', '[::1]'],
])('a page at %s connects with the Host %s', async (Origin, Host) => {
  expect(await ask('relay', { ...WEBSOCKET, Origin, Host })).toEqual({ status: 101 });
  expect(log).toEqual([]);
});

test.each([
  ['http://other.test', 'school.test'],
  ['http://school.test.other.test', 'school.test'],
  ['http://school.test:9000', 'school.test:8080'],
  ['http://school.test', 'school.test:8080'],
  ['https://school.test', '127.0.0.1:8080'],
  ['null', 'school.test'],
])('a page at %s is refused with the Host %s, and the log names both', async (Origin, Host) => {
  expect(await ask('relay', { ...WEBSOCKET, Origin, Host })).toMatchObject({ status: 403 });
  expect(log).toEqual([expect.stringContaining(`\`${Origin}\`, but the \`Host\` header says \`${Host}\``)]);
});

test.each([
  [404, 'elsewhere', WEBSOCKET, '`/elsewhere`'],
  [400, 'relay', { ...WEBSOCKET, 'Sec-WebSocket-Key': 'short' }, 'not valid'],
  [426, 'relay', {}, '`Upgrade` and `Connection`'],
])('a refusal with %i has its reason in the log', async (status, path, headers, reason) => {
  expect(await ask(path, headers)).toMatchObject({ status });
  expect(log).toEqual([expect.stringContaining(reason)]);
  expect(log[0]).toContain(`from 127.0.0.1 (${status})`);
});

test('a full server says so', async () => {
  const limit = vi.spyOn(RELAY_LIMITS, 'clients', 'get').mockReturnValue(0);
  onTestFinished(() => limit.mockRestore());
  expect(await ask('relay', WEBSOCKET)).toMatchObject({ status: 503 });
  expect(log).toEqual([expect.stringContaining('as many connections')]);
});

test('many refusals are all answered, and fill no terminal', async () => {
  const headers = { ...WEBSOCKET, Origin: `\x9b2J${'x'.repeat(5000)}` };
  for (let count = 0; count < 30; count++) expect(await ask('relay', headers)).toMatchObject({ status: 403 });
  expect(log).toHaveLength(20);
  expect(log[0]).toMatch(/^[ -~]{1,300}$/);
});

test('a client that offers HTTP/2 gets the page, and again on the same connection', async () => {
  const page = await ask('', {});
  expect(page.body).toContain('<ap-app>');
  expect(await ask('', HTTP2)).toEqual(page);
  expect(await ask('', HTTP2)).toEqual(page);
  expect(log).toEqual([]);
});

test('an offer of HTTP/2 is answered when it comes before the answer ahead of it has ended', async () => {
  let held;
  const server = createServer((_incoming, response) => {
    response.writeHead(200, { 'Content-Length': 2 }).write('ok');
    if (held) response.end();
    held ??= response;
  });
  server.on('upgrade', upgradeDecliner(server));
  server.on('upgrade', () => setImmediate(() => held.end()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const client = connect(server.address().port, '127.0.0.1').setEncoding('latin1');
  const received = [];
  client.on('data', (part) => received.push(part));
  const answers = () => received.join('').split('\r\n\r\nok').length - 1;
  client.write('GET / HTTP/1.1\r\nHost: school.test\r\n\r\n');
  await expect.poll(answers).toBe(1);
  client.write('GET / HTTP/1.1\r\nHost: school.test\r\nConnection: Upgrade\r\nUpgrade: h2c\r\n\r\n');
  await expect.poll(answers).toBe(2);
  client.destroy();
});

test('a request that offers HTTP/2 keeps its body', async () => {
  const server = createServer((incoming, response) => incoming.pipe(response));
  server.on('upgrade', upgradeDecliner(server));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const body = 'ș'.repeat(200_000);
  expect(await ask('', HTTP2, { url: `http://127.0.0.1:${server.address().port}/`, body })).toEqual({
    status: 200,
    body,
  });
});
