import { catalogue } from '../../../platform/i18n/message.ts';

export const standaloneText = catalogue({
  restart: { ro: 'De la început', en: 'Start again', fr: 'Recommencer' },
  madeWith: { ro: 'Făcut cu Aprinde', en: 'Made with Aprinde', fr: 'Créé avec Aprinde' },
});
