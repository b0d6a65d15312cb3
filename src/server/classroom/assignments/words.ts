import { catalogue } from '../../../platform/i18n/message.ts';

export const assignmentRefusalText = catalogue({
  badTitle: {
    ro: 'Tema are nevoie de un titlu de cel mult {count} de caractere.',
    en: 'The assignment needs a title of at most {count} characters.',
    fr: 'Le devoir a besoin d’un titre de {count} caractères au plus.',
  },
  badSteps: {
    ro: 'Alegeți între 1 și {count} de pași.',
    en: 'Choose from 1 to {count} steps.',
    fr: 'Choisissez de 1 à {count} étapes.',
  },
  badDate: {
    ro: 'Alegeți un termen între anii {first} și {last}.',
    en: 'Choose a date between the years {first} and {last}.',
    fr: 'Choisissez une date entre les années {first} et {last}.',
  },
  noSuchStep: {
    ro: 'Serverul nu are pasul `{id}`. Dați mai întâi clasei pachetul lui.',
    en: 'The server does not have the step `{id}`. First give its pack to the class.',
    fr: 'Le serveur n’a pas l’étape `{id}`. Donnez d’abord son parcours à la classe.',
  },
  nobody: {
    ro: 'Alegeți cel puțin un elev sau toată clasa.',
    en: 'Choose at least one learner, or the whole class.',
    fr: 'Choisissez au moins un élève, ou toute la classe.',
  },
  tooMany: {
    ro: 'O clasă poate avea cel mult {count} de teme. Ștergeți una veche.',
    en: 'A class can have at most {count} assignments. Delete an old one.',
    fr: 'Une classe peut avoir {count} devoirs au plus. Supprimez-en un ancien.',
  },
  packInUse: {
    ro: 'Tema „{title}” are pași din acest pachet. Mai întâi modificați-o sau ștergeți-o.',
    en: 'The assignment “{title}” has steps from this pack. First change it, or delete it.',
    fr: 'Le devoir « {title} » contient des étapes de ce parcours. Modifiez-le ou supprimez-le d’abord.',
  },
  noRoom: {
    ro: 'Tema „{title}” nu a fost adusă înapoi: clasa are deja prea multe.',
    en: 'The assignment “{title}” was not brought back: the class has too many already.',
    fr: 'Le devoir « {title} » n’a pas été restauré : la classe en a déjà trop.',
  },
});
