import { catalogue } from '../../../../platform/i18n/message.ts';

/** On a sheet and in a table, so for learners and teachers alike. */
export const gradeText = catalogue({
  grade: { ro: 'Nota', en: 'Grade', fr: 'Note' },
  points: { ro: 'Puncte', en: 'Points', fr: 'Points' },
  average: { ro: 'Media', en: 'Average', fr: 'Moyenne' },
  comment: { ro: 'Comentariu', en: 'Comment', fr: 'Commentaire' },
  noWork: { ro: 'nimic predat', en: 'no work', fr: 'rien rendu' },
  waiting: { ro: 'de corectat', en: 'to be marked', fr: 'à corriger' },
  late: { ro: 'cu întârziere', en: 'late', fr: 'en retard' },
  lateWork: {
    ro: 'un răspuns a sosit prea târziu ca să conteze',
    en: 'an answer came too late to count',
    fr: 'une réponse est arrivée trop tard pour compter',
  },
  noGrade: { ro: 'Fără notă', en: 'No grade', fr: 'Pas de note' },
  pointsOf: {
    ro: 'Puncte: {points} din {worth}',
    en: 'Points: {points} of {worth}',
    fr: 'Points : {points} sur {worth}',
  },
  onePointGiven: {
    ro: 'Un punct din notă este din oficiu.',
    en: 'One point of the grade is given to everyone.',
    fr: 'Un point de la note est donné d’office.',
  },
  byTeacher: {
    ro: 'punctat de profesor',
    en: 'points from the teacher',
    fr: 'points donnés par le professeur',
  },
  noAnswer: { ro: 'Niciun răspuns.', en: 'No answer.', fr: 'Pas de réponse.' },
  cut: {
    ro: 'Răspunsul este prea lung ca să fie arătat întreg aici.',
    en: 'The answer is too long to be shown whole here.',
    fr: 'La réponse est trop longue pour être montrée en entier ici.',
  },
  answer: { ro: 'Răspuns', en: 'Answer', fr: 'Réponse' },
  failsHidden: {
    ro: 'O verificare ascunsă nu a trecut.',
    en: 'A hidden check did not pass.',
    fr: 'Une vérification cachée n’est pas passée.',
  },
  hidden: { ro: 'ascunsă', en: 'hidden', fr: 'cachée' },
  checkPassed: { ro: 'A trecut:', en: 'Passed:', fr: 'Réussi :' },
  checkFailed: { ro: 'Nu a trecut:', en: 'Did not pass:', fr: 'Non réussi :' },
  checkNotTried: { ro: 'Nu a fost încercată:', en: 'Not tried:', fr: 'Non essayé :' },
  tryAgain: { ro: 'Reîncearcă', en: 'Try again', fr: 'Réessayer' },
});
