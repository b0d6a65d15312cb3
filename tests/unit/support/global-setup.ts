import { rmSync } from 'node:fs';
import { temporaryFolder } from './temporary-folder.ts';

/** Vitest kills its processes, which so cannot tidy up. Their temporary folders go into one that is removed here. */
export function setup() {
  const folder = temporaryFolder();
  Object.assign(process.env, { TMPDIR: folder, TEMP: folder });
  return () => rmSync(folder, { recursive: true, force: true });
}
