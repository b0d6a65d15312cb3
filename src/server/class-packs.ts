import { readdir, readFile, stat } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import Negotiator from 'negotiator';
import { phrase, type Phrase } from '../platform/i18n/message.ts';
import { refusal, UserError } from '../platform/i18n/user-error.ts';
import { PACK_LIMITS } from '../packs/limits.ts';
import { PACK_FILE_EXTENSION, readPackFile } from '../packs/pack-file.ts';
import { coverOf, type Pack, type PackFiles } from '../packs/pack.ts';
import { tooBig } from '../platform/files/refusals.ts';
import { isPackFolder, readPackFolder } from './pack-folder.ts';
import { openFileText } from '../platform/files/words/open-file.ts';
import { classPacksText } from './words/class-packs.ts';
import { readPackOrRefuse } from '../steps/read-pack.ts';

/** A whole class opens the page at once, and one reading of the folder serves them all. */
const FRESH_FOR_MS = 3000;

interface Reading {
  readonly packs: ReadonlyMap<string, { readonly pack: Pack; readonly files: PackFiles }>;
  readonly skipped: readonly Phrase[];
}

async function filesAt(path: string): Promise<PackFiles | undefined> {
  if (await isPackFolder(path)) return readPackFolder(path);
  if (![PACK_FILE_EXTENSION, '.zip'].some((ending) => path.toLowerCase().endsWith(ending))) return undefined;
  if ((await stat(path)).size > PACK_LIMITS.bytes) throw tooBig(PACK_LIMITS.bytes);
  return readPackFile(await readFile(path));
}

/** A teacher's folder of packs, which may change while the server runs. The folder may also be one pack. */
export class ClassPacks {
  private latest?: { at: number; reading: Promise<Reading> };

  constructor(private readonly folder: string) {}

  read(): Promise<Reading> {
    if (!this.latest || Date.now() - this.latest.at > FRESH_FOR_MS)
      this.latest = { at: Date.now(), reading: this.readAnew() };
    return this.latest.reading;
  }

  /** Answers requests under `/packs/`, and only from what has been read as a pack. False for any other request. */
  async answer(request: IncomingMessage, response: ServerResponse): Promise<boolean> {
    const [, id, wantsFiles] = /^\/packs\/([a-z0-9-]+|_index)(\.files)?\.json$/.exec(request.url ?? '') ?? [];
    if (!id) return false;
    const { packs } = await this.read();
    const index = [...packs].map(([name, { pack }]) => ({
      cover: coverOf(pack),
      url: `packs/${name}.json`,
      filesUrl: `packs/${name}.files.json`,
    }));
    const part = wantsFiles ? 'files' : 'pack';
    const value = id === '_index' ? index : packs.get(id)?.[part];
    if (!value) return false;
    const json = JSON.stringify(value);
    const compresses = new Negotiator(request).encoding(['gzip']) === 'gzip';
    response.writeHead(200, {
      'Content-Type': 'application/json',
      'Cache-Control': 'no-store',
      ...(compresses && { 'Content-Encoding': 'gzip' }),
    });
    response.end(compresses ? gzipSync(json) : json);
    return true;
  }

  private async readAnew(): Promise<Reading> {
    const names = (await isPackFolder(this.folder)) ? [''] : await readdir(this.folder).catch(() => ['']);
    const packs = new Map<string, { pack: Pack; files: PackFiles }>();
    const skipped: Phrase[] = [];
    for (const path of names.sort().map((name) => join(this.folder, name))) {
      try {
        const files = await filesAt(path);
        const pack = files && readPackOrRefuse(files);
        if (pack && packs.has(pack.id)) throw refusal(classPacksText.sameId, { id: pack.id });
        if (pack) packs.set(pack.id, { pack, files });
      } catch (error) {
        const { code = '' } = error as NodeJS.ErrnoException;
        const problem =
          error instanceof UserError ? error.phrase : phrase(openFileText.unreadable, { path, code });
        skipped.push(phrase(classPacksText.skipped, { path, problem }));
      }
    }
    return { packs, skipped };
  }
}
