import { catalogue } from '../../../platform/i18n/message.ts';

export const referenceText = catalogue({
  lead: {
    ro: 'Tot ce poate folosi un program, pe lângă JavaScript. Pe ecran, `x` crește de la 1 spre dreapta, iar `y` de la 1 în sus.',
    en: 'All that a program can use, besides JavaScript itself. On the screen, `x` runs from 1 at the left, and `y` from 1 at the bottom.',
    fr: 'Tout ce qu’un programme peut utiliser, en plus de JavaScript. Sur l’écran, `x` part de 1 à gauche, et `y` de 1 en bas.',
  },
  calls: { ro: 'Funcțiile bibliotecii', en: 'The library’s calls', fr: 'Les fonctions de la bibliothèque' },
  runExample: { ro: 'Rulează exemplul', en: 'Run the example', fr: 'Lancer l’exemple' },
  changeExample: { ro: 'Modifică-l', en: 'Change it', fr: 'Le modifier' },
});
