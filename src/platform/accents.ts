/** The text with `ș`, `ş`, `é` and their kin as plain letters. */
export function withoutAccents(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '');
}
