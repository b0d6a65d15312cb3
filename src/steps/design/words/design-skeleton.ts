import { catalogue } from '../../../platform/i18n/message.ts';

/** The comments and the names that a skeleton adds to the learner’s own. */
export const skeletonText = catalogue({
  variables: { ro: 'Variabilele', en: 'The variables', fr: 'Les variables' },
  functions: { ro: 'Funcțiile', en: 'The functions', fr: 'Les fonctions' },
  main: { ro: 'Programul principal', en: 'The main program', fr: 'Le programme principal' },
  values: { ro: 'Valori: {values}', en: 'Values: {values}', fr: 'Valeurs : {values}' },
  initial: {
    ro: 'Dă-i tu valoarea de început: {initial}',
    en: 'Give it its initial value yourself: {initial}',
    fr: 'Donne-lui toi-même sa valeur de départ : {initial}',
  },
  renamed: {
    ro: 'Numele „{written}” din proiect este deja luat sau nu merge în cod, așa că aici este {name}.',
    en: 'The name “{written}” from your design is taken or will not do in code, so here it is {name}.',
    fr: 'Le nom « {written} » de ta conception est déjà pris ou ne convient pas dans le code. Ici, c’est donc {name}.',
  },
  yourCode: { ro: 'Aici scrii tu.', en: 'Your code goes here.', fr: 'À toi d’écrire ici.' },
  spare: {
    ro: 'Ca să ia locul celeilalte funcții, scrie: {call}',
    en: 'To let it take over from the other one, write: {call}',
    fr: 'Pour qu’elle prenne la place de l’autre, écris : {call}',
  },
  handlerName: { ro: 'laTasta', en: 'onKey', fr: 'surTouche' },
  handlerJob: { ro: 'Răspunde la taste.', en: 'Answers the keys.', fr: 'Répond aux touches.' },
  keyName: { ro: 'tasta', en: 'key', fr: 'touche' },
});
