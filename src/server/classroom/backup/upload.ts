import { open, unlink, type FileHandle } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { BACKUP_BYTES } from '../../../features/classroom/api/backup.ts';
import { randomId } from '../../../platform/storage/work.ts';
import { damaged, tooLarge } from './refusals.ts';

const PIECE_BYTES = 64 * 1024;
const GZIP_SIGNATURE = 0x1f8b;

/** A backup that was sent. It waits on the disk, so that all of it can be checked before any of it is restored. */
export class Upload {
  private constructor(private readonly file: FileHandle) {}

  static async receive(request: IncomingMessage, folder: string): Promise<Upload> {
    if (Number(request.headers['content-length']) > BACKUP_BYTES) throw tooLarge();
    const path = join(folder, `restore-${randomId()}`);
    const file = await open(path, 'wx+', 0o600);
    try {
      // Without a name, it cannot outlive a server that is killed.
      await unlink(path);
      let size = 0;
      for await (const piece of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
        size += piece.length;
        if (size > BACKUP_BYTES) throw tooLarge();
        await file.appendFile(piece);
      }
      return new Upload(file);
    } catch (error) {
      await file.close();
      throw request.readableAborted ? damaged() : error;
    }
  }

  /** Safari unzips what it downloads, so a backup may come either way. */
  async *unzipped(): AsyncGenerator<Buffer> {
    const { buffer: start } = await this.file.read(Buffer.alloc(2), 0, 2, 0);
    if (start.readUInt16BE() !== GZIP_SIGNATURE) {
      yield* this.pieces();
      return;
    }
    const gunzip = createGunzip({ chunkSize: PIECE_BYTES });
    try {
      // The loop that reads it hears of any failure.
      yield* pipeline(Readable.from(this.pieces()), gunzip, () => undefined);
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code?.startsWith('Z_') ? damaged() : error;
    }
  }

  close(): Promise<void> {
    return this.file.close();
  }

  /** A stream of the file would close it after one reading. */
  private async *pieces(): AsyncGenerator<Buffer> {
    for (let position = 0; ;) {
      const { buffer, bytesRead } = await this.file.read(Buffer.alloc(PIECE_BYTES), 0, PIECE_BYTES, position);
      if (bytesRead === 0) return;
      position += bytesRead;
      yield buffer.subarray(0, bytesRead);
    }
  }
}
