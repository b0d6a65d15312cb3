import { catalogue } from '../../../platform/i18n/message.ts';

/** A check while it runs, and its verdict. */
export const verdictText = catalogue({
  hiddenCheck: { ro: 'Verificare ascunsă', en: 'Hidden check', fr: 'Vérification cachée' },
  checking: { ro: 'Verific…', en: 'Checking…', fr: 'Vérification…' },
  busyLoop: {
    ro: 'Bucla de pe linia {line} încă se repetă. Poți aștepta sau poți renunța.',
    en: 'The loop on line {line} is still going round. You can wait, or cancel.',
    fr: 'La boucle de la ligne {line} tourne encore. Tu peux attendre, ou annuler.',
  },
  waitsForTeacher: { ro: 'Așteaptă profesorul', en: 'Waits for the teacher', fr: 'Attend le professeur' },
  notYet: { ro: 'Încă nu', en: 'Not yet', fr: 'Pas encore' },
  after: { ro: 'După:', en: 'After:', fr: 'Après :' },
  afterPlaying: {
    ro: 'După {seconds} s de joc:',
    en: 'After {seconds} s of play:',
    fr: 'Après {seconds} s de jeu :',
  },
  typed: { ro: 'S-a tastat:', en: 'Typed:', fr: 'Saisi :' },
  replay: { ro: 'Arată-mi pe ecran', en: 'Show me on the screen', fr: 'Montre-moi sur l’écran' },
  wellDone: { ro: 'Bravo, ai reușit!', en: 'Well done, that is right!', fr: 'Bravo, c’est réussi !' },
  lastStepDone: {
    ro: 'Bravo! Acesta a fost ultimul pas.',
    en: 'Well done! That was the last step.',
    fr: 'Bravo ! C’était la dernière étape.',
  },
  stale: {
    ro: 'Ceva s-a schimbat de la ultima verificare. Verifică din nou.',
    en: 'Something has changed since the last check. Check again.',
    fr: 'Quelque chose a changé depuis la dernière vérification. Vérifie de nouveau.',
  },
});
