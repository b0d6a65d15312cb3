import { catalogue } from '../../platform/i18n/message.ts';

export const predictText = catalogue({
  tag: { ro: 'ghicește', en: 'predict', fr: 'prédiction' },
  predictValue: {
    ro: 'Ce valoare are `{value}` la sfârșit?',
    en: 'What is the value of `{value}` at the end?',
    fr: 'Que vaut `{value}` à la fin ?',
  },
  predictScreen: {
    ro: 'Desenează ecranul așa cum va arăta la sfârșit.',
    en: 'Paint the screen as it will be at the end.',
    fr: 'Peins l’écran tel qu’il sera à la fin.',
  },
});
