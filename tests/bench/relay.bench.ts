import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { move, roomOfTwo } from '../unit/support/relay.ts';
import { temporaryFolder } from '../unit/support/temporary-folder.ts';
import { percentile, report } from './support/measure.ts';

const ROOMS = 500;
const MOVES_A_SECOND = 5;
const SECONDS = 15;
const BIN = fileURLToPath(new URL('../../dist-cli/aprinde.js', import.meta.url));

test.runIf(process.platform === 'linux')('1,000 clients in 500 rooms', async () => {
  const server = spawn(process.execPath, [BIN, 'serve', '--port', '0', '--data', temporaryFolder()]);
  try {
    const url = await new Promise((resolve) =>
      server.stdout.once('data', (text) => resolve(/http:\S+\//.exec(text)[0])),
    );
    const rooms = [];
    while (rooms.length < ROOMS)
      rooms.push(...(await Promise.all(Array.from({ length: 20 }, () => roomOfTwo(url)))));
    const delays = [];
    const total = MOVES_A_SECOND * SECONDS;

    // Each move is confirmed and answered with a view of a usual size, as a host's browser does.
    const play = async ({ host, guest }, index) => {
      const [sentAt, heard, seen] = [[], [], []];
      for (const { socket } of [host, guest]) socket.removeAllListeners('message');
      host.socket.on('message', (data) => {
        const { type, number } = JSON.parse(data);
        if (type !== 'move') return;
        delays.push(performance.now() - sentAt[number]);
        heard.push(number);
        host.send({ type: 'took', game: 1, number });
        host.send({ type: 'views', guest: String(number).padEnd(400) });
      });
      const finished = new Promise((resolve) => {
        guest.socket.on('message', (data) => {
          const { view } = JSON.parse(data);
          if (view && seen.push(Number(view)) === total) resolve();
        });
      });
      const start = performance.now() + (index * 1000) / MOVES_A_SECOND / ROOMS;
      for (let number = 1; number <= total; number++) {
        await sleep(start + (number * 1000) / MOVES_A_SECOND - performance.now());
        sentAt[number] = performance.now();
        guest.send(move(number));
      }
      await Promise.race([finished, sleep(10_000, undefined, { ref: false })]);
      const inOrder = Array.from({ length: total }, (_, at) => at + 1);
      expect([heard, seen]).toEqual([inOrder, inOrder]);
    };
    await Promise.all(rooms.map(play));

    const peakMb =
      Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))[1]) / 1024;
    report(
      `The relay: ${2 * ROOMS} clients, ${MOVES_A_SECOND} moves a second in each room, for ${SECONDS} s`,
      {
        'moves, none lost or out of order': delays.length,
        'guest to host, median, ms': percentile(delays, 50),
        'guest to host, p99, ms (goal 50)': percentile(delays, 99),
        "the server's peak memory, MB (goal 200)": peakMb,
      },
    );
    expect(peakMb).toBeLessThan(200);
  } finally {
    server.kill();
  }
});
