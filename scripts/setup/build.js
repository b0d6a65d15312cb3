import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { runNpm } from './commands.js';
import { announce, SetupError } from './script.js';

const OUTPUTS = ['dist/index.html', 'dist-cli/aprinde.js'];
const INPUTS = [
  'index.html',
  'lessons',
  'model-tests',
  'package-lock.json',
  'package.json',
  'public',
  'sandbox',
  'scripts',
  'src',
  'tsconfig.json',
  'vite.cli.config.ts',
  'vite.config.ts',
];

/** 0 for what does not exist. A folder's own time counts, because that is all a deleted file leaves behind. */
function lastChange(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return 0;
  const children = stats.isDirectory() ? readdirSync(path) : [];
  return Math.max(stats.mtimeMs, ...children.map((name) => lastChange(join(path, name))));
}

export function buildIsCurrent(root) {
  const builtAt = Math.min(...OUTPUTS.map((output) => lastChange(join(root, output))));
  return INPUTS.every((input) => lastChange(join(root, input)) < builtAt);
}

export async function build() {
  announce('Building');
  if ((await runNpm(['run', '--silent', 'build'])) !== 0)
    throw new SetupError('The build failed: see above.');
}
