import { catalogue } from '../../../../platform/i18n/message.ts';

export const actionsCheckText = catalogue({
  title: {
    ro: 'Acțiunile sunt descrise',
    en: 'The actions are described',
    fr: 'Les actions sont décrites',
  },
});
