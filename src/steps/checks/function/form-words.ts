import { catalogue } from '../../../platform/i18n/message.ts';

export const functionFormText = catalogue({
  name: { ro: 'O funcție', en: 'A function', fr: 'Une fonction' },
  help: {
    ro: 'O funcție a elevului întoarce sau desenează ce trebuie.',
    en: 'One of the learner’s functions returns or draws the right thing.',
    fr: 'Une fonction de l’élève renvoie ou dessine ce qu’il faut.',
  },
  case: { ro: 'Cazul {number}', en: 'Case {number}', fr: 'Cas {number}' },
  addCase: { ro: 'Adaugă un caz', en: 'Add a case', fr: 'Ajouter un cas' },
  call: { ro: 'Apelul', en: 'The call', fr: 'L’appel' },
  callHelp: {
    ro: 'Dacă nu cereți altceva, trebuie să facă la fel ca în soluție.',
    en: 'Unless you say otherwise, it must do as in your solution.',
    fr: 'Sauf indication contraire, il doit faire comme dans votre solution.',
  },
  returns: { ro: 'Întoarce (opțional)', en: 'It returns (optional)', fr: 'Il renvoie (facultatif)' },
  before: {
    ro: 'Cod rulat înainte (opțional)',
    en: 'Code to run first (optional)',
    fr: 'Code à exécuter avant (facultatif)',
  },
  draws: { ro: 'Desenează acest ecran', en: 'It draws this screen', fr: 'Il dessine cet écran' },
});
