import { phrase, type Phrase } from '../../platform/i18n/message.ts';
import { nameText } from './words/names.ts';
import { appearance, plain } from './spelling.ts';

/** Says how a name differs from the one that was meant, which a child may well not see. */
export function spellingAdvice(name: string, meant: string): Phrase {
  if (appearance(name) === appearance(meant)) {
    const letters = [...meant];
    const letter = [...name].find((each, index) => each !== letters[index]) ?? '';
    return /^\p{L}$/u.test(letter)
      ? phrase(nameText.lookAlike, { meant, letter })
      : phrase(nameText.hiddenSign, { meant });
  }
  if (name.toLowerCase() === meant.toLowerCase()) return phrase(nameText.wrongCase, { meant });
  return phrase(plain(name) === plain(meant) ? nameText.diacritics : nameText.misspelt, { meant });
}
