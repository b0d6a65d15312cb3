import { catalogue } from '../../../../platform/i18n/message.ts';

export const pickerText = catalogue({
  forWhom: { ro: 'Pentru cine', en: 'For whom', fr: 'Pour qui' },
  wholeClass: { ro: 'Toată clasa', en: 'The whole class', fr: 'Toute la classe' },
  some: { ro: 'Unii elevi', en: 'Some learners', fr: 'Certains élèves' },
  nobodyYet: {
    ro: 'Clasa nu are încă elevi.',
    en: 'The class has no learners yet.',
    fr: 'La classe n’a pas encore d’élèves.',
  },
});
