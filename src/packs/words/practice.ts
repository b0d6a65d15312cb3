import { catalogue } from '../../platform/i18n/message.ts';

export const practiceText = catalogue({
  tag: { ro: 'exersare', en: 'practice', fr: 'entraînement' },
  offer: {
    ro: 'Te-ai împotmolit? Încearcă un exercițiu scurt cu aceeași idee. Apoi te întorci aici, la răspunsul tău.',
    en: 'Stuck? Try a short exercise on the same idea. Then come back here, to your answer.',
    fr: 'Tu bloques ? Essaie un petit exercice sur la même idée. Tu reviendras ensuite ici, à ta réponse.',
  },
  isLeft: {
    ro: 'Ai terminat toți pașii obligatorii. Bravo! Dacă vrei, mai ai ce exersa.',
    en: 'You have finished every required step. Well done! There is more practice, if you want it.',
    fr: 'Tu as fini toutes les étapes obligatoires. Bravo ! Il reste de l’entraînement, si tu veux.',
  },
  practise: { ro: 'Exersează: {title}', en: 'Practise: {title}', fr: 'S’entraîner : {title}' },
  back: { ro: 'Înapoi la „{title}”', en: 'Back to “{title}”', fr: 'Revenir à « {title} »' },
});
