import { withoutAccents } from '../../../platform/accents.ts';

/** A name without its case, accents, spaces and signs. */
export function plainName(text: string): string {
  return withoutAccents(text.normalize('NFKC'))
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Finds the key whose words, separated by spaces, hold a text. */
export function lookUpIn<Key extends string>(words: Record<Key, string>): (text: string) => Key | undefined {
  const keys = new Map(
    (Object.keys(words) as Key[]).flatMap((key) =>
      words[key].split(/\s+/).map((word) => [word, key] as const),
    ),
  );
  return (text) => keys.get(plainName(text));
}

const answerWord = lookUpIn({
  yes: 'yes y true x 1 oui o vrai da d adevarat',
  no: 'no n false 0 non faux nu fals',
  sure: 'sure surely certain certaine sur surement sigur sigura',
  maybe: 'maybe perhaps possible unsure peutetre poate posibil posibila',
  abstract: 'abstract abstracta abstrait abstraite',
  concrete: 'concrete concret concreta',
  shared: 'shared common partage partagee commun commune comun comuna partajat partajata',
  owned: `owned own private personal ownedbyoneplayer oneplayer propre prive privee personnel personnelle individuel
    individuelle aunjoueur propriu proprie privat privata personala aunuijucator`,
});

/** A spreadsheet may write 1 as `1.0`, `1,00` or `1E+00`. */
export function wholeNumberOf(text: string): number | undefined {
  const written = text.normalize('NFKC').trim().replace(',', '.');
  const value = Number(written);
  return /^\d[\d.E+]*$/.test(written) && Number.isInteger(value) ? value : undefined;
}

export function meaningOf(text: string): ReturnType<typeof answerWord> {
  if (/^\s*[✓✔☑]/.test(text)) return 'yes';
  return text.trim() === '?' ? 'maybe' : answerWord(String(wholeNumberOf(text) ?? text));
}
