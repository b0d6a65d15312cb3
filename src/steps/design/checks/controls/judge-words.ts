import { catalogue } from '../../../../platform/i18n/message.ts';

export const controlsJudgeText = catalogue({
  idleKey: {
    ro: 'Tasta {key} este în proiectul tău, dar jocul decurge la fel și cu ea, și fără ea. Fă-o să lucreze. Dacă te-ai răzgândit, schimbă proiectul.',
    en: 'The key {key} is in your design, but the game goes the same way with it and without it. Put it to work. If you have changed your mind, change the design.',
    fr: 'La touche {key} est dans ta conception, mais la partie se déroule de la même façon avec ou sans elle. Fais-la agir. Si tu as changé d’avis, modifie la conception.',
  },
  noKeys: {
    ro: 'Proiectul tău nu spune cu ce taste se joacă. Întoarce-te la pasul cu interfața și scrie-le.',
    en: 'Your design does not say which keys play the game. Go back to the interface step and list them.',
    fr: 'Ta conception ne dit pas avec quelles touches on joue. Retourne à l’étape de l’interface et note-les.',
  },
});
