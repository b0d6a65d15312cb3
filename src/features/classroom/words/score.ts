import { catalogue } from '../../../platform/i18n/message.ts';

export const scoreText = catalogue({
  points: { ro: 'Puncte din {worth}', en: 'Points out of {worth}', fr: 'Points sur {worth}' },
  grade: { ro: 'Nota din {scale}', en: 'Grade out of {scale}', fr: 'Note sur {scale}' },
  unmarked: { ro: 'Puncte rămase de corectat', en: 'Points left to mark', fr: 'Points restant à corriger' },
  remark: { ro: 'Despre notă', en: 'About the grade', fr: 'À propos de la note' },
  provisional: {
    ro: 'provizorie: mai sunt răspunsuri de corectat',
    en: 'provisional: answers are left to mark',
    fr: 'provisoire : il reste des réponses à corriger',
  },
  noWork: {
    ro: 'fără notă: nu a predat niciun răspuns',
    en: 'no grade: no answer was handed in',
    fr: 'pas de note : aucune réponse n’a été rendue',
  },
});
