import { catalogue } from '../../../../platform/i18n/message.ts';

export const paintedFormText = catalogue({
  name: { ro: 'Desenul elevului', en: 'The learner’s own painting', fr: 'Le dessin de l’élève' },
  help: {
    ro: 'Ecranul este cel desenat de elev la pasul cu interfața.',
    en: 'The screen is the one that the learner painted in the interface step.',
    fr: 'L’écran est celui que l’élève a dessiné à l’étape de l’interface.',
  },
  paintedNumber: {
    ro: 'Al câtelea ecran desenat',
    en: 'Which painted screen',
    fr: 'Numéro de l’écran dessiné',
  },
});
