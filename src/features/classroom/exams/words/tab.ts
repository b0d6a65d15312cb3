import { catalogue } from '../../../../platform/i18n/message.ts';

export const examTabText = catalogue({ tests: { ro: 'Teste', en: 'Tests', fr: 'Contrôles' } });
