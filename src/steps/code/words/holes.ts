import { catalogue } from '../../../platform/i18n/message.ts';

/** What the checks of a step miss. */
export const holeText = catalogue({
  checkTitle: {
    ro: 'Face la fel ca soluția și în alte cazuri',
    en: 'It does the same as the solution in other cases too',
    fr: 'Il fait comme la solution dans d’autres cas aussi',
  },
  otherRun: {
    ro: 'Rulată cu `--seed {seed} --answers random`, arată alte cărți, scrie alte rânduri sau se oprește cu o eroare.',
    en: 'Run with `--seed {seed} --answers random`, it shows other cards, writes other lines or stops with an error.',
    fr: 'Lancée avec `--seed {seed} --answers random`, elle montre d’autres cartes, écrit d’autres lignes ou s’arrête sur une erreur.',
  },
  notInSolution: {
    ro: 'Pasul spune că predă funcția `{name}`, dar soluția nu are nicio funcție cu acest nume.',
    en: 'The step says that it teaches the function `{name}`, but the solution has no function of that name.',
    fr: 'L’étape dit enseigner la fonction `{name}`, mais la solution n’a aucune fonction de ce nom.',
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
