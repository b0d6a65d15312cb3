import { catalogue } from '../../../../platform/i18n/message.ts';

export const paintedCheckText = catalogue({
  title: {
    ro: 'Ecranul este cel desenat de tine',
    en: 'The screen is the one you painted',
    fr: 'L’écran est celui que tu as dessiné',
  },
  nothingPainted: {
    ro: '`painted` are nevoie de un pas `interface` înaintea acestuia.',
    en: '`painted` needs an `interface` step before this one.',
    fr: '`painted` a besoin d’une étape `interface` avant celle-ci.',
  },
});
