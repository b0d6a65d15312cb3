import { CP850, CP852 } from 'iconv-tiny';
import { withCommasBelow } from '../platform/accents.ts';

type NameReader = (name: Uint8Array) => string;

/** Code page 850 has every accented letter of 437, in the same place. */
const western: NameReader = (name) => CP850.create().decode(name);
const central: NameReader = (name) => CP852.create().decode(name);
const romanian: NameReader = (name) => withCommasBelow(central(name));

function wordsOf(text: string): string[] {
  return (
    text
      .normalize()
      .toLowerCase()
      .match(/[a-z\x80-\uFFFF]+/g) ?? []
  );
}

/**
 * Windows Explorer writes names in the computer's DOS code page, and does not say which. The right one is that in
 * which the pack's own texts mention its files.
 */
export function dosNameReader(names: readonly Uint8Array[], texts: readonly string[]): NameReader {
  const mentioned = new Set(texts.flatMap(wordsOf));
  const score = (read: NameReader): number =>
    names.flatMap((name) => wordsOf(read(name))).filter((word) => mentioned.has(word)).length;
  return [western, romanian, central].reduce((best, read) => (score(read) > score(best) ? read : best));
}
