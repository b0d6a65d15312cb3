export const CHECKSUM_LENGTH = 8;

/** 32-bit FNV-1a over UTF-16 code units, in hexadecimal. It notices accidents, not forgeries. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(CHECKSUM_LENGTH, '0');
}
