import { setImmediate as nextTurn } from 'node:timers/promises';
import { Zip, ZipDeflate } from 'fflate';

export interface NamedFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

const PIECE_BYTES = 64 * 1024;

/** A zip of files that are made one at a time. The server answers others between pieces. */
export async function* zipped(files: AsyncIterable<NamedFile>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    ready.push(piece);
  });
  for await (const { path, bytes } of files) {
    const entry = new ZipDeflate(path);
    zip.add(entry);
    for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
      entry.push(bytes.subarray(start, start + PIECE_BYTES));
      yield* ready.splice(0);
      await nextTurn();
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}
