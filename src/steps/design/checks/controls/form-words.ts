import { catalogue } from '../../../../platform/i18n/message.ts';

export const controlsFormText = catalogue({
  name: { ro: 'Tastele elevului', en: 'The learner’s own keys', fr: 'Les touches de l’élève' },
  help: {
    ro: 'Jocul răspunde la tastele alese de elev la pasul cu interfața.',
    en: 'The game responds to the keys that the learner chose in the interface step.',
    fr: 'Le jeu réagit aux touches que l’élève a choisies à l’étape de l’interface.',
  },
  start: {
    ro: 'Tastele care pornesc jocul',
    en: 'The keys that start the game',
    fr: 'Les touches qui lancent la partie',
  },
});
