import { catalogue } from '../../platform/i18n/message.ts';

/** Why an answer is not right yet. */
export const checkText = catalogue({
  unlit: { ro: 'stins', en: 'off', fr: 'éteint' },
  wrongSize: {
    ro: 'Ecranul tău are {actual} puncte, dar ar trebui să aibă {expected}.',
    en: 'Your screen is {actual}, but it should be {expected}.',
    fr: 'Ton écran fait {actual}, mais il devrait faire {expected}.',
  },
  nothingLit: {
    ro: 'Pe ecranul tău nu e aprins niciun punct.',
    en: 'No point is lit on your screen.',
    fr: 'Aucun point n’est allumé sur ton écran.',
  },
  onePoint: {
    ro: 'Punctul ({x}, {y}) este {actual}, dar ar trebui să fie {expected}.',
    en: 'The point ({x}, {y}) is {actual}, but it should be {expected}.',
    fr: 'Le point ({x}, {y}) est {actual}, mais il devrait être {expected}.',
  },
  manyPoints: {
    ro: 'Diferă {count} {count|punct|puncte|de puncte}. De exemplu, ({x}, {y}) este {actual}, dar ar trebui să fie {expected}.',
    en: '{count} points differ. For example, ({x}, {y}) is {actual}, but it should be {expected}.',
    fr: '{count} points sont différents. Par exemple, ({x}, {y}) est {actual}, mais il devrait être {expected}.',
  },
  wrongCaption: {
    ro: 'Sub ecran scrie „{actual}”, dar ar trebui să scrie „{expected}”.',
    en: 'The caption says “{actual}”, but it should say “{expected}”.',
    fr: 'La légende dit « {actual} », mais elle devrait dire « {expected} ».',
  },
  noCaption: {
    ro: 'Sub ecran nu scrie nimic, dar ar trebui să scrie „{expected}”.',
    en: 'There is no caption, but it should say “{expected}”.',
    fr: 'Il n’y a pas de légende, mais elle devrait dire « {expected} ».',
  },
  needlessCaption: {
    ro: 'Sub ecran scrie „{actual}”, dar n-ar trebui să scrie nimic.',
    en: 'The caption says “{actual}”, but it should be empty.',
    fr: 'La légende dit « {actual} », mais elle devrait être vide.',
  },
  wrongLine: {
    ro: 'Linia {line} din consolă este „{actual}”, dar ar trebui să fie „{expected}”.',
    en: 'Line {line} of the console is “{actual}”, but it should be “{expected}”.',
    fr: 'La ligne {line} de la console est « {actual} », mais elle devrait être « {expected} ».',
  },
  noLine: {
    ro: 'Din consolă lipsește linia {line}: „{expected}”.',
    en: 'Line {line} of the console is missing: “{expected}”.',
    fr: 'Il manque la ligne {line} de la console : « {expected} ».',
  },
  readsTooMuch: {
    ro: 'Programul încă așteaptă să se tasteze ceva, deși verificarea nu mai are ce tasta. Citește cumva de prea multe ori?',
    en: 'The program is still waiting for something to be typed, but the check has nothing more to type. Does it read too many times?',
    fr: 'Le programme attend encore une saisie, alors que la vérification n’a plus rien à taper. Lit-il trop de fois ?',
  },
  needlessLine: {
    ro: 'Linia {line} din consolă este în plus: „{actual}”.',
    en: 'Line {line} of the console should not be there: “{actual}”.',
    fr: 'La ligne {line} de la console est en trop : « {actual} ».',
  },
  stopped: {
    ro: 'Programul se oprește la linia {line}. {problem}',
    en: 'The program stops on line {line}. {problem}',
    fr: 'Le programme s’arrête à la ligne {line}. {problem}',
  },
  withValues: {
    ro: 'Am încercat cu `{values}`. {what}',
    en: 'I tried it with `{values}`. {what}',
    fr: 'J’ai essayé avec `{values}`. {what}',
  },
  noVariable: {
    ro: 'Nu găsesc variabila `{name}`. Declar-o în afara oricărei funcții și dă-i o valoare de început.',
    en: 'I cannot find the variable `{name}`. Declare it outside any function, and give it a first value.',
    fr: 'Je ne trouve pas la variable `{name}`. Déclare-la en dehors de toute fonction, avec une valeur de départ.',
  },
  noFunction: {
    ro: 'Nu găsesc o funcție cu numele `{name}`. Contează și literele mari și mici.',
    en: 'I cannot find a function called `{name}`. Capital letters matter too.',
    fr: 'Je ne trouve pas de fonction nommée `{name}`. Les majuscules comptent aussi.',
  },
  inCall: {
    ro: 'Am apelat `{call}`. {what}',
    en: 'I called `{call}`. {what}',
    fr: 'J’ai appelé `{call}`. {what}',
  },
  wrongResult: {
    ro: 'A întors `{actual}`, dar ar trebui să întoarcă `{expected}`.',
    en: 'It returned `{actual}`, but it should return `{expected}`.',
    fr: 'Le résultat est `{actual}`, mais il devrait être `{expected}`.',
  },
  wrongPart: {
    ro: 'În rezultat, `{path}` este `{actual}`, dar ar trebui să fie `{expected}`.',
    en: 'In the result, `{path}` is `{actual}`, but it should be `{expected}`.',
    fr: 'Dans le résultat, `{path}` vaut `{actual}`, mais devrait valoir `{expected}`.',
  },
  noPart: {
    ro: 'Din rezultat lipsește `{expected}`, la `{path}`.',
    en: 'The result lacks `{expected}`, at `{path}`.',
    fr: 'Il manque `{expected}` dans le résultat, à `{path}`.',
  },
  needlessPart: {
    ro: 'În rezultat, `{actual}` este în plus, la `{path}`.',
    en: 'The result should not have `{actual}`, at `{path}`.',
    fr: 'Dans le résultat, `{actual}` est en trop, à `{path}`.',
  },
  noResult: {
    ro: 'Nu a întors nimic, dar ar trebui să întoarcă `{expected}`, cu `return`.',
    en: 'It returned nothing, but it should give `{expected}`, with `return`.',
    fr: 'Il n’y a pas de résultat, mais `return` devrait renvoyer `{expected}`.',
  },
  neverEnds: {
    ro: 'Programul principal nu ajunge la capăt, așa că nu-l pot încerca. Scoate bucla fără sfârșit sau întrebarea din el.',
    en: 'The main program does not reach its end, so I cannot try it. Take the endless loop or the question out of it.',
    fr: 'Le programme principal n’arrive pas à sa fin, donc je ne peux pas l’essayer. Enlève-lui sa boucle sans fin ou sa question.',
  },
  notUsed: {
    ro: 'Desenul e corect! Acum folosește {construct}.',
    en: 'That is the right picture! Now use {construct}.',
    fr: 'C’est le bon dessin ! Maintenant, utilise {construct}.',
  },
  idle: {
    ro: 'Desenul e corect! Acum folosește {construct} ca să-l faci: deocamdată ar ieși la fel și fără.',
    en: 'That is the right picture! Now use {construct} to make it: for now it would come out the same without.',
    fr: 'C’est le bon dessin ! Maintenant, utilise {construct} pour le faire : pour l’instant, il serait le même sans.',
  },
  gameCount: {
    ro: 'Generatorul trebuie să scrie între 1 și {most} de jocuri.',
    en: 'The generator must write from 1 to {most} games.',
    fr: 'Le générateur doit écrire de 1 à {most} parties.',
  },
  badGame: {
    ro: 'Generatorul a scris `{part}`, care nu e nici tastă, nici clic, nici așteptare.',
    en: 'The generator wrote `{part}`, which is no key, click or wait.',
    fr: 'Le générateur a écrit `{part}`, qui n’est ni une touche, ni un clic, ni une attente.',
  },
  unknownMessage: {
    ro: 'Verificarea nu are niciun mesaj cu numele `{name}`.',
    en: 'The check has no message called `{name}`.',
    fr: 'La vérification n’a pas de message nommé `{name}`.',
  },
});

export const constructText = catalogue({
  loop: { ro: 'o buclă', en: 'a loop', fr: 'une boucle' },
  for: { ro: 'o buclă `for`', en: 'a `for` loop', fr: 'une boucle `for`' },
  while: { ro: 'o buclă `while`', en: 'a `while` loop', fr: 'une boucle `while`' },
  if: { ro: 'un `if`', en: 'an `if`', fr: 'un `if`' },
  variable: { ro: 'o variabilă', en: 'a variable', fr: 'une variable' },
  function: { ro: 'o funcție a ta', en: 'a function of your own', fr: 'une fonction à toi' },
  parameter: {
    ro: 'o funcție cu parametri',
    en: 'a function with parameters',
    fr: 'une fonction avec des paramètres',
  },
  vector: { ro: 'un vector', en: 'an array', fr: 'un tableau' },
  matrix: { ro: 'o matrice', en: 'a matrix', fr: 'une matrice' },
});
