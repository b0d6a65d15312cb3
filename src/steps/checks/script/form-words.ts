import { catalogue } from '../../../platform/i18n/message.ts';

export const scriptFormText = catalogue({
  name: { ro: 'Un program care verifică', en: 'A checking program', fr: 'Un programme de vérification' },
  help: {
    ro: 'Pentru reguli complicate: programul dumneavoastră examinează răspunsul.',
    en: 'For intricate rules: a program of yours examines the answer.',
    fr: 'Pour des règles complexes : un programme à vous examine la réponse.',
  },
  scriptHelp: {
    ro: 'Rulează după răspuns și îi vede numele. Poate folosi `check.press(taste)`, `check.screen()` și `check.fail(numeleMesajului)`.',
    en: 'It runs after the answer, and sees its names. It can use `check.press(keys)`, `check.screen()` and `check.fail(messageName)`.',
    fr: 'Il s’exécute après la réponse, et voit ses noms. Il peut utiliser `check.press(touches)`, `check.screen()` et `check.fail(nomDuMessage)`.',
  },
  runs: { ro: 'De câte ori rulează', en: 'How many times it runs', fr: 'Combien de fois il s’exécute' },
  alongside: {
    ro: 'Rulează odată cu răspunsul, care poate avea o buclă de joc fără sfârșit',
    en: 'Runs alongside the answer, which may have an endless game loop',
    fr: 'S’exécute en même temps que la réponse, qui peut avoir une boucle de jeu sans fin',
  },
  include: {
    ro: 'Fișiere încărcate înaintea lui',
    en: 'Files loaded before it',
    fr: 'Fichiers chargés avant lui',
  },
  addMessage: { ro: 'Adaugă un mesaj', en: 'Add a message', fr: 'Ajouter un message' },
});
