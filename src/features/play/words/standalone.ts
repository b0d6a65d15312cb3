import { catalogue } from '../../../platform/i18n/message.ts';

export const standaloneText = catalogue({
  export: {
    ro: 'Descarcă jocul ca pagină web',
    en: 'Export the game as a web page',
    fr: 'Exporter le jeu en page web',
  },
  restart: { ro: 'De la început', en: 'Start again', fr: 'Recommencer' },
  madeWith: { ro: 'Făcut cu Aprinde', en: 'Made with Aprinde', fr: 'Créé avec Aprinde' },
});
