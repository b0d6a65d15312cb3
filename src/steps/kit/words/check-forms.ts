import { catalogue } from '../../../platform/i18n/message.ts';

export const checkKindText = {
  play: catalogue({
    name: { ro: 'Un moment', en: 'A moment', fr: 'Un moment' },
    help: {
      ro: 'După anumite taste, ecranul, mesajul sau consola sunt cele date.',
      en: 'After certain keys, the screen, the caption or the console is as you say.',
      fr: 'Après certaines touches, l’écran, le message ou la console est comme vous le dites.',
    },
  }),
  same: catalogue({
    name: { ro: 'La fel ca soluția', en: 'Like the solution', fr: 'Comme la solution' },
    help: {
      ro: 'După fiecare tastă, răspunsul arată același lucru ca soluția.',
      en: 'After every key, the answer shows the same as your solution.',
      fr: 'Après chaque touche, la réponse montre la même chose que votre solution.',
    },
  }),
  function: catalogue({
    name: { ro: 'O funcție', en: 'A function', fr: 'Une fonction' },
    help: {
      ro: 'O funcție a elevului întoarce sau desenează ce trebuie.',
      en: 'One of the learner’s functions returns or draws the right thing.',
      fr: 'Une fonction de l’élève renvoie ou dessine ce qu’il faut.',
    },
  }),
  uses: catalogue({
    name: { ro: 'Cum e scris', en: 'How it is written', fr: 'La façon de l’écrire' },
    help: {
      ro: 'Programul chiar folosește o buclă, un `if`, o funcție…',
      en: 'The program really uses a loop, an `if`, a function…',
      fr: 'Le programme utilise vraiment une boucle, un `if`, une fonction…',
    },
  }),
  painted: catalogue({
    name: { ro: 'Desenul elevului', en: 'The learner’s own painting', fr: 'Le dessin de l’élève' },
    help: {
      ro: 'Ecranul este cel desenat de elev la pasul cu interfața.',
      en: 'The screen is the one that the learner painted in the interface step.',
      fr: 'L’écran est celui que l’élève a dessiné à l’étape de l’interface.',
    },
  }),
  script: catalogue({
    name: { ro: 'Un program care verifică', en: 'A checking program', fr: 'Un programme de vérification' },
    help: {
      ro: 'Pentru reguli complicate: programul dumneavoastră examinează răspunsul.',
      en: 'For intricate rules: a program of yours examines the answer.',
      fr: 'Pour des règles complexes : un programme à vous examine la réponse.',
    },
  }),
  screens: catalogue({
    name: { ro: 'Ecranele', en: 'The screens', fr: 'Les écrans' },
    help: {
      ro: 'Sunt desenate destule ecrane diferite, fiecare cu un nume.',
      en: 'Enough different screens are painted, each with a name.',
      fr: 'Assez d’écrans différents sont dessinés, chacun avec un nom.',
    },
  }),
  keys: catalogue({
    name: { ro: 'Tastele', en: 'The keys', fr: 'Les touches' },
    help: {
      ro: 'La fiecare tastă scrie ce face.',
      en: 'Each key says what it does.',
      fr: 'Chaque touche dit ce qu’elle fait.',
    },
  }),
  variables: catalogue({
    name: { ro: 'Variabilele', en: 'The variables', fr: 'Les variables' },
    help: {
      ro: 'Fiecare are un nume, un înțeles și o valoare inițială.',
      en: 'Each has a name, a meaning and a first value.',
      fr: 'Chacune a un nom, un sens et une valeur de départ.',
    },
  }),
  actions: catalogue({
    name: { ro: 'Acțiunile', en: 'The actions', fr: 'Les actions' },
    help: {
      ro: 'Fiecare spune ce se întâmplă și când.',
      en: 'Each says what happens, and when.',
      fr: 'Chacune dit ce qui se passe, et quand.',
    },
  }),
  sketch: catalogue({
    name: { ro: 'Funcțiile', en: 'The functions', fr: 'Les fonctions' },
    help: {
      ro: 'Fiecare are un nume și un rol și este folosită.',
      en: 'Each has a name and a job, and is used.',
      fr: 'Chacune a un nom et un rôle, et sert à quelque chose.',
    },
  }),
  path: catalogue({
    name: { ro: 'Un drum pe hartă', en: 'A path on a map', fr: 'Un chemin sur une carte' },
    help: {
      ro: 'Funcția CautaDrum găsește un drum bun pe fiecare hartă, oricare ar fi el.',
      en: 'The function CautaDrum finds a right path on each map, whichever it is.',
      fr: 'La fonction CautaDrum trouve un bon chemin sur chaque carte, quel qu’il soit.',
    },
  }),
  table: catalogue({
    name: { ro: 'Un tabel îngrijit', en: 'A well-made table', fr: 'Un tableau bien fait' },
    help: {
      ro: 'Are destule clase, este completat și nu se contrazice.',
      en: 'It has enough classes, is filled in, and does not contradict itself.',
      fr: 'Il a assez de classes, il est rempli, et il ne se contredit pas.',
    },
  }),
  roles: catalogue({
    name: { ro: 'Barem pe roluri', en: 'A rubric by role', fr: 'Une grille par rôle' },
    help: {
      ro: 'Anumite clase există, oricum s-ar numi, și au ce le trebuie.',
      en: 'Certain classes exist, whatever they are called, and have what they need.',
      fr: 'Certaines classes existent, quel que soit leur nom, et ont ce qu’il leur faut.',
    },
  }),
};

