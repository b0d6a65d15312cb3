import { catalogue } from '../../platform/i18n/message.ts';

export const codeStepText = catalogue({
  theirDesign: { ro: 'Proiectul elevului', en: 'The learner’s design', fr: 'La conception de l’élève' },
  design: { ro: 'Proiect', en: 'Design', fr: 'Conception' },
});
