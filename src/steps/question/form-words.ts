import { catalogue } from '../../platform/i18n/message.ts';

export const questionOfferText = catalogue({
  name: { ro: 'Întrebare cu variante', en: 'Question with choices', fr: 'Question à choix' },
  help: {
    ro: 'Elevul alege o variantă. Fiecare variantă greșită are explicația ei.',
    en: 'The learner picks one choice. Each wrong one has its own explanation.',
    fr: 'L’élève choisit une réponse. Chaque mauvaise réponse a sa propre explication.',
  },
});

export const questionFormText = catalogue({
  choices: { ro: 'Variantele', en: 'The choices', fr: 'Les réponses' },
  choicesHelp: {
    ro: 'Scrieți întrebarea în enunț. Elevul vede variantele în această ordine.',
    en: 'Write the question in the task. The learner sees the choices in this order.',
    fr: 'Écrivez la question dans la consigne. L’élève voit les réponses dans cet ordre.',
  },
  choice: { ro: 'Varianta {letter}', en: 'Choice {letter}', fr: 'Réponse {letter}' },
  addChoice: { ro: 'Adaugă o variantă', en: 'Add a choice', fr: 'Ajouter une réponse' },
  isRight: { ro: 'Aceasta este corectă', en: 'This is the right one', fr: 'C’est la bonne' },
  whyWrong: { ro: 'De ce este greșită', en: 'Why it is wrong', fr: 'Pourquoi elle est fausse' },
  whyRight: {
    ro: 'De ce este corectă (opțional)',
    en: 'Why it is right (optional)',
    fr: 'Pourquoi elle est juste (facultatif)',
  },
});
