import { catalogue } from '../../../platform/i18n/message.ts';

/** A step of a file for a test. Nothing here calls an answer right. */
export const inTestText = catalogue({
  tryExamples: { ro: 'Încearcă exemplele', en: 'Try the examples', fr: 'Essayer les exemples' },
  begin: { ro: 'Începe testul', en: 'Begin the test', fr: 'Commencer le contrôle' },
  done: { ro: 'Am răspuns', en: 'I have answered', fr: 'J’ai répondu' },
  examples: { ro: 'Exemple', en: 'Examples', fr: 'Exemples' },
  fits: { ro: 'se potrivește', en: 'fits', fr: 'correspond' },
  differs: { ro: 'nu se potrivește', en: 'does not fit', fr: 'ne correspond pas' },
  later: { ro: 'se încearcă la corectare', en: 'tried at marking', fr: 'essayé à la correction' },
  notMarked: { ro: 'Încă necorectat', en: 'Not marked yet', fr: 'Pas encore corrigé' },
  worth: {
    ro: 'Valorează {points} {count|punct|puncte|de puncte}.',
    en: 'Worth {points} {count|point|points}.',
    fr: 'Vaut {points} {count|point|points}.',
  },
  howTo: {
    ro: 'Acesta e un test. Poți încerca exemplele, dar răspunsurile le corectează profesorul. Când termini, predă-le de aici.',
    en: 'This is a test. You can try the examples, but your teacher marks the answers. When you finish, hand them in from here.',
    fr: 'Ceci est un contrôle. Tu peux essayer les exemples, mais c’est ton professeur qui corrige. À la fin, rends tes réponses ici.',
  },
});
