import { packText } from './words/packs.ts';
import { refusal, UserError } from '../platform/i18n/user-error.ts';
import { megabytes } from '../platform/files/limits.ts';
import { inFile, tooBig } from '../platform/files/refusals.ts';
import { decodeTextFile, withPlainEnds } from '../platform/files/text-file.ts';
import { isDiffPath } from './diff-path.ts';
import { PACK_LIMITS } from './limits.ts';
import type { PackFiles } from './pack.ts';
import { openFileText } from '../platform/files/words/open-file.ts';

/** Whatever else lies in a pack's folder, such as what an operating system leaves there, is no part of it. */
export function isPackPath(path: string): boolean {
  const hasKnownEnding = /\.(yaml|md|js|pseudo|map|txt)$/i.test(path) || isDiffPath(path);
  return hasKnownEnding && !/(^|\/)(\.|__MACOSX\/|node_modules\/)/.test(path);
}

export function tooManyFiles(): UserError {
  return refusal(packText.tooManyFiles, {
    files: PACK_LIMITS.files,
    megabytes: megabytes(PACK_LIMITS.bytes),
  });
}

/** Gathers a pack's files one by one, and refuses as soon as a limit is passed. */
export class PackFileCollector {
  private readonly texts = new Map<string, string>();
  private count = 0;
  private bytes = 0;

  get files(): PackFiles {
    return Object.fromEntries(this.texts);
  }

  async add(path: string, bytes: Uint8Array): Promise<void> {
    this.admit(bytes.length);
    try {
      this.texts.set(path, await decodeTextFile(bytes, PACK_LIMITS.fileBytes));
    } catch (error) {
      throw error instanceof UserError ? inFile(path, error) : error;
    }
  }

  addText(path: string, text: string): void {
    const size = new TextEncoder().encode(text).length;
    this.admit(size);
    if (size > PACK_LIMITS.fileBytes) throw inFile(path, tooBig(PACK_LIMITS.fileBytes));
    if (text.includes('\0')) throw inFile(path, refusal(openFileText.fileNotText));
    this.texts.set(path, withPlainEnds(text));
  }

  private admit(size: number): void {
    this.count++;
    this.bytes += size;
    if (this.count > PACK_LIMITS.files || this.bytes > PACK_LIMITS.bytes) throw tooManyFiles();
  }
}
