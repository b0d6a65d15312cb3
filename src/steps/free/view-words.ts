import { catalogue } from '../../platform/i18n/message.ts';

export const freeText = catalogue({
  answer: { ro: 'Răspunsul', en: 'The answer', fr: 'La réponse' },
  done: { ro: 'Am terminat', en: 'I have finished', fr: 'J’ai terminé' },
  length: {
    ro: 'Caractere: {count} din {most}',
    en: 'Characters: {count} of {most}',
    fr: 'Caractères : {count} sur {most}',
  },
  isFull: {
    ro: 'Răspunsul e plin: ce trece de {most} de caractere nu a mai intrat.',
    en: 'The answer is full: nothing past {most} characters went in.',
    fr: 'La réponse est pleine : rien n’est entré au-delà de {most} caractères.',
  },
  nothingWritten: { ro: 'Nu este scris nimic.', en: 'Nothing is written.', fr: 'Rien n’est écrit.' },
  sample: { ro: 'Un răspuns bun', en: 'A good answer', fr: 'Une bonne réponse' },
});
