import { catalogue } from '../../../../platform/i18n/message.ts';

export const tableCheckText = catalogue({
  title: { ro: 'Tabelul este completat', en: 'The table is filled in', fr: 'Le tableau est rempli' },
});
