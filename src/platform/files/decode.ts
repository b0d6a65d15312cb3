import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { fileTypeFromBuffer } from 'file-type';
import { chardet } from 'jschardet';
import { withCommasBelow } from '../accents.ts';
import type { Message } from '../i18n/message.ts';
import { refusal } from '../i18n/user-error.ts';
import { tooBig } from './refusals.ts';
import { openFileText } from './words/open-file.ts';

/** The standard's labels for the detector's names. */
const LABELS: Partial<Record<string, string>> = {
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  'Windows-1250': 'windows-1250',
  'Windows-1252': 'windows-1252',
};
const DETECTION = { includeEncodings: ['ascii', 'utf-8', ...Object.keys(LABELS)], ignoreThreshold: true };

/** What people mistake for text, by media type. */
const DOCUMENTS: readonly { type: RegExp; advice: Message }[] = [
  { type: /\/pdf$/, advice: openFileText.fileIsPdf },
  { type: /\/rtf$/, advice: openFileText.fileIsRtf },
  { type: /officedocument|opendocument|\/x-cfb$/, advice: openFileText.fileIsDocument },
  { type: /\/(zip|gzip|x-rar-compressed|x-7z-compressed)$/, advice: openFileText.fileIsArchive },
];

function isLikely({ encoding, language }: chardet.DetectionResult): boolean {
  // Of the languages that use Windows-1250, only Romanian is ours.
  if (encoding === 'Windows-1250') return language === 'ro';
  // Read as UTF-16, nearly any bytes pass for Chinese, Japanese or Korean.
  return !encoding?.startsWith('utf-16') || !['zh', 'ja', 'ko'].includes(language ?? '');
}

/** How ă, ș and ț look in Windows-1252, but for the `ão` of Portuguese and the signs in `nº` and `20ºC`. */
const ROMANIAN_LETTERS = /þ|ã(?![eo])|(?<=[a-z]{2})[ºª]|(?<!\d)[ºª](?=[a-z]{2})/gi;
/** Letters that Windows-1250 would turn into Czech, Polish or Hungarian ones. */
const WESTERN_LETTERS = /[àèêïñùûœ]|ã[eo]/gi;

/** The detector knows prose. A list of names misleads it, so the letters decide where they can. */
function codePageOf(bytes: Uint8Array, guess: string): string {
  const text = new TextDecoder('windows-1252').decode(bytes);
  const count = (letters: RegExp): number => text.match(letters)?.length ?? 0;
  const lead = count(ROMANIAN_LETTERS) - count(WESTERN_LETTERS);
  if (lead === 0) return guess;
  return lead > 0 ? 'windows-1250' : 'windows-1252';
}

function encodingOf(bytes: Uint8Array): string {
  const guess = chardet.detectAll(bytes, DETECTION).find(isLikely);
  const encoding = getBOMEncoding(bytes) ?? LABELS[guess?.encoding ?? ''] ?? 'utf-8';
  return encoding.startsWith('windows') ? codePageOf(bytes, encoding) : encoding;
}

/** Nothing for bytes that are no text. Node 20's own decoder reads Windows-1252 as Latin-1, and so loses `œ` and `€`. */
function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return text.includes('\0') ? undefined : text;
  } catch {
    return undefined;
  }
}

/** A UTF-8 file with a stray byte passes for a code page, and each of its accents would become two wrong letters. */
function isDamagedUtf8(bytes: Uint8Array): boolean {
  const text = new TextDecoder().decode(bytes);
  const lost = text.length - text.replaceAll('\uFFFD', '').length;
  return lost > 0 && text.replace(/[^\x80-\uFFFC]/g, '').length > lost;
}

/** Refuses what is no text, and says what it is where that helps. */
export async function decode(bytes: Uint8Array, maxBytes: number): Promise<string> {
  const { mime = '' } = (await fileTypeFromBuffer(bytes)) ?? {};
  const document = DOCUMENTS.find(({ type }) => type.test(mime));
  if (document) throw refusal(document.advice);

  const encoding = encodingOf(bytes);
  const text = decodeStrictly(bytes, encoding);
  // Not before it has failed as text: `BMI = 20` begins as a bitmap does.
  if (text === undefined && mime.startsWith('image/')) throw refusal(openFileText.fileIsImage);
  // Saving as UTF-16 doubles a file and adds a mark, and must not be what makes it too big.
  if (bytes.length > (encoding.startsWith('utf-16') ? 2 * maxBytes + 2 : maxBytes)) throw tooBig(maxBytes);
  if (text === undefined)
    throw refusal(getBOMEncoding(bytes) ? openFileText.fileBadlyEncoded : openFileText.fileNotText);
  if (encoding.startsWith('windows') && isDamagedUtf8(bytes)) throw refusal(openFileText.fileBadlyEncoded);
  return encoding === 'windows-1250' ? withCommasBelow(text) : text;
}
