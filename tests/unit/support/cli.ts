import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { homeOf, temporaryFolder } from './temporary-folder.ts';

export const BIN = fileURLToPath(new URL('../../../dist-cli/aprinde.js', import.meta.url));

/** An empty folder for one test file, in which the built command runs. */
export const folder = temporaryFolder();

export function write(name, content) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
  return name;
}

export function aprinde(...args) {
  return aprindeReading('', ...args);
}

/** With that text as its standard input. */
export function aprindeReading(input, ...args) {
  const options = { cwd: folder, env: { ...homeOf(folder), LC_ALL: 'C' }, maxBuffer: 2 ** 26 };
  return new Promise((resolve) => {
    execFile(process.execPath, [BIN, ...args], options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr, json: () => JSON.parse(stdout) }),
    )
      .stdin.on('error', () => undefined)
      .end(input);
  });
}
