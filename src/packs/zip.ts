import {
  ERR_ENCRYPTED,
  ERR_EOCDR_NOT_FOUND,
  ERR_UNSUPPORTED_COMPRESSION,
  ERR_UNSUPPORTED_ENCRYPTION,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import type { Message } from '../platform/i18n/message.ts';
import { refusal, UserError } from '../platform/i18n/user-error.ts';
import { tooManyFiles } from './pack-files.ts';
import { packFileText } from './words/pack-file.ts';

export interface ZipEntry {
  readonly name: string;
  /** The bytes of a name that is not UTF-8. `name` is then only one of its readings. */
  readonly dosName?: Uint8Array;
  /** Gives nothing for a file that is larger than the limit. One that outgrows the size it claims is damaged. */
  read(limit: number): Promise<Uint8Array | undefined>;
}

/** As many as a plain zip can list. Most may be no part of the pack. */
const MOST_ENTRIES = 65_535;
/** The caller checks the names, and says which one is at fault. */
const OPTIONS = { useWebWorkers: false, checkCrc32: true, filenameValidation: 'tolerant' } as const;

const REASONS = new Map<string, Message>([
  [ERR_EOCDR_NOT_FOUND, packFileText.truncated],
  [ERR_ENCRYPTED, packFileText.locked],
  [ERR_UNSUPPORTED_ENCRYPTION, packFileText.locked],
  [ERR_UNSUPPORTED_COMPRESSION, packFileText.locked],
]);

function refuse(error: Error): never {
  throw error instanceof UserError ? error : refusal(REASONS.get(error.message) ?? packFileText.damaged);
}

function entryOf(file: FileEntry): ZipEntry {
  return {
    name: file.filename,
    dosName: file.filenameUTF8 ? undefined : file.rawFilename,
    read: async (limit) =>
      file.uncompressedSize > limit ? undefined : file.getData(new Uint8ArrayWriter()).catch(refuse),
  };
}

async function list(bytes: Uint8Array): Promise<ZipEntry[]> {
  const entries: ZipEntry[] = [];
  let count = 0;
  for await (const entry of new ZipReader(new Uint8ArrayReader(bytes), OPTIONS).getEntriesGenerator()) {
    count++;
    if (count > MOST_ENTRIES) throw tooManyFiles();
    if (!entry.directory) entries.push(entryOf(entry));
  }
  return entries;
}

export async function zipEntries(bytes: Uint8Array): Promise<ZipEntry[]> {
  // zip.js looks only at the end, so it cannot tell another kind of file from a zip that was cut short.
  if (String.fromCharCode(...bytes.subarray(0, 2)) !== 'PK') throw refusal(packFileText.notAPack);
  return list(bytes).catch(refuse);
}
