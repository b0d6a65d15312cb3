import { catalogue } from '../../../platform/i18n/message.ts';

/** Habits from other languages. */
export const habitText = catalogue({
  wrapper: {
    ro: 'În JavaScript nu ai nevoie de `{found}`.',
    en: 'In JavaScript you do not need `{found}`.',
    fr: 'En JavaScript, tu n’as pas besoin de `{found}`.',
  },
  wrapperAdvice: {
    ro: 'Scrie direct instrucțiunile, una sub alta.',
    en: 'Write just the statements, one under another.',
    fr: 'Écris seulement les instructions, l’une sous l’autre.',
  },
  typed: {
    ro: 'În JavaScript nu scriem tipul `{type}` înainte de `{name}`.',
    en: 'In JavaScript we do not write the type `{type}` before `{name}`.',
    fr: 'En JavaScript, on n’écrit pas le type `{type}` devant `{name}`.',
  },
  useLet: {
    ro: 'Declară variabila așa: `let {name}`.',
    en: 'Declare the variable like this: `let {name}`.',
    fr: 'Déclare la variable ainsi : `let {name}`.',
  },
  useFunction: {
    ro: 'Începe funcția așa: `function {name}`.',
    en: 'Start the function like this: `function {name}`.',
    fr: 'Commence la fonction ainsi : `function {name}`.',
  },
  useNameOnly: {
    ro: 'Șterge tipul și lasă numele `{name}`.',
    en: 'Remove the type and keep the name `{name}`.',
    fr: 'Enlève le type et garde le nom `{name}`.',
  },
  pascal: {
    ro: '`{found}` se scrie în Pascal, dar nu în JavaScript.',
    en: '`{found}` belongs to Pascal, not to JavaScript.',
    fr: '`{found}` s’écrit en Pascal, mais pas en JavaScript.',
  },
  useBraces: {
    ro: 'Scrie `{opener}` în loc de `begin` și `{closer}` în loc de `end`.',
    en: 'Write `{opener}` for `begin` and `{closer}` for `end`.',
    fr: 'Écris `{opener}` à la place de `begin` et `{closer}` à la place de `end`.',
  },
  dropType: {
    ro: 'Șterge tipul și lasă doar numele.',
    en: 'Remove the type and keep only the name.',
    fr: 'Enlève le type et garde seulement le nom.',
  },
  foreignWord: {
    ro: '`{found}` nu există în JavaScript.',
    en: '`{found}` does not exist in JavaScript.',
    fr: '`{found}` n’existe pas en JavaScript.',
  },
  writeInstead: {
    ro: 'Aici se scrie `{code}`.',
    en: 'Here we write `{code}`.',
    fr: 'Ici, on écrit `{code}`.',
  },
  useScrie: {
    ro: 'Ca să afișezi ceva, folosește `Scrie`.',
    en: 'To show something, use `Scrie`.',
    fr: 'Pour afficher quelque chose, utilise `Scrie`.',
  },
  useInput: {
    ro: 'Ca să citești o valoare, scrie de exemplu `n = Citeste("n?")`.',
    en: 'To read a value, write for example `n = Citeste("n?")`.',
    fr: 'Pour lire une valeur, écris par exemple `n = Citeste("n?")`.',
  },
  python: {
    ro: '`{found}` se scrie în Python, dar nu în JavaScript.',
    en: '`{found}` belongs to Python, not to JavaScript.',
    fr: '`{found}` s’écrit en Python, mais pas en JavaScript.',
  },
  school: {
    ro: '`{found}` este pseudocod, nu JavaScript.',
    en: '`{found}` is pseudo-code, not JavaScript.',
    fr: '`{found}` est du pseudo-code, pas du JavaScript.',
  },
  floorDivision: {
    ro: 'În JavaScript, `//` nu împarte: cu el începe un comentariu.',
    en: 'In JavaScript, `//` does not divide: it starts a comment.',
    fr: 'En JavaScript, `//` ne divise pas : il commence un commentaire.',
  },
  arraySize: {
    ro: 'În JavaScript, mărimea nu se scrie după nume.',
    en: 'In JavaScript, the size is not written after the name.',
    fr: 'En JavaScript, la taille ne s’écrit pas après le nom.',
  },
  fence: {
    ro: 'Aceste semne nu fac parte din program.',
    en: 'These signs are not part of the program.',
    fr: 'Ces signes ne font pas partie du programme.',
  },
});
