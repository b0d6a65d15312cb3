import { catalogue } from '../../../platform/i18n/message.ts';

export const sameCheckText = catalogue({
  title: {
    ro: 'Programul se poartă cum trebuie',
    en: 'The program behaves as it should',
    fr: 'Le programme se comporte comme il faut',
  },
});
