import { catalogue } from '../../platform/i18n/message.ts';

/** Said when a run goes wrong in the pack's own code. */
export const blameText = catalogue({
  packFault: {
    ro: 'Exercițiul însuși are o greșeală, așa că răspunsul tău nu a putut fi verificat. Spune-i profesorului: {problem}',
    en: 'The fault is in the exercise, so your answer could not be checked. Tell your teacher: {problem}',
    fr: 'La faute est dans l’exercice, donc ta réponse n’a pas pu être vérifiée. Dis-le à ton professeur : {problem}',
  },
  inFile: { ro: '`{file}`. {what}', en: '`{file}`. {what}', fr: '`{file}`. {what}' },
  onLine: {
    ro: '`{file}`, linia {line}. {what}',
    en: '`{file}`, line {line}. {what}',
    fr: '`{file}`, ligne {line}. {what}',
  },
  details: {
    ro: 'Eroarea este `{details}`.',
    en: 'The error is `{details}`.',
    fr: 'L’erreur est `{details}`.',
  },
  unfinished: {
    ro: 'Verificarea nu ajunge la capăt: așteaptă la nesfârșit sau rămâne la o întrebare.',
    en: 'The check does not reach its end: it waits for ever, or stops at a question.',
    fr: 'La vérification n’arrive pas à sa fin : elle attend sans cesse, ou s’arrête à une question.',
  },
  checkStopped: {
    ro: 'Verificarea din `{file}` nu poate continua cu ce primește de la programul tău. Compară numele și rezultatele tale cu cerința. {what}',
    en: 'The check in `{file}` cannot go on with what your program gives it. Compare your names and results with the task. {what}',
    fr: 'La vérification de `{file}` ne peut pas continuer avec ce que ton programme lui donne. Compare tes noms et tes résultats à la consigne. {what}',
  },
  stoppedInFile: {
    ro: 'Programul se oprește în `{file}`, la linia {line}. {problem}',
    en: 'The program stops in `{file}`, on line {line}. {problem}',
    fr: 'Le programme s’arrête dans `{file}`, à la ligne {line}. {problem}',
  },
  nearName: {
    ro: '{what} Ai scris `{near}`: ar trebui să fie `{name}`?',
    en: '{what} You wrote `{near}`: should that be `{name}`?',
    fr: '{what} Tu as écrit `{near}` : est-ce que ce devrait être `{name}` ?',
  },
});

export const missingText = catalogue({
  method: {
    ro: 'Nu găsesc metoda `{name}` în clasa `{owner}`.',
    en: 'I cannot find the method `{name}` in the class `{owner}`.',
    fr: 'Je ne trouve pas la méthode `{name}` dans la classe `{owner}`.',
  },
  class: {
    ro: 'Nu găsesc clasa `{name}` în programul tău.',
    en: 'I cannot find the class `{name}` in your program.',
    fr: 'Je ne trouve pas la classe `{name}` dans ton programme.',
  },
  function: {
    ro: 'Nu găsesc funcția `{name}` în programul tău.',
    en: 'I cannot find the function `{name}` in your program.',
    fr: 'Je ne trouve pas la fonction `{name}` dans ton programme.',
  },
  name: {
    ro: 'Nu găsesc `{name}` în programul tău. Verificarea are nevoie de acest nume, declarat în afara oricărei funcții.',
    en: 'I cannot find `{name}` in your program. The check needs that name, declared outside any function.',
    fr: 'Je ne trouve pas `{name}` dans ton programme. La vérification a besoin de ce nom, déclaré en dehors de toute fonction.',
  },
});
