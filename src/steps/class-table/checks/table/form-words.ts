import { catalogue } from '../../../../platform/i18n/message.ts';

export const tableFormText = catalogue({
  name: { ro: 'Un tabel îngrijit', en: 'A well-made table', fr: 'Un tableau bien fait' },
  help: {
    ro: 'Are destule clase, este completat și nu se contrazice.',
    en: 'It has enough classes, is filled in, and does not contradict itself.',
    fr: 'Il a assez de classes, il est rempli, et il ne se contredit pas.',
  },
});
