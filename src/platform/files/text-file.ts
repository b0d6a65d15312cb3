import { LIMITS } from '../../../sandbox/limits.ts';
import type { Message } from '../i18n/message.ts';
import { refusal, UserError } from '../i18n/user-error.ts';
import { decodeStrictly, decodeWindows, detectUtf16, isBrokenUtf8 } from './encoding.ts';
import { megabytes, TEXT_FILE_BYTES } from './limits.ts';
import { openFileText } from './words/open-file.ts';

export { fileNameFor } from './file-name.ts';

/* eslint-disable no-control-regex -- Control characters are what tells other files from text. */
/** How the files that people mistake for text begin. Office documents are zip archives, so they come first. */
const SIGNATURES: readonly (readonly [RegExp, Message])[] = [
  [
    /^(\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4}|\0.{3}ftyp(heic|avif))/s,
    openFileText.fileIsImage,
  ],
  [/^%PDF-/, openFileText.fileIsPdf],
  [/^(\xEF\xBB\xBF)?\{\\rtf/, openFileText.fileIsRtf],
  [/^PK\x03\x04.*(\[Content_Types\]\.xml|word\/|_rels\/|opendocument)/s, openFileText.fileIsDocument],
  [/^\xD0\xCF\x11\xE0/, openFileText.fileIsDocument],
  [/^(PK\x03\x04|PK\x05\x06|\x1F\x8B|Rar!\x1A|7z\xBC\xAF)/, openFileText.fileIsArchive],
];
const CONTROLS = /[\x01-\x08\x0E-\x1A\x1C-\x1F]/g;
const DOS_END_OF_FILE = /\x1A$/;
/* eslint-enable no-control-regex */

/** The text of a file however it was saved, with `\n` line ends. No-break spaces stay, as prose needs them. */
export function decodeTextFile(bytes: Uint8Array, maxBytes: number = TEXT_FILE_BYTES): string {
  const start = String.fromCharCode(...bytes.subarray(0, 1024));
  const otherKind = SIGNATURES.find(([signature]) => signature.test(start));
  if (otherKind) throw new UserError({ message: otherKind[1] });

  const utf16 = detectUtf16(bytes);
  // Saving as UTF-16 doubles a file and adds a mark, and must not be what makes it too big.
  if (bytes.length > (utf16 ? 2 * maxBytes + 2 : maxBytes)) {
    throw refusal(openFileText.fileTooBig, { megabytes: megabytes(maxBytes) });
  }

  const unicode = decodeStrictly(bytes, utf16 ?? 'utf-8');
  if (unicode === undefined && utf16) throw refusal(openFileText.fileBadlyEncoded);
  const text = (unicode ?? decodeWindows(bytes)).replace(DOS_END_OF_FILE, '');
  if (isBinary(text)) throw refusal(openFileText.fileNotText);
  if (unicode === undefined && isBrokenUtf8(bytes)) throw refusal(openFileText.fileBadlyEncoded);
  return text.replace(/^\uFEFF+/, '').replace(/\r\r\n|\r\n?/g, '\n');
}

export function decodeProgramFile(bytes: Uint8Array): string {
  return withPlainSpaces(decodeTextFile(bytes, LIMITS.sourceBytes));
}

/** Undoes what web pages and word processors do to spaces: no-break ones, and ones of no width. */
export function withPlainSpaces(text: string): string {
  return text.replace(/[\u00A0\u2007\u202F]/g, ' ').replace(/[\u200B\u2060\uFEFF]/g, '');
}

function isBinary(text: string): boolean {
  const controls = text.length - text.replace(CONTROLS, '').length;
  return text.includes('\0') || controls > Math.max(1, text.length / 50);
}
