import { catalogue } from '../../platform/i18n/message.ts';

export const questionText = catalogue({
  pickOne: { ro: 'Alege o variantă', en: 'Pick one choice', fr: 'Choisis une réponse' },
  rightChoice: { ro: 'Varianta corectă:', en: 'The right choice:', fr: 'La bonne réponse :' },
});
