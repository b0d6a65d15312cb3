import { packFileText } from './words/pack-file.ts';
import { refusal, UserError } from '../platform/i18n/user-error.ts';
import { crc32 } from '../platform/files/checksum.ts';
import { inflateAtMost } from '../platform/files/inflate.ts';

export interface ZipEntry {
  readonly name: string;
  /** Gives nothing for a file that is larger than the limit, whatever size the archive claims for it. */
  read(limit: number): Uint8Array | undefined;
}

const END_SIGNATURE = 0x06054b50;
const ENTRY_SIGNATURE = 0x02014b50;
const STORED = 0;
const DEFLATED = 8;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof UserError ? error : refusal(packFileText.damaged);
  }
}

/** Lists an archive. fflate's own reader trusts the sizes that an archive claims, and checks no checksum. */
export function zipEntries(bytes: Uint8Array): ZipEntry[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);

  function content(entry: number, limit: number): Uint8Array | undefined {
    const method = short(entry + 10);
    if (short(entry + 8) & 1 || (method !== STORED && method !== DEFLATED))
      throw refusal(packFileText.locked);
    const header = long(entry + 42);
    const start = header + 30 + short(header + 26) + short(header + 28);
    const packed = bytes.subarray(start, start + long(entry + 20));
    const plain = method === STORED ? packed : inflateAtMost(packed, limit);
    if (!plain || plain.length > limit) return undefined;
    if (crc32(plain) !== long(entry + 16)) throw refusal(packFileText.damaged);
    return plain;
  }

  let end = bytes.length - 22;
  while (end >= 0 && long(end) !== END_SIGNATURE) end--;
  if (end < 0) throw refusal(packFileText.truncated);
  return orDamaged(() => {
    let next = long(end + 16);
    return Array.from({ length: short(end + 10) }, () => {
      const entry = next;
      if (long(entry) !== ENTRY_SIGNATURE) throw refusal(packFileText.damaged);
      next += 46 + short(entry + 28) + short(entry + 30) + short(entry + 32);
      const name = new TextDecoder().decode(bytes.subarray(entry + 46, entry + 46 + short(entry + 28)));
      return { name, read: (limit: number) => orDamaged(() => content(entry, limit)) };
    });
  });
}
