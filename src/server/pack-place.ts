import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { PACK_LIMITS } from '../packs/limits.ts';
import { PACK_FILE_EXTENSION, readPackFile } from '../packs/pack-file.ts';
import { packChecksum } from '../packs/pack-versions.ts';
import { coverOf } from '../packs/cover.ts';
import type { Pack, PackCover, PackFiles } from '../packs/pack.ts';
import { tooBig } from '../platform/files/refusals.ts';
import { openFileText } from '../platform/files/words/open-file.ts';
import { phrase, type Phrase } from '../platform/i18n/message.ts';
import { UserError } from '../platform/i18n/user-error.ts';
import { readPackOrRefuse } from '../steps/read-pack.ts';
import { isPackFolder, packPathsIn, readPackFolder } from './pack-folder.ts';

export interface PackOnDisk {
  readonly path: string;
  readonly changedAt: number;
  readonly cover: PackCover;
  readonly checksum: string;
  readonly pack: Pack;
  readonly files: PackFiles;
}

export async function mayHoldPack(path: string): Promise<boolean> {
  const isArchive = [PACK_FILE_EXTENSION, '.zip'].some((ending) => path.toLowerCase().endsWith(ending));
  return isArchive || isPackFolder(path);
}

export function readingProblem(path: string, error: unknown): Phrase {
  const { code = '' } = error as NodeJS.ErrnoException;
  return error instanceof UserError ? error.phrase : phrase(openFileText.unreadable, { path, code });
}

/** A pack's file or folder, which may change, and may break. */
export class PackPlace {
  /** The last reading that was sound. */
  sound?: PackOnDisk;
  /** Why it cannot be read now. */
  problem?: Phrase;
  /** The names, sizes and times of its files when they were last read. */
  private stamp?: string;

  constructor(readonly path: string) {}

  /** Reads it again only when a file has changed. */
  async refresh(): Promise<void> {
    try {
      await this.readIfChanged();
    } catch (error) {
      this.problem = readingProblem(this.path, error);
      // A file that was locked or missing may come back just as it was.
      if (!(error instanceof UserError)) this.stamp = undefined;
    }
  }

  private async readIfChanged(): Promise<void> {
    const { path } = this;
    const own = await stat(path);
    const paths = own.isDirectory() ? await this.pathsInside() : [path];
    const stats = await Promise.all(paths.map((each) => stat(each)));
    const stamp = JSON.stringify([
      paths,
      stats.map(({ size, mtimeMs, ctimeMs }) => [size, mtimeMs, ctimeMs]),
    ]);
    if (stamp === this.stamp) return;
    this.stamp = stamp;
    if (own.isFile() && own.size > PACK_LIMITS.bytes) throw tooBig(PACK_LIMITS.bytes);
    const files = own.isDirectory() ? await readPackFolder(path) : await readPackFile(await readFile(path));
    const pack = readPackOrRefuse(files);
    const changedAt = Math.max(...stats.map(({ mtimeMs }) => mtimeMs));
    this.sound = { path, changedAt, cover: coverOf(pack), checksum: packChecksum(files), pack, files };
    this.problem = undefined;
  }

  private async pathsInside(): Promise<string[]> {
    const paths: string[] = [];
    for await (const inner of packPathsIn(this.path)) {
      paths.push(join(this.path, inner));
      // One past the limit is enough for the reading to refuse it.
      if (paths.length > PACK_LIMITS.files) break;
    }
    return paths;
  }
}
