import { isKey, NAMED_KEYS } from '../../../sandbox/keys.ts';
import { closest, plain } from './spelling.ts';

const OTHER_NAMES: Readonly<Record<string, RegExp>> = {
  sus: /^((arrow)?up|haut)$/,
  jos: /^((arrow)?down|bas)$/,
  stanga: /^((arrow)?left|gauche)$/,
  dreapta: /^((arrow)?right|droite)$/,
  spatiu: /^( |space|espace)$/,
  enter: /^(\n|return|entree)$/,
};

/** The key that a text which names none was probably meant for. */
export function keyMeant(text: string): string | undefined {
  if (isKey(text.toLowerCase())) return text.toLowerCase();
  return NAMED_KEYS.find((key) => OTHER_NAMES[key]?.test(plain(text))) ?? closest(text, NAMED_KEYS)[0];
}
