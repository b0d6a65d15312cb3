import { catalogue } from '../../../../platform/i18n/message.ts';

export const keysCheckText = catalogue({
  title: { ro: 'Tastele sunt explicate', en: 'The keys are explained', fr: 'Les touches sont expliquées' },
});
