import { existsSync } from 'node:fs';
import { open, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { PACK_LIMITS } from '../packs/limits.ts';
import { isPackPath, PackFileCollector } from '../packs/pack-files.ts';
import type { PackFiles } from '../packs/pack.ts';

const DEEPEST = 4;

export async function isPackFolder(folder: string): Promise<boolean> {
  const names = await readdir(folder).catch(() => []);
  return names.some((name) => name.toLowerCase() === 'pack.yaml');
}

export async function packFoldersIn(root: string): Promise<string[]> {
  const names = existsSync(root) ? (await readdir(root)).sort() : [];
  const arePacks = await Promise.all(names.map((name) => isPackFolder(join(root, name))));
  return names.filter((_, index) => arePacks[index]);
}

/** The paths of a pack's files, from its root. Links are not followed, so a pack cannot reach outside its folder. */
export async function* packPathsIn(folder: string, inner = '', depth = 1): AsyncGenerator<string> {
  const entries = await readdir(join(folder, inner), { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = inner + entry.name;
    if (entry.isDirectory() && depth < DEEPEST && isPackPath(`${path}/any.md`))
      yield* packPathsIn(folder, `${path}/`, depth + 1);
    else if (entry.isFile() && isPackPath(path)) yield path;
  }
}

export async function readPackFolder(folder: string): Promise<PackFiles> {
  const collector = new PackFileCollector();
  for await (const path of packPathsIn(folder))
    await collector.add(path, await readStart(join(folder, path)));
  return collector.files;
}

/** Enough of a file to tell that it is too big, even as UTF-16. */
async function readStart(path: string): Promise<Uint8Array> {
  const file = await open(path);
  try {
    const buffer = Buffer.alloc(Math.min((await file.stat()).size, 2 * PACK_LIMITS.fileBytes + 4));
    return buffer.subarray(0, (await file.read(buffer, 0, buffer.length, 0)).bytesRead);
  } finally {
    await file.close();
  }
}
