import { catalogue } from '../../platform/i18n/message.ts';

export const predictOfferText = {
  predict: catalogue({
    name: { ro: 'Predicție', en: 'Prediction', fr: 'Prédiction' },
    help: {
      ro: 'Elevul citește un program și spune ce va face.',
      en: 'The learner reads a program and says what it will do.',
      fr: 'L’élève lit un programme et dit ce qu’il va faire.',
    },
  }),
};

export const predictFormText = catalogue({
  programHelp: {
    ro: 'Elevul îl citește fără să-l ruleze. Răspunsul corect este ceea ce face programul.',
    en: 'The learner reads it without running it. The right answer is whatever it does.',
    fr: 'L’élève le lit sans le lancer. La bonne réponse est ce qu’il fait.',
  },
  askValue: { ro: 'Valoarea de ghicit', en: 'The value to predict', fr: 'La valeur à prédire' },
  askValueHelp: {
    ro: 'De exemplu `x`. Dacă lăsați gol, elevul desenează ecranul.',
    en: 'Such as `x`. Leave it empty, and the learner paints the screen.',
    fr: 'Par exemple `x`. Si vous laissez vide, l’élève dessine l’écran.',
  },
  askKeys: { ro: 'Taste apăsate înainte', en: 'Keys pressed first', fr: 'Touches pressées avant' },
  wrongPredictionsHelp: {
    ro: 'Cine dă unul dintre aceste răspunsuri greșite primește mesajul dumneavoastră.',
    en: 'Whoever gives one of these wrong answers gets your message.',
    fr: 'Qui donne l’une de ces mauvaises réponses reçoit votre message.',
  },
  wrongValue: { ro: 'Răspunsul greșit', en: 'The wrong answer', fr: 'La mauvaise réponse' },
});
