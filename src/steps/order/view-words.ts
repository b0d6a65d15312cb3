import { catalogue } from '../../platform/i18n/message.ts';

export const orderText = catalogue({
  program: { ro: 'Programul', en: 'The program', fr: 'Le programme' },
  linesLeft: { ro: 'Linii de așezat', en: 'Lines to place', fr: 'Lignes à placer' },
  howTo: {
    ro: 'Alege liniile de mai jos pe rând, începând cu prima din program.',
    en: 'Pick the lines below one by one, starting with the program’s first.',
    fr: 'Choisis les lignes ci-dessous une à une, en commençant par la première du programme.',
  },
  place: { ro: 'Așază: {line}', en: 'Place: {line}', fr: 'Placer : {line}' },
  moveUp: { ro: 'Mută în sus: {line}', en: 'Move up: {line}', fr: 'Monter : {line}' },
  moveDown: { ro: 'Mută în jos: {line}', en: 'Move down: {line}', fr: 'Descendre : {line}' },
  takeOut: { ro: 'Scoate: {line}', en: 'Take out: {line}', fr: 'Retirer : {line}' },
  isAt: {
    ro: '{line} este linia {number} din {count}.',
    en: '{line} is line {number} of {count}.',
    fr: '{line} est la ligne {number} sur {count}.',
  },
  isOut: {
    ro: '{line} nu mai este în program.',
    en: '{line} is no longer in the program.',
    fr: '{line} n’est plus dans le programme.',
  },
});
