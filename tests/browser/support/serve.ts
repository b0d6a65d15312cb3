import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { temporaryFolder } from '../../unit/support/temporary-folder.ts';

/** An `aprinde serve` that a test may stop. A later `--port` or `--data` takes the place of the first. */
export async function startServe(...options: string[]) {
  const command = ['dist-cli/aprinde.js', 'serve', '--port', '0', '--data', temporaryFolder(), ...options];
  const server = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(server, 'exit');
  const close = async (signal: NodeJS.Signals = 'SIGTERM') => void (server.kill(signal), await ended);
  let printed = '';
  for await (const line of createInterface(server.stdout)) {
    printed += `${line}\n`;
    if (!line.includes('Ctrl+C')) continue;
    const [url] = /http:\S+\//.exec(printed) ?? [''];
    // A server that cannot keep classes prints no teacher's link.
    const [, key] = /#\/teacher\/(\w+)/.exec(printed) ?? [];
    return { url, key, pid: server.pid, close: () => close(), kill: () => close('SIGKILL') };
  }
  throw new Error('aprinde serve did not start.');
}
