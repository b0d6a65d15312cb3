import { catalogue } from '../../platform/i18n/message.ts';

export const codeOfferText = {
  code: catalogue({
    name: { ro: 'Program', en: 'Program', fr: 'Programme' },
    help: {
      ro: 'Elevul scrie un program în JavaScript.',
      en: 'The learner writes a program in JavaScript.',
      fr: 'L’élève écrit un programme en JavaScript.',
    },
  }),
  pseudo: catalogue({
    name: { ro: 'Pseudocod', en: 'Pseudo-code', fr: 'Pseudo-code' },
    help: {
      ro: 'Elevul scrie clase și metode într-un pseudocod care rulează.',
      en: 'The learner writes classes and methods in a pseudo-code that runs.',
      fr: 'L’élève écrit des classes et des méthodes dans un pseudo-code qui s’exécute.',
    },
  }),
};

export const codeFormText = catalogue({
  fromDesign: {
    ro: 'scheletul proiectului său',
    en: 'the skeleton of their design',
    fr: 'le squelette de sa conception',
  },
  showsGoal: {
    ro: 'Arată ce face soluția, ca țintă',
    en: 'Show what the solution does, as the goal',
    fr: 'Montrer ce que fait la solution, comme but',
  },
  goalKeys: {
    ro: 'Taste jucate în imaginea țintei',
    en: 'Keys played in the picture of the goal',
    fr: 'Touches jouées dans l’image du but',
  },
  teaches: {
    ro: 'Funcțiile pe care le scrie elevul: caută scăpări doar în ele',
    en: 'The functions that the learner writes: look for holes only in these',
    fr: 'Les fonctions que l’élève écrit : ne chercher des failles que dans celles-ci',
  },
  open: {
    ro: 'Răspunsurile corecte pot arăta altfel decât soluția: nu căuta scăpări',
    en: 'Right answers may look different from the solution: do not look for holes',
    fr: 'Les bonnes réponses peuvent différer de la solution : ne pas chercher de failles',
  },
  pointByPoint: {
    ro: 'Se desenează punct cu punct: dreptunghiurile, segmentele, imaginile și textul nu sunt primite',
    en: 'Drawn point by point: rectangles, lines, pictures and text do not pass',
    fr: 'À dessiner point par point : rectangles, traits, images et texte ne sont pas acceptés',
  },
  stepMap: { ro: 'O hartă pentru `Harta()`', en: 'A map for `Harta()`', fr: 'Une carte pour `Harta()`' },
});
