import { catalogue } from '../../platform/i18n/message.ts';

/** What a check gives a program, and what it demands back. */
export const demandText = catalogue({
  title: { ro: 'Ce se cere, exact', en: 'Exactly what is asked', fr: 'Ce qui est demandé, exactement' },
  with: { ro: 'Pornește cu', en: 'Starts with', fr: 'Commence avec' },
  typed: { ro: 'Se tastează', en: 'Typed', fr: 'Saisie' },
  keys: { ro: 'După', en: 'After', fr: 'Après' },
  answers: { ro: 'Variantele alese', en: 'Choices made', fr: 'Choix faits' },
  map: { ro: 'Pe altă hartă', en: 'On another map', fr: 'Sur une autre carte' },
  screen: { ro: 'Ecranul', en: 'The screen', fr: 'L’écran' },
  blankScreen: { ro: 'Ecranul rămâne stins', en: 'The screen stays blank', fr: 'L’écran reste éteint' },
  partOfScreen: {
    ro: 'Ecranul (unele puncte nu contează)',
    en: 'The screen (some points do not matter)',
    fr: 'L’écran (certains points ne comptent pas)',
  },
  caption: { ro: 'Mesajul', en: 'The caption', fr: 'Le message' },
  noCaption: {
    ro: 'Niciun mesaj sub ecran',
    en: 'No caption under the screen',
    fr: 'Aucun message sous l’écran',
  },
  console: {
    ro: 'În consolă, doar atât',
    en: 'In the console, only this',
    fr: 'Dans la console, seulement ceci',
  },
  noConsole: { ro: 'Nimic în consolă', en: 'Nothing in the console', fr: 'Rien dans la console' },
  wildcards: {
    ro: '`*` ține locul oricărui text',
    en: '`*` stands for any text',
    fr: '`*` remplace n’importe quel texte',
  },
  sound: { ro: 'Un sunet', en: 'A sound', fr: 'Un son' },
  silence: { ro: 'Liniște', en: 'Silence', fr: 'Le silence' },
  fromMove: { ro: 'de la mutarea {part}', en: 'from move {part}', fr: 'à partir du coup {part}' },
  from: { ro: 'de la {ms} ms', en: 'from {ms} ms', fr: 'à partir de {ms} ms' },
  to: { ro: 'până la {ms} ms', en: 'until {ms} ms', fr: 'jusqu’à {ms} ms' },
  likeSolution: {
    ro: 'La fel ca la soluție',
    en: 'The same as the solution’s',
    fr: 'Comme pour la solution',
  },
  afterEveryKey: {
    ro: 'La început și după fiecare mutare, la fel ca la soluție',
    en: 'At the start and after every move, the same as the solution’s',
    fr: 'Au début et après chaque coup, comme pour la solution',
  },
  otherGames: { ro: 'Și în alte jocuri', en: 'In other games too', fr: 'Dans d’autres parties aussi' },
  before: { ro: 'Mai întâi', en: 'First', fr: 'D’abord' },
  call: { ro: 'Apelul', en: 'The call', fr: 'L’appel' },
  returns: { ro: 'Întoarce', en: 'Returns', fr: 'Renvoie' },
  doesAsSolution: {
    ro: 'Întoarce și desenează la fel ca în soluție',
    en: 'Returns and draws the same as in the solution',
    fr: 'Renvoie et dessine la même chose que dans la solution',
  },
});
