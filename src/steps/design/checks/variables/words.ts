import { catalogue } from '../../../../platform/i18n/message.ts';

export const variablesCheckText = catalogue({
  title: {
    ro: 'Variabilele sunt descrise',
    en: 'The variables are described',
    fr: 'Les variables sont décrites',
  },
});
