import { catalogue } from '../../platform/i18n/message.ts';

export const questionVerdictText = catalogue({
  noChoice: {
    ro: 'Alege mai întâi o variantă, de la A la {last}.',
    en: 'First pick a choice, from A to {last}.',
    fr: 'Choisis d’abord une réponse, de A à {last}.',
  },
  wrongChoice: {
    ro: 'Varianta {letter} nu este cea corectă.',
    en: 'Choice {letter} is not the right one.',
    fr: 'La réponse {letter} n’est pas la bonne.',
  },
});

/** Why a question cannot be asked of a learner. */
export const questionProofText = catalogue({
  tooFew: {
    ro: 'O întrebare are nevoie de cel puțin două variante.',
    en: 'A question needs at least two choices.',
    fr: 'Une question demande au moins deux réponses.',
  },
  noneRight: {
    ro: 'Nicio variantă nu este marcată drept corectă.',
    en: 'No choice is marked as the right one.',
    fr: 'Aucune réponse n’est marquée comme la bonne.',
  },
  severalRight: {
    ro: 'Mai multe variante sunt marcate drept corecte, dar elevul alege una singură.',
    en: 'Several choices are marked as right, but the learner picks only one.',
    fr: 'Plusieurs réponses sont marquées comme bonnes, mais l’élève n’en choisit qu’une.',
  },
  alike: {
    ro: 'Variantele {other} și {letter} au același text.',
    en: 'Choices {other} and {letter} have the same words.',
    fr: 'Les réponses {other} et {letter} ont le même texte.',
  },
  unexplained: {
    ro: 'Varianta {letter} este greșită, dar nu are explicație. Spuneți-i elevului de ce nu este bună.',
    en: 'Choice {letter} is wrong, but has no explanation. Tell the learner why it is not right.',
    fr: 'La réponse {letter} est fausse, mais n’a pas d’explication. Dites à l’élève pourquoi elle ne convient pas.',
  },
});
