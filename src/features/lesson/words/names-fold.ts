import { catalogue } from '../../../platform/i18n/message.ts';

export const namesFoldText = catalogue({
  title: {
    ro: 'Ce înseamnă numele românești',
    en: 'What the Romanian names mean',
    fr: 'Le sens des noms roumains',
  },
});
