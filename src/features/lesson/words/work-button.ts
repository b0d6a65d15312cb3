import { catalogue } from '../../../platform/i18n/message.ts';

export const workButtonText = catalogue({
  toWork: { ro: 'Treci la lucru', en: 'Get to work', fr: 'Passer au travail' },
});
