import { catalogue } from '../../../../platform/i18n/message.ts';

export const screensFormText = catalogue({
  name: { ro: 'Ecranele', en: 'The screens', fr: 'Les écrans' },
  help: {
    ro: 'Sunt desenate destule ecrane diferite, fiecare cu un nume.',
    en: 'Enough different screens are painted, each with a name.',
    fr: 'Assez d’écrans différents sont dessinés, chacun avec un nom.',
  },
  screenCount: {
    ro: 'Cel puțin atâtea ecrane',
    en: 'At least this many screens',
    fr: 'Nombre minimal d’écrans',
  },
  colours: {
    ro: 'Unul are cel puțin atâtea culori',
    en: 'One has at least this many colours',
    fr: 'Nombre minimal de couleurs sur l’un d’eux',
  },
  like: { ro: 'Unul arată așa', en: 'One looks like this', fr: 'L’un d’eux ressemble à ceci' },
});
