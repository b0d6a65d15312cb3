import { catalogue } from '../../../platform/i18n/message.ts';

/** What the checks of a step miss. */
export const holeText = catalogue({
  checkTitle: {
    ro: 'Face la fel ca soluția și în alte cazuri',
    en: 'It does the same as the solution in other cases too',
    fr: 'Il fait comme la solution dans d’autres cas aussi',
  },
  changed: {
    ro: 'Cu `{after}` în loc de `{before}`, soluția trece în continuare. {what}',
    en: 'With `{after}` in place of `{before}`, the solution still passes. {what}',
    fr: 'Avec `{after}` à la place de `{before}`, la solution réussit encore. {what}',
  },
  dropped: {
    ro: 'Fără `{before}`, soluția trece în continuare. {what}',
    en: 'Without `{before}`, the solution still passes. {what}',
    fr: 'Sans `{before}`, la solution réussit encore. {what}',
  },
});
