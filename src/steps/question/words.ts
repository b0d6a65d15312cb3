import { catalogue } from '../../platform/i18n/message.ts';

export const questionStepText = catalogue({ tag: { ro: 'întrebare', en: 'question', fr: 'question' } });
