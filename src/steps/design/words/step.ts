import { catalogue } from '../../../platform/i18n/message.ts';

export const designStepText = catalogue({
  tag: { ro: 'proiect', en: 'design', fr: 'conception' },
});
