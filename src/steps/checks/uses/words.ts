import { catalogue } from '../../../platform/i18n/message.ts';

export const usesCheckText = catalogue({
  title: {
    ro: 'Programul e scris cum se cere',
    en: 'The program is written as asked',
    fr: 'Le programme est écrit comme demandé',
  },
  usesComesFirst: {
    ro: '`uses` trebuie să vină după o verificare a ceea ce face programul.',
    en: '`uses` must come after a check of what the program does.',
    fr: '`uses` doit venir après une vérification de ce que fait le programme.',
  },
});
