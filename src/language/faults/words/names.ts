import { catalogue } from '../../../platform/i18n/message.ts';

/** A variable was used in a way that its declaration does not allow. */
export const nameText = catalogue({
  constant: {
    ro: '`{name}` este o constantă, așa că nu poate primi altă valoare.',
    en: '`{name}` is a constant, so it cannot be given another value.',
    fr: '`{name}` est une constante, donc sa valeur ne peut pas changer.',
  },
  constantAdvice: {
    ro: 'Dacă trebuie să se schimbe, scrie `let` în loc de `const` pe linia {line}.',
    en: 'If it has to change, write `let` instead of `const` on line {line}.',
    fr: 'Si elle doit changer, écris `let` au lieu de `const` à la ligne {line}.',
  },
  useLet: {
    ro: 'Schimbă `const` în `let`',
    en: 'Change `const` to `let`',
    fr: 'Remplace `const` par `let`',
  },
  otherNameAdvice: {
    ro: 'Pune valoarea într-o variabilă nouă, cu alt nume.',
    en: 'Put the value into a new variable, with another name.',
    fr: 'Mets la valeur dans une nouvelle variable, avec un autre nom.',
  },
  tooEarly: {
    ro: 'Folosești `{name}` înainte să se execute declarația de pe linia {line}.',
    en: '`{name}` is used before its declaration on line {line} has run.',
    fr: 'Tu utilises `{name}` avant que sa déclaration, à la ligne {line}, soit exécutée.',
  },
  tooEarlyAdvice: {
    ro: 'Mută declarația lui `{name}` mai sus, înainte de prima folosire.',
    en: 'Move the declaration of `{name}` up, before its first use.',
    fr: 'Remonte la déclaration de `{name}` avant sa première utilisation.',
  },
  ownValueAdvice: {
    ro: 'Calculează prima valoare a lui `{name}` fără să folosești `{name}`.',
    en: 'Work out the first value of `{name}` without using `{name}`.',
    fr: 'Calcule la première valeur de `{name}` sans utiliser `{name}`.',
  },
});
