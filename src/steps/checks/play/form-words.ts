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
  sounds: { ro: 'Verifică sunetele', en: 'Check the sounds', fr: 'Vérifier les sons' },
  stretch: { ro: 'Intervalul {number}', en: 'Stretch {number}', fr: 'Intervalle {number}' },
  addStretch: { ro: 'Adaugă un interval', en: 'Add a stretch', fr: 'Ajouter un intervalle' },
  from: { ro: 'Un sunet de la (ms)', en: 'A sound from (ms)', fr: 'Un son à partir de (ms)' },
  to: { ro: 'Până la (ms)', en: 'Until (ms)', fr: 'Jusqu’à (ms)' },
  fromPart: { ro: 'Începând cu mutarea nr.', en: 'From move number', fr: 'À partir du coup nº' },
  silent: {
    ro: 'Aici trebuie să fie liniște',
    en: 'It must be silent here',
    fr: 'Il doit y avoir du silence ici',
  },
  answers: {
    ro: 'Variantele alese la întrebări, numărate de la 1',
    en: 'Choices made at questions, counted from 1',
    fr: 'Choix faits aux questions, comptés à partir de 1',
  },
});
