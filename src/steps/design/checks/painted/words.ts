import { catalogue } from '../../../../platform/i18n/message.ts';

export const paintedCheckText = catalogue({
  title: {
    ro: 'Ecranul este cel desenat de tine',
    en: 'The screen is the one you painted',
    fr: 'L’écran est celui que tu as dessiné',
  },
  unpainted: {
    ro: 'Ecranul {number} din proiectul tău e încă gol. Întoarce-te la pasul cu interfața și desenează pe el, apoi verifică din nou.',
    en: 'Screen {number} of your design is still empty. Go back to the interface step and paint on it, then check again.',
    fr: 'L’écran {number} de ta conception est encore vide. Retourne à l’étape de l’interface et dessine dessus, puis vérifie de nouveau.',
  },
  nothingPainted: {
    ro: '`painted` are nevoie de un pas `interface` înaintea acestuia.',
    en: '`painted` needs an `interface` step before this one.',
    fr: '`painted` a besoin d’une étape `interface` avant celle-ci.',
  },
});
