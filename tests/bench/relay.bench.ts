import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../unit/support/temporary-folder.ts';
import { peakMemoryMb, percentile, report } from './support/measure.ts';
import { MOVES_A_SECOND, openRooms, playGames } from './support/relay-games.ts';

const ROOMS = 500;
const SECONDS = 15;
const BIN = fileURLToPath(new URL('../../dist-cli/aprinde.js', import.meta.url));

test.runIf(process.platform === 'linux')('1,000 clients in 500 rooms', async () => {
  const server = spawn(process.execPath, [BIN, 'serve', '--port', '0', '--data', temporaryFolder()]);
  try {
    const url = await new Promise((resolve) =>
      server.stdout.once('data', (text) => resolve(/http:\S+\//.exec(text)[0])),
    );
    const delays = await playGames(await openRooms(url, ROOMS), SECONDS);
    const peakMb = peakMemoryMb(server.pid);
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
