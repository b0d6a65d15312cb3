import { catalogue } from '../../../platform/i18n/message.ts';

export const solutionText = catalogue({
  myAttempt: { ro: 'Încercarea mea', en: 'My attempt', fr: 'Mon essai' },
  oneSolution: { ro: 'O soluție', en: 'One solution', fr: 'Une solution' },
});
