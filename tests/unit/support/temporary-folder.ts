import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const made = [];
process.on('exit', () => made.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** An empty folder that goes when the process ends. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'aprinde-'));
  made.push(folder);
  return folder;
}

/** The environment for a command whose user has this folder as their home, so that it leaves the real one alone. */
export function homeOf(folder) {
  const names = ['HOME', 'USERPROFILE', 'XDG_DATA_HOME', 'LOCALAPPDATA'];
  return { ...process.env, ...Object.fromEntries(names.map((name) => [name, folder])) };
}
