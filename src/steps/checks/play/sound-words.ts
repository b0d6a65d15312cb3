import { catalogue } from '../../../platform/i18n/message.ts';

export const soundCheckText = catalogue({
  none: {
    ro: 'Trebuia să se audă un sunet, dar programul nu a scos niciunul.',
    en: 'There should have been a sound, but the program made none.',
    fr: 'Il devait y avoir un son, mais le programme n’en a joué aucun.',
  },
  notBetween: {
    ro: 'Trebuia să se audă un sunet între {from} și {to} ms de la pornire, dar atunci nu a început niciunul.',
    en: 'There should have been a sound between {from} and {to} ms after the start, but none began then.',
    fr: 'Il devait y avoir un son entre {from} et {to} ms après le début, mais aucun n’a commencé à ce moment.',
  },
  notAfter: {
    ro: 'Trebuia să se audă un sunet după mutarea {part}, dar de atunci nu a început niciunul.',
    en: 'There should have been a sound after move {part}, but none began from then on.',
    fr: 'Il devait y avoir un son après le coup {part}, mais aucun n’a commencé depuis.',
  },
  needless: {
    ro: 'Programul a scos un sunet la {ms} ms de la pornire, când trebuia să fie liniște.',
    en: 'The program made a sound {ms} ms after the start, when it should have been silent.',
    fr: 'Le programme a joué un son {ms} ms après le début, alors qu’il devait rester silencieux.',
  },
});
