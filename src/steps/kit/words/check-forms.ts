import { catalogue } from '../../../platform/i18n/message.ts';

export const checkFormText = catalogue({
  typedLines: {
    ro: 'Tastează răspunsuri la `Citeste`',
    en: 'Type answers to `Citeste`',
    fr: 'Saisir des réponses à `Citeste`',
  },
  typedLine: { ro: 'Răspunsul tastat {number}', en: 'Typed answer {number}', fr: 'Réponse saisie {number}' },
  addTypedLine: {
    ro: 'Adaugă un răspuns tastat',
    en: 'Add a typed answer',
    fr: 'Ajouter une réponse saisie',
  },
  checkMap: {
    ro: 'Pe altă hartă decât cea a pasului',
    en: 'On another map than the step’s',
    fr: 'Sur une autre carte que celle de l’étape',
  },
  title: { ro: 'Titlul văzut de elev', en: 'Title that the learner sees', fr: 'Titre que voit l’élève' },
  message: {
    ro: 'Sfat când pică (opțional)',
    en: 'Advice if it fails (optional)',
    fr: 'Conseil en cas d’échec (facultatif)',
  },
  keys: { ro: 'Taste apăsate', en: 'Keys pressed', fr: 'Touches pressées' },
  seed: {
    ro: 'Numărul care fixează hazardul',
    en: 'Number that fixes chance',
    fr: 'Nombre qui fixe le hasard',
  },
  startValue: {
    ro: 'Prima valoare a lui {name}',
    en: 'First value of {name}',
    fr: 'Première valeur de {name}',
  },
  addStartValue: {
    ro: 'Schimbă prima valoare a unei variabile',
    en: 'Change a variable’s first value',
    fr: 'Changer la première valeur d’une variable',
  },
  fileName: { ro: 'Fișierul programului', en: 'The program’s file', fr: 'Le fichier du programme' },
  functionName: { ro: 'Numele funcției', en: 'Name of the function', fr: 'Nom de la fonction' },
});
