import { catalogue } from '../../platform/i18n/message.ts';

export const mapStepText = catalogue({
  tag: { ro: 'hartă', en: 'map', fr: 'carte' },
});
