import { once } from 'node:events';
import { request } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startServe } from '../../browser/support/serve.ts';
import { childrenOf, isRunning } from '../support/processes.ts';
import { move, roomOfTwo } from '../support/relay.ts';

const PATIENCE = { timeout: 60_000 };

async function servedRoom() {
  const server = await startServe();
  onTestFinished(() => server.close());
  return { server, ...(await roomOfTwo(server.url)) };
}

describe.runIf(process.platform === 'linux')('the relay of the real command', () => {
  test('passes moves on while the rest of the server stands still', async () => {
    const { server, host, guest } = await servedRoom();
    process.kill(server.pid, 'SIGSTOP');
    onTestFinished(() => void process.kill(server.pid, 'SIGCONT'));
    guest.send(move(1));
    expect(await host.next('move')).toEqual(move(1));
  });

  test('hears the first words of every player in a crowd that comes at once', async () => {
    const { server } = await servedRoom();
    const rooms = await Promise.all(Array.from({ length: 150 }, () => roomOfTwo(server.url)));
    expect(new Set(rooms.map(({ code }) => code)).size).toBe(150);
  });

  test('refuses a bad handshake, and starts again after a crash', async () => {
    const { server, host } = await servedRoom();
    const headers = { Connection: 'Upgrade', Upgrade: 'websocket' };
    const [response] = await once(request(`${server.url}relay`, { headers }).end(), 'response');
    expect(response.statusCode).toBe(400);

    process.kill(childrenOf(server.pid)[0], 'SIGKILL');
    await host.closed;
    await expect.poll(() => childrenOf(server.pid), PATIENCE).toEqual([]);
    const again = await roomOfTwo(server.url);
    again.guest.send(move(1));
    expect(await again.host.next('move')).toEqual(move(1));
  });

  test.each(['close', 'kill'])('ends with the server: %s', async (ending) => {
    const { server, host } = await servedRoom();
    const [relay] = childrenOf(server.pid);
    expect(isRunning(relay)).toBe(true);
    await server[ending]();
    await host.closed;
    await expect.poll(() => isRunning(relay), PATIENCE).toBe(false);
  });
});
