import { catalogue } from '../../../platform/i18n/message.ts';

export const usesFormText = catalogue({
  name: { ro: 'Cum e scris', en: 'How it is written', fr: 'La façon de l’écrire' },
  help: {
    ro: 'Programul chiar folosește o buclă, un `if`, o funcție…',
    en: 'The program really uses a loop, an `if`, a function…',
    fr: 'Le programme utilise vraiment une boucle, un `if`, une fonction…',
  },
  construct: {
    ro: 'Programul trebuie să folosească',
    en: 'The program must use',
    fr: 'Le programme doit utiliser',
  },
});

export const constructNameText = catalogue({
  loop: { ro: 'orice buclă', en: 'any loop', fr: 'n’importe quelle boucle' },
  for: { ro: 'o buclă `for`', en: 'a `for` loop', fr: 'une boucle `for`' },
  while: { ro: 'o buclă `while`', en: 'a `while` loop', fr: 'une boucle `while`' },
  if: { ro: 'un `if`', en: 'an `if`', fr: 'un `if`' },
  variable: { ro: 'o variabilă', en: 'a variable', fr: 'une variable' },
  function: { ro: 'o funcție proprie', en: 'a function of its own', fr: 'une fonction à lui' },
  parameter: {
    ro: 'o funcție cu parametri',
    en: 'a function with parameters',
    fr: 'une fonction avec des paramètres',
  },
  vector: { ro: 'un vector', en: 'an array', fr: 'un tableau' },
  matrix: { ro: 'o matrice', en: 'a matrix', fr: 'une matrice' },
});
