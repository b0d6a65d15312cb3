import { catalogue } from '../../platform/i18n/message.ts';

export const practiceText = catalogue({
  tag: { ro: 'exersare', en: 'practice', fr: 'entraînement' },
  offer: {
    ro: 'Te-ai împotmolit? Fă un exercițiu scurt.',
    en: 'Stuck? Try a short exercise first.',
    fr: 'Tu bloques ? Fais un petit exercice.',
  },
  isLeft: {
    ro: 'Ai terminat toți pașii obligatorii. Bravo! Dacă vrei, mai ai ce exersa.',
    en: 'You have finished every required step. Well done! There is more practice, if you want it.',
    fr: 'Tu as fini toutes les étapes obligatoires. Bravo ! Il reste de l’entraînement, si tu veux.',
  },
  practise: { ro: 'Exersează: {title}', en: 'Practise: {title}', fr: 'S’entraîner : {title}' },
  back: { ro: 'Înapoi la „{title}”', en: 'Back to “{title}”', fr: 'Revenir à « {title} »' },
});
