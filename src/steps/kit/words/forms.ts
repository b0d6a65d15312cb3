import { catalogue } from '../../../platform/i18n/message.ts';

export const formText = catalogue({
  program: { ro: 'Programul', en: 'The program', fr: 'Le programme' },
  name: { ro: 'Nume', en: 'Name', fr: 'Nom' },
  more: { ro: 'Mai multe opțiuni', en: 'More options', fr: 'Plus d’options' },
  yes: { ro: 'da', en: 'yes', fr: 'oui' },
  no: { ro: 'nu', en: 'no', fr: 'non' },
  noMatter: { ro: 'nu contează', en: 'does not matter', fr: 'peu importe' },
  remove: { ro: 'Șterge: {name}', en: 'Delete: {name}', fr: 'Supprimer : {name}' },
  moveUp: { ro: 'Mută în sus: {name}', en: 'Move up: {name}', fr: 'Monter : {name}' },
  moveDown: { ro: 'Mută în jos: {name}', en: 'Move down: {name}', fr: 'Descendre : {name}' },
  keysHelp: {
    ro: 'Litere ca `ad`; săgeți `<sus>` `<jos>` `<stanga>` `<dreapta>`; un clic `<3,4>`; o pauză `<wait 500>`.',
    en: 'Letters such as `ad`; arrows `<sus>` `<jos>` `<stanga>` `<dreapta>`; a click `<3,4>`; a pause `<wait 500>`.',
    fr: 'Des lettres comme `ad` ; les flèches `<sus>` `<jos>` `<stanga>` `<dreapta>` ; un clic `<3,4>` ; une pause `<wait 500>`.',
  },
  commasHelp: { ro: 'Despărțite prin virgule.', en: 'Separated by commas.', fr: 'Séparez par des virgules.' },
  valueHelp: {
    ro: 'De exemplu `8`, `true`, `"da"` sau `[1, 2]`.',
    en: 'Such as `8`, `true`, `"yes"` or `[1, 2]`.',
    fr: 'Par exemple `8`, `true`, `"oui"` ou `[1, 2]`.',
  },
});

export const valueTypeText = catalogue({
  number: { ro: 'un număr', en: 'a number', fr: 'un nombre' },
  text: { ro: 'un text', en: 'a text', fr: 'un texte' },
  boolean: { ro: 'adevărat sau fals', en: 'true or false', fr: 'vrai ou faux' },
  vector: { ro: 'un vector', en: 'an array', fr: 'un tableau' },
  matrix: { ro: 'o matrice', en: 'a matrix', fr: 'une matrice' },
});
