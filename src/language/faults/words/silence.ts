import { catalogue } from '../../../platform/i18n/message.ts';

/** A run that ended with nothing to see. */
export const silenceText = catalogue({
  nothing: {
    ro: 'Programul s-a terminat fără să deseneze sau să scrie ceva.',
    en: 'The program ended without drawing or writing anything.',
    fr: 'Le programme s’est terminé sans rien dessiner ni écrire.',
  },
  nothingAdvice: {
    ro: 'Verifică dacă ajunge la un `Aprinde` sau la un `Scrie`.',
    en: 'Check that it reaches an `Aprinde` or a `Scrie`.',
    fr: 'Vérifie qu’il arrive à un `Aprinde` ou à un `Scrie`.',
  },
  neverCalled: {
    ro: 'Programul nu a arătat nimic, iar funcția `{name}` nu este apelată nicăieri.',
    en: 'The program showed nothing, and the function `{name}` is never called.',
    fr: 'Le programme n’a rien montré, et la fonction `{name}` n’est jamais appelée.',
  },
  neverCalledAdvice: {
    ro: 'Apeleaz-o la sfârșitul programului: `{call}`',
    en: 'Call it at the end of the program: `{call}`',
    fr: 'Appelle-la à la fin du programme : `{call}`',
  },
  commentAdvice: {
    ro: 'Ce urmează după `//` este un comentariu și nu rulează. Scrie instrucțiunea pe o linie nouă.',
    en: 'What follows `//` is a comment, and does not run. Write the statement on a new line.',
    fr: 'Ce qui suit `//` est un commentaire, et ne s’exécute pas. Écris l’instruction sur une nouvelle ligne.',
  },
});
