import { catalogue } from '../../../platform/i18n/message.ts';

export const scoreText = catalogue({
  points: { ro: 'Puncte din {worth}', en: 'Points out of {worth}', fr: 'Points sur {worth}' },
  grade: { ro: 'Nota din {scale}', en: 'Grade out of {scale}', fr: 'Note sur {scale}' },
  unmarked: { ro: 'Puncte rămase de corectat', en: 'Points left to mark', fr: 'Points restant à corriger' },
});
