import { catalogue } from '../../../platform/i18n/message.ts';

export const pointsText = catalogue({
  points: { ro: 'Puncte', en: 'Points', fr: 'Points' },
  badPoints: {
    ro: 'Scrieți un număr de la 0,01 la {most} sau lăsați gol.',
    en: 'Write a number from 0.01 to {most}, or leave it blank.',
    fr: 'Écrivez un nombre de 0,01 à {most}, ou laissez vide.',
  },
  hidden: {
    ro: 'Ascunsă: elevul află doar dacă a trecut-o',
    en: 'Hidden: the learner is told only whether it passed',
    fr: 'Cachée : l’élève sait seulement si elle a réussi',
  },
  isHidden: { ro: 'ascunsă', en: 'hidden', fr: 'cachée' },
  count: {
    ro: '{points} {count|punct|puncte|de puncte}',
    en: '{points} {count|point|points}',
    fr: '{points} {count|point|points}',
  },
  worth: {
    ro: 'Pasul valorează {points} {count|punct|puncte|de puncte}.',
    en: 'The step is worth {points} {count|point|points}.',
    fr: 'L’étape vaut {points} {count|point|points}.',
  },
  someWithout: {
    ro: 'Verificările fără puncte nu aduc niciunul.',
    en: 'The checks without points earn none.',
    fr: 'Les vérifications sans points n’en rapportent aucun.',
  },
});
