import { catalogue } from '../../../platform/i18n/message.ts';

export const designOfferText = {
  interface: catalogue({
    name: { ro: 'Proiect: interfața', en: 'Design: the interface', fr: 'Conception : l’interface' },
    help: {
      ro: 'Elevul desenează ecranele jocului și alege tastele.',
      en: 'The learner paints the game’s screens and chooses its keys.',
      fr: 'L’élève dessine les écrans du jeu et choisit ses touches.',
    },
  }),
  variables: catalogue({
    name: { ro: 'Proiect: variabilele', en: 'Design: the variables', fr: 'Conception : les variables' },
    help: {
      ro: 'Elevul scrie ce ține minte jocul și ce se întâmplă în el.',
      en: 'The learner lists what the game remembers, and what happens in it.',
      fr: 'L’élève note ce que le jeu retient, et ce qui s’y passe.',
    },
  }),
  sketch: catalogue({
    name: { ro: 'Proiect: schița', en: 'Design: the sketch', fr: 'Conception : l’esquisse' },
    help: {
      ro: 'Elevul împarte jocul în funcții, în cuvinte.',
      en: 'The learner divides the game into functions, in words.',
      fr: 'L’élève découpe le jeu en fonctions, avec des mots.',
    },
  }),
};
