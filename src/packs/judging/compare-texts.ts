import { withoutAccents } from '../../platform/accents.ts';

const LETTER_GAP = /(?<=[\p{L}\p{N}])\s+(?=[\p{L}\p{N}])/u;

function folded(text: string): string {
  // Only letters lose their marks: `≠` is `=` with one.
  const bare = text.normalize('NFC').replace(/\p{L}\p{M}*/gu, withoutAccents);
  return bare.replaceAll('’', "'").toLowerCase();
}

/** A text without its case, accents and spacing. A gap between two digits stays, since it makes two numbers of one. */
export function plainWords(text: string): string {
  const numbersApart = folded(text).split(/(?<=\d)\s+(?=\d)/u);
  return numbersApart.map((part) => part.replace(/\s/gu, '')).join(' ');
}

/** After how many characters each word ends. */
function wordEnds(text: string): number[] {
  let end = 0;
  return folded(text)
    .split(LETTER_GAP)
    .map((word) => {
      end += word.replace(/\s/gu, '').length;
      return end;
    });
}

/** A space between words may be added or left out, but not moved: `ab c` is not `a bc`. */
export function sameWords(first: string, second: string): boolean {
  if (first === second) return true;
  if (plainWords(first) !== plainWords(second)) return false;
  const [ends, otherEnds] = [wordEnds(first), wordEnds(second)];
  return ends.every((end) => otherEnds.includes(end)) || otherEnds.every((end) => ends.includes(end));
}

/** Every sign stands for itself. A line with no letter or digit is a drawing, whose spaces are part of it. */
export function sameLine(expected: string, actual: string): boolean {
  if (/[\p{L}\p{N}]/u.test(expected)) return sameWords(expected, actual);
  const drawn = (line: string): string => folded(line).trimEnd().replace(/\s/gu, ' ');
  return drawn(expected) === drawn(actual);
}

/** In the pattern, `*` stands for any text. */
export function fitsPattern(pattern: string, text: string): boolean {
  const [first = '', ...parts] = plainWords(pattern).split('*');
  const last = parts.pop();
  if (last === undefined) return sameWords(pattern, text);
  const words = plainWords(text);
  let at = words.startsWith(first) ? first.length : Infinity;
  for (const part of parts) at = words.includes(part, at) ? words.indexOf(part, at) + part.length : Infinity;
  return at <= words.length - last.length && words.endsWith(last);
}
