import { withoutAccents } from '../../platform/accents.ts';

const FOREIGN_LETTERS = 'АВЕКМНОРСТХІаеорсухіΑΒΕΖΗΙΚΜΝΟΡΤΥΧοı';
const LATIN_LETTERS = 'ABEKMHOPCTXIaeopcyxiABEZHIKMNOPTYXoi';
const LONGEST_NAME = 60;

/** The same for names that look the same on the screen. */
export function appearance(name: string): string {
  return name
    .normalize('NFKD')
    .replace(/\p{Cf}/gu, '')
    .replaceAll('\u0327', '\u0326')
    .replace(/[^ -~]/g, (letter) => LATIN_LETTERS[FOREIGN_LETTERS.indexOf(letter)] ?? letter);
}

/** The same for names that differ only in look-alike letters, diacritics and case. */
export function plain(name: string): string {
  return (/^\w*$/.test(name) ? name : withoutAccents(appearance(name))).toLowerCase();
}

/** Whether so many letters added, dropped, changed or swapped turn one word into the other. */
function isWithin(typos: number, a: string, b: string): boolean {
  if (a === b) return true;
  if (typos === 0 || Math.abs(a.length - b.length) > typos) return false;
  let same = 0;
  while (a[same] === b[same]) same++;
  const rest = (fromA: number, fromB: number): boolean =>
    isWithin(typos - 1, a.slice(same + fromA), b.slice(same + fromB));
  const isSwap = a[same] === b[same + 1] && a[same + 1] === b[same];
  return rest(1, 1) || rest(1, 0) || rest(0, 1) || (isSwap && rest(2, 2));
}

/** The candidates that a name is most likely a misspelling of, all equally likely. */
export function closest(name: string, candidates: readonly string[]): string[] {
  if (name.length > LONGEST_NAME) return [];
  const wanted = plain(name);
  const others = [...new Set(candidates)].filter((other) => other !== name);
  for (let typos = 0; typos <= mostTyposIn(wanted); typos++) {
    const found = others.filter(
      (other) => (typos === 0 || other.length > 2) && isWithin(typos, wanted, plain(other)),
    );
    const alike = found.filter((other) => appearance(other) === appearance(name));
    const sameCase = found.filter((other) => other[0] === name[0]);
    const best = [alike, sameCase, found].find((names) => names.length > 0);
    if (best) return best;
  }
  return [];
}

/** Any short name is one typo away from many others. */
function mostTyposIn(name: string): number {
  if (name.length < 3) return 0;
  return name.length < 7 ? 1 : 2;
}
