import { plainName } from './words.ts';

const SMALL_WORDS = new Set('the a an of le la les l un une de des du d o al ale'.split(' '));

/** Takes off plurals, and the articles that Romanian puts at the end. Crude, but the same for both sides of a comparison. */
function stemOf(word: string): string {
  return word
    .replace(/(?<=..)[sx]$/, '')
    .replace(/(?<=...)(ului|urile|uri|ul|lor|le)$/, '')
    .replace(/(?<=...)[aeiy]+$/, '');
}

function stemsOf(name: string): string[] {
  return name
    .normalize('NFC')
    .split(/(?<=\p{Ll})(?=\p{Lu})|[^\p{L}\p{N}]+/u)
    .map(plainName)
    .filter((word) => word && !SMALL_WORDS.has(word))
    .map(stemOf);
}

/** The same words in any order, whatever their case, accents, number and articles. */
export function isSameName(name: string, synonym: string): boolean {
  const key = (text: string): string => stemsOf(text).sort().join();
  return key(name) !== '' && (key(name) === key(synonym) || plainName(name) === plainName(synonym));
}

/** As `isSameName`, but the name may say more: `coût_en_or` says `coût`. */
export function saysName(name: string, synonym: string): boolean {
  const [given, wanted] = [stemsOf(name), stemsOf(synonym)];
  return isSameName(name, synonym) || (wanted.length > 0 && wanted.every((stem) => given.includes(stem)));
}
