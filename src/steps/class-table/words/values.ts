import { catalogue } from '../../../platform/i18n/message.ts';

export const classValueText = catalogue({
  yes: { ro: 'da', en: 'yes', fr: 'oui' },
  no: { ro: 'nu', en: 'no', fr: 'non' },
  maybe: { ro: 'poate', en: 'maybe', fr: 'peut-être' },
  shared: { ro: 'comună', en: 'shared', fr: 'partagée' },
  owned: { ro: 'proprie', en: 'owned', fr: 'propre' },
});
