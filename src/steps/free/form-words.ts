import { catalogue } from '../../platform/i18n/message.ts';

export const freeOfferText = catalogue({
  name: { ro: 'Răspuns liber', en: 'Free answer', fr: 'Réponse libre' },
  help: {
    ro: 'Elevul scrie cu cuvintele lui, iar dumneavoastră notați răspunsul.',
    en: 'The learner writes in their own words, and you mark the answer.',
    fr: 'L’élève écrit avec ses mots, et vous notez la réponse.',
  },
});

export const freeFormText = catalogue({
  sample: { ro: 'Răspunsul-model', en: 'The sample answer', fr: 'La réponse type' },
  sampleHelp: {
    ro: 'Îl aveți alături când notați. Elevii îl pot deschide ca pe orice soluție, dar nu și la un test.',
    en: 'It stands beside each answer while you mark. Learners can open it like any solution, except in a test.',
    fr: 'Vous l’avez sous les yeux en notant. Les élèves peuvent l’ouvrir comme toute solution, sauf pendant un contrôle.',
  },
  goodAnswer: {
    ro: 'Un răspuns bun (opțional)',
    en: 'A good answer (optional)',
    fr: 'Une bonne réponse (facultatif)',
  },
});
