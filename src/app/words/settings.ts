import { catalogue } from '../../platform/i18n/message.ts';

export const settingsText = catalogue({
  symbols: {
    ro: 'Un semn pe fiecare culoare',
    en: 'A symbol on each colour',
    fr: 'Un symbole sur chaque couleur',
  },
  symbolsHelp: {
    ro: 'Te ajută când două culori par la fel, sau pe o foaie alb-negru.',
    en: 'It helps when two colours look alike, or on a black and white page.',
    fr: 'C’est utile quand deux couleurs se ressemblent, ou sur une feuille en noir et blanc.',
  },
  largeText: { ro: 'Litere mari', en: 'Large text', fr: 'Grands caractères' },
  largeTextHelp: {
    ro: 'Pentru videoproiector, ca să se vadă și din ultima bancă.',
    en: 'For the projector, so that the back row can read too.',
    fr: 'Pour le vidéoprojecteur : on lit aussi du fond de la classe.',
  },
  plainEditor: { ro: 'Editor simplu', en: 'Simple editor', fr: 'Éditeur simple' },
  plainEditorHelp: {
    ro: 'Potrivit pentru tabletă și telefon. Pornește repede și are un rând cu semnele de care ai nevoie.',
    en: 'Made for tablets and phones. It starts quickly, and has a row of the signs that you need.',
    fr: 'Fait pour la tablette et le téléphone. Il démarre vite et a une rangée avec les signes dont tu as besoin.',
  },
  darkThemeHelp: {
    ro: 'Text deschis la culoare, pe fond închis.',
    en: 'Light text on a dark background.',
    fr: 'Du texte clair sur un fond sombre.',
  },
});
