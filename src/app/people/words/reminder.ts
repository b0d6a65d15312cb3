import { catalogue } from '../../../platform/i18n/message.ts';

export const reminderText = catalogue({
  keepCopy: {
    ro: 'Munca ta este doar în acest browser, care o poate șterge fără să întrebe. Păstrează o copie.',
    en: 'Your work is only in this browser, which may clear it without asking. Keep a copy.',
    fr: 'Ton travail n’est que dans ce navigateur, qui peut l’effacer sans prévenir. Gardes-en une copie.',
  },
  later: { ro: 'Nu acum', en: 'Not now', fr: 'Pas maintenant' },
});