export const checkFormText = catalogue({
  title: { ro: 'Titlul văzut de elev', en: 'Title that the learner sees', fr: 'Titre que voit l’élève' },
  message: {
    ro: 'Sfat când pică (opțional)',
    en: 'Advice if it fails (optional)',
    fr: 'Conseil en cas d’échec (facultatif)',
  },
  keys: { ro: 'Taste apăsate', en: 'Keys pressed', fr: 'Touches pressées' },
  screen: { ro: 'Verifică ecranul', en: 'Check the screen', fr: 'Vérifier l’écran' },
  caption: {
    ro: 'Verifică mesajul de sub ecran',
    en: 'Check the caption under the screen',
    fr: 'Vérifier le message sous l’écran',
  },
  captionText: { ro: 'Mesajul', en: 'The caption', fr: 'Le message' },
  starHelp: {
    ro: 'Majusculele și diacriticele nu contează. `*` ține locul oricărui text.',
    en: 'Case and accents do not matter. `*` stands for any text.',
    fr: 'La casse et les accents ne comptent pas. `*` remplace n’importe quel texte.',
  },
  console: { ro: 'Verifică consola', en: 'Check the console', fr: 'Vérifier la console' },
  line: { ro: 'Rândul {number}', en: 'Line {number}', fr: 'Ligne {number}' },
  addLine: { ro: 'Adaugă un rând', en: 'Add a line', fr: 'Ajouter une ligne' },
  answers: {
    ro: 'Variantele alese la întrebări, numărate de la 1',
    en: 'Choices made at questions, counted from 1',
    fr: 'Choix faits aux questions, comptés à partir de 1',
  },
  seed: {
    ro: 'Numărul care fixează hazardul',
    en: 'Number that fixes chance',
    fr: 'Nombre qui fixe le hasard',
  },
  startValue: {
    ro: 'Prima valoare a lui {name}',
    en: 'First value of {name}',
    fr: 'Première valeur de {name}',
  },
  addStartValue: {
    ro: 'Schimbă prima valoare a unei variabile',
    en: 'Change a variable’s first value',
    fr: 'Changer la première valeur d’une variable',
  },
  games: {
    ro: 'Jocuri de jucat, câte unul pe rând',
    en: 'Games to play, one on each line',
    fr: 'Parties à jouer, une par ligne',
  },
  random: { ro: 'Joacă și la întâmplare', en: 'Also play at random', fr: 'Jouer aussi au hasard' },
  randomKeys: { ro: 'Tastele din care se alege', en: 'Keys to draw from', fr: 'Touches à tirer au sort' },
  gameCount: { ro: 'Câte jocuri', en: 'How many games', fr: 'Combien de parties' },
  gameLength: { ro: 'Taste într-un joc', en: 'Keys in a game', fr: 'Touches par partie' },
  compare: { ro: 'Ce se compară', en: 'What is compared', fr: 'Ce qui est comparé' },
  generator: {
    ro: 'Jocuri scrise de un program',
    en: 'Games written by a program',
    fr: 'Parties écrites par un programme',
  },
  generatorHelp: {
    ro: 'Scrie cu `Scrie` câte un rând de taste pentru fiecare joc.',
    en: 'It writes one line of keys for each game, with `Scrie`.',
    fr: 'Il écrit une ligne de touches par partie, avec `Scrie`.',
  },
  fileName: { ro: 'Fișierul programului', en: 'The program’s file', fr: 'Le fichier du programme' },
  scriptHelp: {
    ro: 'Rulează după răspuns și îi vede numele. Poate folosi `check.press(taste)`, `check.screen()` și `check.fail(numeleMesajului)`.',
    en: 'It runs after the answer, and sees its names. It can use `check.press(keys)`, `check.screen()` and `check.fail(messageName)`.',
    fr: 'Il s’exécute après la réponse, et voit ses noms. Il peut utiliser `check.press(touches)`, `check.screen()` et `check.fail(nomDuMessage)`.',
  },
  runs: { ro: 'De câte ori rulează', en: 'How many times it runs', fr: 'Combien de fois il s’exécute' },
  include: {
    ro: 'Fișiere încărcate înaintea lui',
    en: 'Files loaded before it',
    fr: 'Fichiers chargés avant lui',
  },
  addMessage: { ro: 'Adaugă un mesaj', en: 'Add a message', fr: 'Ajouter un message' },
  functionName: { ro: 'Numele funcției', en: 'Name of the function', fr: 'Nom de la fonction' },
  case: { ro: 'Cazul {number}', en: 'Case {number}', fr: 'Cas {number}' },
  addCase: { ro: 'Adaugă un caz', en: 'Add a case', fr: 'Ajouter un cas' },
  call: { ro: 'Apelul', en: 'The call', fr: 'L’appel' },
  callHelp: {
    ro: 'Dacă nu cereți altceva, trebuie să facă la fel ca în soluție.',
    en: 'Unless you say otherwise, it must do as in your solution.',
    fr: 'Sauf indication contraire, il doit faire comme dans votre solution.',
  },
  returns: { ro: 'Întoarce (opțional)', en: 'It returns (optional)', fr: 'Il renvoie (facultatif)' },
  before: {
    ro: 'Cod rulat înainte (opțional)',
    en: 'Code to run first (optional)',
    fr: 'Code à exécuter avant (facultatif)',
  },
  draws: { ro: 'Desenează acest ecran', en: 'It draws this screen', fr: 'Il dessine cet écran' },
  construct: {
    ro: 'Programul trebuie să folosească',
    en: 'The program must use',
    fr: 'Le programme doit utiliser',
  },
  paintedNumber: {
    ro: 'Al câtelea ecran desenat',
    en: 'Which painted screen',
    fr: 'Numéro de l’écran dessiné',
  },
  screenCount: {
    ro: 'Cel puțin atâtea ecrane',
    en: 'At least this many screens',
    fr: 'Nombre minimal d’écrans',
  },
  colours: {
    ro: 'Unul are cel puțin atâtea culori',
    en: 'One has at least this many colours',
    fr: 'Nombre minimal de couleurs sur l’un d’eux',
  },
  like: { ro: 'Unul arată așa', en: 'One looks like this', fr: 'L’un d’eux ressemble à ceci' },
  explainedKeys: { ro: 'Taste care nu pot lipsi', en: 'Keys that must be there', fr: 'Touches obligatoires' },
  keyCount: { ro: 'Cel puțin atâtea taste', en: 'At least this many keys', fr: 'Nombre minimal de touches' },
  variableCount: {
    ro: 'Cel puțin atâtea variabile',
    en: 'At least this many variables',
    fr: 'Nombre minimal de variables',
  },
  variableType: { ro: 'Care încep ca', en: 'Which start as', fr: 'Qui commencent comme' },
  rows: {
    ro: 'Cu cel puțin atâtea rânduri',
    en: 'With at least this many rows',
    fr: 'Nombre minimal de lignes',
  },
  columns: {
    ro: 'Cu cel puțin atâtea coloane',
    en: 'With at least this many columns',
    fr: 'Nombre minimal de colonnes',
  },
  actionCount: {
    ro: 'Cel puțin atâtea acțiuni',
    en: 'At least this many actions',
    fr: 'Nombre minimal d’actions',
  },
  functionCount: {
    ro: 'Cel puțin atâtea funcții',
    en: 'At least this many functions',
    fr: 'Nombre minimal de fonctions',
  },
  oneRuns: { ro: 'Una dintre ele rulează', en: 'One of them runs', fr: 'L’une d’elles s’exécute' },
});
