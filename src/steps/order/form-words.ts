import { catalogue } from '../../platform/i18n/message.ts';

export const orderOfferText = catalogue({
  name: { ro: 'Linii de pus în ordine', en: 'Lines to put in order', fr: 'Lignes à remettre en ordre' },
  help: {
    ro: 'Elevul reface programul din liniile lui, amestecate. Trece orice ordine care merge.',
    en: 'The learner builds the program again from its mixed lines. Any order that works passes.',
    fr: 'L’élève reconstruit le programme à partir de ses lignes mélangées. Tout ordre qui fonctionne réussit.',
  },
});

export const orderFormText = catalogue({
  solutionHelp: {
    ro: 'Scrieți programul în ordinea bună. Elevul primește liniile amestecate, fără cele goale și fără cele care sunt doar comentarii.',
    en: 'Write the program in its right order. The learner gets its lines mixed, without those that are empty or only a comment.',
    fr: 'Écrivez le programme dans le bon ordre. L’élève reçoit ses lignes mélangées, sans celles qui sont vides ou ne sont qu’un commentaire.',
  },
  mistakesHelp: {
    ro: 'Aceleași linii, într-o ordine greșită. Cine greșește la fel primește mesajul dumneavoastră.',
    en: 'The same lines, in a wrong order. Whoever goes wrong in that way gets your message.',
    fr: 'Les mêmes lignes, dans un mauvais ordre. Qui se trompe ainsi reçoit votre message.',
  },
});
