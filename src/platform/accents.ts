/** The text with `ș`, `ş`, `é` and their kin as plain letters. */
export function withoutAccents(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '');
}

const COMMA_BELOW: Record<string, string> = { ş: 'ș', Ş: 'Ș', ţ: 'ț', Ţ: 'Ț' };

/** The old code pages have no `ș` or `ț`, so a Romanian text saved in one holds look-alikes with a cedilla. */
export function withCommasBelow(text: string): string {
  return text.replace(/[şŞţŢ]/g, (letter) => COMMA_BELOW[letter] ?? letter);
}
