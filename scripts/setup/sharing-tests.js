import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';

const FOLDER = 'tests/unit';
/** What may outlive its file, and so reach the next one. */
const LASTING = [
  // Mocks, a fake clock and a fake database.
  /\bvi\b|(performance|Date)\.now = |'fake-indexeddb/,
  // Servers, sockets, other processes and live runs, with their timers.
  /'(ws|node:(http|net|child_process|worker_threads))'|\/(site-server|serve-live)\.ts'/,
];

function needsOwnProcess(folder, path, seen = new Set()) {
  if (seen.has(path) || !path.startsWith(folder)) return false;
  seen.add(path);
  const text = readFileSync(path, 'utf8');
  const imported = [...text.matchAll(/^(?:import|export|\}).* '(\.[^']+\.ts)';$/gm)];
  return (
    LASTING.some((pattern) => pattern.test(text)) ||
    imported.some(([, name]) => needsOwnProcess(folder, join(dirname(path), name), seen))
  );
}

/** The unit tests that may share a process. Loading the sources and warming the engine anew takes longer than most files. */
export function filesThatShare(root) {
  const folder = join(root, FOLDER);
  return readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.test.ts') && !needsOwnProcess(folder, join(folder, name)))
    .map((name) => `${FOLDER}/${name.replaceAll(sep, '/')}`);
}
