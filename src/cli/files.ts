import { createReadStream, statSync } from 'node:fs';
import { cliText } from './words/cli.ts';
import { packToolText } from './words/pack-tools.ts';
import { inFile } from '../platform/files/refusals.ts';
import { refusal, UserError } from '../platform/i18n/user-error.ts';
import { openFileText } from '../platform/files/words/open-file.ts';

/** Reads one byte more than the limit at most, so that the reader of the bytes can refuse a huge file at once. */
export async function readBytes(path: string, limit: number): Promise<Uint8Array> {
  try {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > limit) break;
    }
    return Buffer.concat(chunks, Math.min(size, limit + 1));
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') throw refusal(cliText.noSuchFile, { path });
    throw code === 'EISDIR'
      ? refusal(cliText.notAFile, { path })
      : refusal(openFileText.unreadable, { path, code });
  }
}

/** Reads a file and makes something of it. A refusal names the file. */
export async function readAs<T>(
  path: string,
  limit: number,
  decode: (bytes: Uint8Array) => Promise<T>,
): Promise<T> {
  const bytes = await readBytes(path, limit);
  try {
    return await decode(bytes);
  } catch (error) {
    throw error instanceof UserError ? inFile(path, error) : error;
  }
}

export function isFile(path: string): boolean {
  try {
    return !statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Turns the system's refusal to write into words. */
export async function writing(path: string, write: () => Promise<void>): Promise<void> {
  try {
    await write();
  } catch (error) {
    throw refusal(packToolText.unwritable, { path, code: (error as NodeJS.ErrnoException).code ?? '' });
  }
}
