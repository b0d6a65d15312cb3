import { catalogue } from '../../../platform/i18n/message.ts';

/** Packs and their steps, as a learner meets them. */
export const lessonText = catalogue({
  lesson: { ro: 'Lecție', en: 'Lesson', fr: 'Leçon' },
  task: { ro: 'Sarcina', en: 'Task', fr: 'Consigne' },
  files: { ro: 'Fișiere', en: 'Files', fr: 'Fichiers' },
  noSuchStep: {
    ro: 'Aceste lecții nu au un astfel de pas.',
    en: 'These lessons have no such step.',
    fr: 'Ces leçons n’ont pas cette étape.',
  },
  allSteps: { ro: 'Toți pașii', en: 'All the steps', fr: 'Toutes les étapes' },
  stepBefore: { ro: 'Un pas înapoi', en: 'One step back', fr: 'Une étape en arrière' },
  stepAfter: { ro: 'Un pas înainte', en: 'One step on', fr: 'Une étape en avant' },
  nextStep: { ro: 'Pasul următor', en: 'Next step', fr: 'Étape suivante' },
  practice: { ro: 'Exersare, dacă vrei', en: 'Practice, if you want', fr: 'Entraînement, si tu veux' },
  isPassed: { ro: 'reușit', en: 'passed', fr: 'réussi' },
  isFailed: { ro: 'nereușit', en: 'failed', fr: 'échoué' },
  tryIt: { ro: 'Încearcă', en: 'Try it', fr: 'Essayer' },
  picture: { ro: 'Un ecran desenat ca exemplu', en: 'An example of a screen', fr: 'Un exemple d’écran' },
  goal: { ro: 'Ținta', en: 'The goal', fr: 'Le but' },
  pauseGoal: { ro: 'Oprește imaginea', en: 'Pause the picture', fr: 'Mettre l’image en pause' },
  playGoal: { ro: 'Pornește imaginea', en: 'Play the picture', fr: 'Animer l’image' },
  hint: {
    ro: 'Indiciu {number} din {count}',
    en: 'Hint {number} of {count}',
    fr: 'Indice {number} sur {count}',
  },
  fold: {
    ro: 'Fă loc explicației',
    en: 'Make room for the explanation',
    fr: 'Faire de la place à l’explication',
  },
  unfold: {
    ro: 'Arată rezultatul și indiciile',
    en: 'Show the result and the hints',
    fr: 'Montrer le résultat et les indices',
  },
  solution: { ro: 'Soluția', en: 'The solution', fr: 'La solution' },
  solutionAdvice: {
    ro: 'Încercarea ta rămâne neatinsă. Caută ce diferă, apoi închide și scrie singur.',
    en: 'Your attempt stays as it is. Look for what differs, then close this and write it yourself.',
    fr: 'Ton essai reste tel quel. Cherche ce qui change, puis ferme et écris-le toi-même.',
  },
  check: { ro: 'Verifică', en: 'Check', fr: 'Vérifier' },
  checks: { ro: 'Ce verific', en: 'What is checked', fr: 'Ce qui est vérifié' },
  cancel: { ro: 'Renunță', en: 'Cancel', fr: 'Annuler' },
  fromOwn: {
    ro: 'Continui programul scris de tine.',
    en: 'You are going on with your own program.',
    fr: 'Tu continues ton propre programme.',
  },
  fromSkeleton: {
    ro: 'Acesta e scheletul proiectului tău.',
    en: 'This is the skeleton of your design.',
    fr: 'Voici le squelette de ta conception.',
  },
  fromStarter: {
    ro: 'Pornești de la programul pregătit.',
    en: 'You are starting from the ready-made program.',
    fr: 'Tu pars du programme tout prêt.',
  },
  fromPassed: {
    ro: 'Pornești de la ce ai reușit mai înainte, fără schimbările făcute după aceea.',
    en: 'You are starting from your work as it was when it passed, without your later changes.',
    fr: 'Tu pars de ton travail tel qu’il a réussi, sans tes changements suivants.',
  },
  usePassed: {
    ro: 'Pornește de la ce am reușit',
    en: 'Start from what passed',
    fr: 'Partir de ce qui a réussi',
  },
  useLatest: {
    ro: 'Ia și ultimele mele schimbări',
    en: 'Include my later changes',
    fr: 'Reprendre aussi mes changements',
  },
  useOwn: { ro: 'Continuă programul meu', en: 'Go on with my program', fr: 'Continuer mon programme' },
  useSkeleton: {
    ro: 'Pornește de la scheletul meu',
    en: 'Start from my skeleton',
    fr: 'Partir de mon squelette',
  },
  useStarter: {
    ro: 'Ia programul pregătit',
    en: 'Use the ready-made start',
    fr: 'Prendre le programme prêt',
  },
});
