import { catalogue } from '../../../platform/i18n/message.ts';

/** What a teacher's rubric may have wrong. */
export const reviewText = catalogue({
  unusedRole: {
    ro: 'Nicio verificare nu folosește rolul `{id}`, așa că elevul trece și fără această clasă. Adăugați o cerință despre el într-un barem pe roluri sau ștergeți-l.',
    en: 'No check uses the role `{id}`, so a learner passes without that class. Add a requirement about it to a rubric by role, or remove the role.',
    fr: 'Aucune vérification n’utilise le rôle `{id}` : l’élève réussit donc sans cette classe. Ajoutez une exigence à son sujet dans un barème par rôles, ou supprimez-le.',
  },
  noQuestion: {
    ro: 'Elevul care are clasa, dar nu îndeplinește această cerință, nu ar afla ce lipsește. Scrieți întrebarea care să i se pună.',
    en: 'A learner who has the class, but does not meet this requirement, would not be told what is missing. Write the question to ask them.',
    fr: 'Un élève qui a la classe, mais ne remplit pas cette exigence, ne saurait pas ce qui manque. Écrivez la question à lui poser.',
  },
});
