import { catalogue } from '../../../../platform/i18n/message.ts';

export const controlsCheckText = catalogue({
  title: {
    ro: 'Jocul se joacă cu tastele din proiectul tău',
    en: 'The game is played with the keys in your design',
    fr: 'Le jeu se joue avec les touches de ta conception',
  },
  noInterface: {
    ro: '`controls` are nevoie de un pas `interface` înaintea acestuia.',
    en: '`controls` needs an `interface` step before this one.',
    fr: '`controls` a besoin d’une étape `interface` avant celle-ci.',
  },
});
