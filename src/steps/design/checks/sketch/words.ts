import { catalogue } from '../../../../platform/i18n/message.ts';

export const sketchCheckText = catalogue({
  title: {
    ro: 'Funcțiile sunt schițate',
    en: 'The functions are sketched',
    fr: 'Les fonctions sont esquissées',
  },
});
