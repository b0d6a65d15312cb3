import { catalogue } from '../../../platform/i18n/message.ts';

/** The parts that most gallery programs are divided into. */
export const headingText = catalogue({
  rules: {
    ro: 'Regulile',
    en: 'The rules',
    fr: 'Les règles',
  },
  drawing: {
    ro: 'Desenul',
    en: 'Drawing',
    fr: 'Le dessin',
  },
  playing: {
    ro: 'Comenzile',
    en: 'The controls',
    fr: 'Les commandes',
  },
});
