import { catalogue } from '../../../../platform/i18n/message.ts';

export const screensCheckText = catalogue({
  title: { ro: 'Ecranele sunt desenate', en: 'The screens are painted', fr: 'Les écrans sont dessinés' },
});
