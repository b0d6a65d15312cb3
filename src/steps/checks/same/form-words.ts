import { catalogue } from '../../../platform/i18n/message.ts';

export const sameFormText = catalogue({
  name: { ro: 'La fel ca soluția', en: 'Like the solution', fr: 'Comme la solution' },
  help: {
    ro: 'După fiecare tastă, răspunsul arată același lucru ca soluția.',
    en: 'After every key, the answer shows the same as your solution.',
    fr: 'Après chaque touche, la réponse montre la même chose que votre solution.',
  },
  games: {
    ro: 'Jocuri de jucat, câte unul pe rând',
    en: 'Games to play, one on each line',
    fr: 'Parties à jouer, une par ligne',
  },
  random: { ro: 'Joacă și la întâmplare', en: 'Also play at random', fr: 'Jouer aussi au hasard' },
  randomKeys: { ro: 'Tastele din care se alege', en: 'Keys to draw from', fr: 'Touches à tirer au sort' },
  gameCount: { ro: 'Câte jocuri', en: 'How many games', fr: 'Combien de parties' },
  gameLength: { ro: 'Taste într-un joc', en: 'Keys in a game', fr: 'Touches par partie' },
  compare: { ro: 'Ce se compară', en: 'What is compared', fr: 'Ce qui est comparé' },
  accept: {
    ro: 'Acceptă și alte culori, doar în această verificare',
    en: 'Also accept other colours, in this check only',
    fr: 'Accepter aussi d’autres couleurs, dans cette vérification seulement',
  },
  inPlaceOf: { ro: 'În loc de {colour}', en: 'In place of {colour}', fr: 'Pour remplacer : {colour}' },
  generator: {
    ro: 'Jocuri scrise de un program',
    en: 'Games written by a program',
    fr: 'Parties écrites par un programme',
  },
  generatorHelp: {
    ro: 'Programul scrie cu `Scrie` câte un rând de taste pentru fiecare joc.',
    en: 'It writes one line of keys for each game, with `Scrie`.',
    fr: 'Il écrit une ligne de touches par partie, avec `Scrie`.',
  },
});

export const aspectText = catalogue({
  screen: { ro: 'ecranul', en: 'the screen', fr: 'l’écran' },
  caption: { ro: 'mesajul', en: 'the caption', fr: 'le message' },
  console: { ro: 'consola', en: 'the console', fr: 'la console' },
});
