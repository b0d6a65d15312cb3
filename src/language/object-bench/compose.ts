import { COLOURS } from '../../../sandbox/colours.ts';
import { isLibraryName } from '../../../sandbox/library.ts';
import { BUILT_INS } from '../pseudo/words.ts';
import { stepOf } from './steps.ts';
import { textLiteral } from './trial.ts';

const TEXT_TYPE = /^(texte?|cha[iî]ne|string|str|[sș]ir)\b/i;

function isGiven(name: string): boolean {
  return isLibraryName(name) || ([...BUILT_INS, ...COLOURS] as string[]).includes(name);
}

export function isName(name: string): boolean {
  return stepOf(`${name} = 0`)?.name === name.normalize('NFC');
}

export function isFreeName(name: string, taken: readonly string[]): boolean {
  return isName(name) && !isGiven(name) && !taken.includes(name.normalize('NFC'));
}

/** `pioche1` for a `Pioche`, and `quartiers1` for several of `Quartier`. */
export function freshName(className: string, taken: readonly string[], isMany = false): string {
  const word = (className || 'objet').replace(/^./u, (first) => first.toLowerCase()) + (isMany ? 's' : '');
  const stem = isName(`${word}1`) ? word.replace(/\d$/, '$&_') : 'objet';
  for (let number = 1; ; number++) if (isFreeName(`${stem}${number}`, taken)) return `${stem}${number}`;
}

/** What was typed for a parameter, as pseudo-code. Where a text can go, plain words that name nothing get their quotes. */
export function argumentCode(typed: string, type: string | undefined, known: readonly string[]): string {
  const text = typed.trim().normalize('NFC');
  if (text === '' || (type !== undefined && !TEXT_TYPE.test(type))) return text;
  if (/^[“«„].*[”»“]$/.test(text)) return textLiteral(text.slice(1, -1).trim());
  const value = stepOf(`x = ${text}`)?.value;
  const isWords = value
    ? value.kind === 'name' && !isGiven(text) && !known.includes(text)
    : /^\p{L}[\p{L}\p{N}\s'’!?:-]*$/u.test(text);
  return isWords ? textLiteral(text) : text;
}
