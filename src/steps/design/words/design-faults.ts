import { catalogue } from '../../../platform/i18n/message.ts';

/** What is wrong with a row of a design. The editor’s notes and the checks say it alike. */
export const designFaultText = catalogue({
  noName: { ro: 'Dă-i un nume.', en: 'Give it a name.', fr: 'Donne-lui un nom.' },
  badName: {
    ro: 'Un nume începe cu o literă și are doar litere, cifre și `_`, fără spații. Încearcă `{better}`.',
    en: 'A name starts with a letter and has only letters, digits and `_`, with no spaces. Try `{better}`.',
    fr: 'Un nom commence par une lettre et ne contient que des lettres, des chiffres et `_`, sans espaces. Essaie `{better}`.',
  },
  javaScriptName: {
    ro: 'JavaScript folosește deja cuvântul `{name}`. Alege alt nume.',
    en: 'JavaScript already uses the word `{name}`. Choose another name.',
    fr: 'JavaScript utilise déjà le mot `{name}`. Choisis un autre nom.',
  },
  libraryName: {
    ro: '`{name}` face deja parte din bibliotecă. Alege alt nume.',
    en: '`{name}` is already part of the library. Choose another name.',
    fr: '`{name}` fait déjà partie de la bibliothèque. Choisis un autre nom.',
  },
  takenName: {
    ro: 'Ai folosit deja numele `{name}`. Fiecare variabilă și fiecare funcție are numele ei.',
    en: 'You have already used the name `{name}`. Each variable and each function needs its own.',
    fr: 'Tu as déjà utilisé le nom `{name}`. Chaque variable et chaque fonction a le sien.',
  },
  neverCalled: {
    ro: 'Programul nu ajunge încă la `{name}`. Scrie-i numele în programul principal sau într-un pas al unei funcții care rulează.',
    en: 'The program never gets to `{name}` yet. Write its name in the main program, or in a step of a function that runs.',
    fr: 'Le programme n’arrive pas encore à `{name}`. Écris son nom dans le programme principal, ou dans une étape d’une fonction qui s’exécute.',
  },
  takenKey: {
    ro: 'Tasta aceasta apare și mai sus.',
    en: 'This key is already in a row above.',
    fr: 'Cette touche est déjà dans une ligne plus haut.',
  },
  takenTrigger: {
    ro: 'O funcție de mai sus rulează deja așa, iar programul ascultă doar de una o dată.',
    en: 'A function above already runs this way, and a program listens to only one at a time.',
    fr: 'Une fonction plus haut s’exécute déjà ainsi, et un programme n’en écoute qu’une à la fois.',
  },
  badKeys: {
    ro: 'Nu înțeleg `{part}`. Scrie tastele una după alta, de exemplu `dd<sus><spatiu>`.',
    en: 'I do not understand `{part}`. Write the keys one after another, such as `dd<sus><spatiu>`.',
    fr: 'Je ne comprends pas `{part}`. Écris les touches à la suite, par exemple `dd<sus><spatiu>`.',
  },
});
