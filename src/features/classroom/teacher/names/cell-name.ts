import { nameKey, tidyName } from '../../api/names.ts';

const NUMBERING = /^(\d{1,3}\s*[.):°-]+\s*|\d{1,3}\s+|[-–•*·]\s*)/;
/** E-mail addresses, dates, and long numbers such as a telephone's: none may leave the browser. */
const PRIVATE_WORD = /@|\d[./-]\d|\d{4}|^\+\d/;
const AROUND = /^[\s"“”„«»'‘’–-]+|[\s"“”„«»'‘’–-]+$/g;
const TITLE =
  /^(clasa|classe?|grupa|groupe?|lista?|liste|tabel|catalog(ul)?|total|effectif|dirigint[ea]|profesor(ul)?|professeure?|teacher|director|scoala|liceul|colegiul|college|lycee|ecole|school|anul|an scolar|annee|semnatura|signature|pagina|generat|generated|exported|edite|imprime)\b/;

function withUsualCase(name: string): string {
  const capitalised = (word: string): string =>
    word.toLowerCase().replace(/^./u, (first) => first.toUpperCase());
  const isAllSmall = name === name.toLowerCase();
  return name.replace(/[\p{L}\p{M}]+/gu, (word) =>
    isAllSmall || word === word.toUpperCase() ? capitalised(word) : word,
  );
}

/** The name that a cell holds, without what was written round it. */
export function nameIn(cell: string): string {
  const words = cell
    .replace(AROUND, '')
    .replace(NUMBERING, '')
    .split(/[\s,;]+/);
  // A number with more after it begins a date in words.
  const privateAt = words.findIndex(
    (word, at) => PRIVATE_WORD.test(word) || (/^\d/.test(word) && at > 0 && at < words.length - 1),
  );
  // What follows a date or an address is more of the same, unless the name itself comes last.
  const kept = privateAt > 0 ? words.slice(0, privateAt) : words.filter((word) => !PRIVATE_WORD.test(word));
  return withUsualCase(tidyName(kept.join(' ').replace(AROUND, '')));
}

/** A short number may end a name, as in `Ana 2`. */
export function looksLikeName(name: string): boolean {
  return /^\p{L}[\p{L}\p{M} .'’"“”„()-]*( \(?\d{1,2}\)?)?$/u.test(name) && !TITLE.test(nameKey(name));
}
