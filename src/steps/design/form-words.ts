import { catalogue } from '../../platform/i18n/message.ts';

export const designFormText = catalogue({
  newDesign: {
    ro: 'Aici începe proiectul unui joc nou',
    en: 'The design of a new game begins here',
    fr: 'La conception d’un nouveau jeu commence ici',
  },
});
