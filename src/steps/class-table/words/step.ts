import { catalogue } from '../../../platform/i18n/message.ts';

export const classStepText = catalogue({
  tag: { ro: 'clase', en: 'classes', fr: 'classes' },
});
