import { LIMITS } from '../../../sandbox/limits.ts';
import { TEXT_FILE_BYTES } from './limits.ts';

const DOS_END_OF_FILE = '\x1A';

/** The text of a file however it was saved, with `\n` line ends. No-break spaces stay, as prose needs them. */
export async function decodeTextFile(bytes: Uint8Array, maxBytes: number = TEXT_FILE_BYTES): Promise<string> {
  // The detector's models weigh 700 kB.
  const { decode } = await import('./decode.ts');
  return withPlainEnds(await decode(bytes, maxBytes));
}

export async function decodeProgramFile(bytes: Uint8Array): Promise<string> {
  return withPlainSpaces(await decodeTextFile(bytes, LIMITS.sourceBytes));
}

/** With `\n` line ends, and no mark at either end. */
export function withPlainEnds(text: string): string {
  const body = text.endsWith(DOS_END_OF_FILE) ? text.slice(0, -1) : text;
  return body.replace(/^\uFEFF+/, '').replace(/\r\r\n|\r\n?/g, '\n');
}

/** Undoes what web pages and word processors do to spaces: no-break ones, and ones of no width. */
export function withPlainSpaces(text: string): string {
  return text.replace(/[\u00A0\u2007\u202F]/g, ' ').replace(/[\u200B\u2060\uFEFF]/g, '');
}
