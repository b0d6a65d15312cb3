import { packText } from './words/packs.ts';
import { refusal, UserError } from '../platform/i18n/user-error.ts';
import { megabytes } from '../platform/files/limits.ts';
import { decodeTextFile } from '../platform/files/text-file.ts';
import { isDiffPath } from './diff-path.ts';
import { PACK_LIMITS } from './limits.ts';
import type { PackFiles } from './pack.ts';
import { openFileText } from '../platform/files/words/open-file.ts';

/** Whatever else lies in a pack's folder, such as what an operating system leaves there, is no part of it. */
export function isPackPath(path: string): boolean {
  const hasKnownEnding = /\.(yaml|md|js|pseudo|map|txt)$/i.test(path) || isDiffPath(path);
  return hasKnownEnding && !/(^|\/)(\.|__MACOSX\/|node_modules\/)/.test(path);
}

/** Gathers a pack's files one by one, and refuses as soon as a limit is passed. */
export class PackFileCollector {
  private readonly texts = new Map<string, string>();
  private bytes = 0;

  get files(): PackFiles {
    return Object.fromEntries(this.texts);
  }

  add(path: string, bytes: Uint8Array): void {
    this.bytes += bytes.length;
    if (this.texts.size >= PACK_LIMITS.files || this.bytes > PACK_LIMITS.bytes) {
      throw refusal(packText.tooManyFiles, {
        files: PACK_LIMITS.files,
        megabytes: megabytes(PACK_LIMITS.bytes),
      });
    }
    try {
      this.texts.set(path, decodeTextFile(bytes, PACK_LIMITS.fileBytes));
    } catch (error) {
      throw error instanceof UserError
        ? refusal(openFileText.inFile, { path, problem: error.phrase })
        : error;
    }
  }
}
