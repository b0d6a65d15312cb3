import { catalogue } from '../../../platform/i18n/message.ts';

export const referenceText = catalogue({
  lead: {
    ro: 'Funcțiile bibliotecii și JavaScriptul din lecții, cu exemple. Pe ecran, `x` crește de la 1 spre dreapta, iar `y` de la 1 în sus.',
    en: 'The library’s calls and the JavaScript of the lessons, with examples. On the screen, `x` runs from 1 at the left, and `y` from 1 at the bottom.',
    fr: 'Les fonctions de la bibliothèque et le JavaScript des leçons, avec des exemples. Sur l’écran, `x` part de 1 à gauche, et `y` de 1 en bas.',
  },
  calls: { ro: 'Funcțiile bibliotecii', en: 'The library’s calls', fr: 'Les fonctions de la bibliothèque' },
  runExample: { ro: 'Rulează exemplul', en: 'Run the example', fr: 'Lancer l’exemple' },
  stop: { ro: 'Oprește', en: 'Stop', fr: 'Arrêter' },
  search: { ro: 'Caută în referință', en: 'Search the reference', fr: 'Chercher dans la référence' },
  searchHint: {
    ro: 'Caută: culoare, buclă, sunet…',
    en: 'Search: colour, loop, sound…',
    fr: 'Cherche : couleur, boucle, hasard…',
  },
  found: {
    ro: '{count} {count|rezultat|rezultate|de rezultate}',
    en: '{count} {count|result|results}',
    fr: '{count} {count|résultat|résultats}',
  },
  nothingFound: {
    ro: 'Nu am găsit nimic. Încearcă alt cuvânt, sau doar începutul lui.',
    en: 'Nothing was found. Try another word, or just the start of one.',
    fr: 'Je n’ai rien trouvé. Essaie un autre mot, ou seulement son début.',
  },
  changeExample: { ro: 'Modifică-l', en: 'Change it', fr: 'Le modifier' },
});
