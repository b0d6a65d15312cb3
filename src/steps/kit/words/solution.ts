import { catalogue } from '../../../platform/i18n/message.ts';

export const solutionText = catalogue({
  myAttempt: { ro: 'Încercarea mea', en: 'My attempt', fr: 'Mon essai' },
  oneSolution: { ro: 'O soluție', en: 'One solution', fr: 'Une solution' },
  addedLines: {
    ro: 'Liniile marcate sunt noi sau schimbate în acest pas.',
    en: 'The marked lines are new or changed in this step.',
    fr: 'Les lignes marquées sont nouvelles ou modifiées à cette étape.',
  },
});
