import { catalogue } from '../../platform/i18n/message.ts';

export const freeStepText = catalogue({ tag: { ro: 'răspunde', en: 'write', fr: 'rédaction' } });
