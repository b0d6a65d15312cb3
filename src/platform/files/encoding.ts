export type Utf16 = 'utf-16le' | 'utf-16be';

/** Bytes 0x80 to 0x9F of Windows-1252. Some releases of Node 20 decode them as Latin-1 controls. */
const WINDOWS_1252_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ';
/** Windows-1250 has no ș or ț, so a Romanian text holds these look-alikes in their place. */
const COMMA_BELOW: Record<string, string> = { ş: 'ș', Ş: 'Ș', ţ: 'ț', Ţ: 'Ț' };

/** By the byte order mark or, without one, by the zero byte that each Latin letter has on one side. */
export function detectUtf16(bytes: Uint8Array): Utf16 | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, 4096);
  const zerosAt = (side: number): number => sample.filter((byte, at) => !byte && at % 2 === side).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.abs(even - odd) <= sample.length / 6) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

export function decodeStrictly(bytes: Uint8Array, encoding: Utf16 | 'utf-8'): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Whether bytes that are not valid UTF-8 were meant to be: more of their accents decode than fail. */
export function isBrokenUtf8(bytes: Uint8Array): boolean {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  return text.startsWith('\uFEFF') || count(text, /[\x80-\uFFFC]/g) > count(text, /\uFFFD/g);
}

/** Windows-1250 or 1252, by the letters that only Romanian or only French would use. */
export function decodeWindows(bytes: Uint8Array): string {
  const western = new TextDecoder('windows-1252')
    .decode(bytes)
    .replace(/[\x80-\x9F]/g, (control) => WINDOWS_1252_EXTRAS.charAt(control.charCodeAt(0) - 0x80));
  // Read as 1252, ă ş ţ are ã º þ. In "nº 1" and "20º" the sign is meant.
  const romanian = count(western, /[ãÃþÞ]|(?<!\d|\b[nN])[ºª]|[ºª](?=[a-zA-Z]{2})/g);
  const french = count(western, /[àÀèÈêÊùÙûÛïÏœŒæÆÿ]/g);
  if (romanian <= french) return western;
  const central = new TextDecoder('windows-1250').decode(bytes);
  return central.replace(/[şŞţŢ]/g, (letter) => COMMA_BELOW[letter] ?? letter);
}

function count(text: string, pattern: RegExp): number {
  return text.length - text.replace(pattern, '').length;
}
