import { catalogue } from '../../../platform/i18n/message.ts';

export const chapterText = catalogue({
  named: {
    ro: 'Capitolul {number}: {title}',
    en: 'Chapter {number}: {title}',
    fr: 'Chapitre {number} : {title}',
  },
  minutes: { ro: '{minutes} min', en: '{minutes} min', fr: '{minutes} min' },
});
