import { catalogue } from '../../platform/i18n/message.ts';

export const orderStepText = catalogue({ tag: { ro: 'ordonează', en: 'order', fr: 'ordre' } });
