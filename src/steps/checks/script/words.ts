import { catalogue } from '../../../platform/i18n/message.ts';

export const scriptCheckText = catalogue({
  title: { ro: 'Regulile sunt respectate', en: 'The rules are kept', fr: 'Les règles sont respectées' },
});
