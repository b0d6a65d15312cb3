import { catalogue } from '../../../../platform/i18n/message.ts';

export const actionsFormText = catalogue({
  name: { ro: 'Acțiunile', en: 'The actions', fr: 'Les actions' },
  help: {
    ro: 'Fiecare spune ce se întâmplă și când.',
    en: 'Each says what happens, and when.',
    fr: 'Chacune dit ce qui se passe, et quand.',
  },
  actionCount: {
    ro: 'Cel puțin atâtea acțiuni',
    en: 'At least this many actions',
    fr: 'Nombre minimal d’actions',
  },
});
