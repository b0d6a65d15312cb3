import { catalogue } from '../../../platform/i18n/message.ts';

export const functionCheckText = catalogue({
  title: {
    ro: 'Funcția face ce trebuie',
    en: 'The function does what it should',
    fr: 'La fonction fait ce qu’il faut',
  },
});
