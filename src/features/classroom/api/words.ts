import { catalogue } from '../../../platform/i18n/message.ts';

export const apiText = catalogue({
  away: {
    ro: 'Serverul clasei nu răspunde.',
    en: 'The class’s server does not answer.',
    fr: 'Le serveur de la classe ne répond pas.',
  },
});
