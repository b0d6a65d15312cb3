import { catalogue } from '../../../platform/i18n/message.ts';

export const playFormText = catalogue({
  name: { ro: 'Un moment', en: 'A moment', fr: 'Un moment' },
  help: {
    ro: 'După anumite taste, ecranul, mesajul sau consola sunt cele date.',
    en: 'After certain keys, the screen, the caption or the console is as you say.',
    fr: 'Après certaines touches, l’écran, le message ou la console est comme vous le dites.',
  },
  screen: { ro: 'Verifică ecranul', en: 'Check the screen', fr: 'Vérifier l’écran' },
  caption: {
    ro: 'Verifică mesajul de sub ecran',
    en: 'Check the caption under the screen',
    fr: 'Vérifier le message sous l’écran',
  },
  captionText: { ro: 'Mesajul', en: 'The caption', fr: 'Le message' },
  wordsHelp: {
    ro: 'Majusculele și diacriticele nu contează.',
    en: 'Case and accents do not matter.',
    fr: 'La casse et les accents ne comptent pas.',
  },
  wildcards: {
    ro: '`*` ține locul oricărui text',
    en: '`*` stands for any text',
    fr: '`*` remplace n’importe quel texte',
  },
  console: { ro: 'Verifică consola', en: 'Check the console', fr: 'Vérifier la console' },
  line: { ro: 'Rândul {number}', en: 'Line {number}', fr: 'Ligne {number}' },
  addLine: { ro: 'Adaugă un rând', en: 'Add a line', fr: 'Ajouter une ligne' },
  answers: {
    ro: 'Variantele alese la întrebări, numărate de la 1',
    en: 'Choices made at questions, counted from 1',
    fr: 'Choix faits aux questions, comptés à partir de 1',
  },
});
