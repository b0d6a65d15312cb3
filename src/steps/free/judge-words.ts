import { catalogue } from '../../platform/i18n/message.ts';

export const freeVerdictText = catalogue({
  byTeacher: {
    ro: 'Acest răspuns este citit și notat de profesor, nu de calculator.',
    en: 'This answer is read and marked by the teacher, not by the computer.',
    fr: 'Cette réponse est lue et notée par le professeur, pas par l’ordinateur.',
  },
  noAnswer: {
    ro: 'Scrie mai întâi răspunsul.',
    en: 'Write your answer first.',
    fr: 'Écris d’abord ta réponse.',
  },
});
