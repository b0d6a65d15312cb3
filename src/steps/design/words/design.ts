import { catalogue } from '../../../platform/i18n/message.ts';

/** The parts of a design, and what all their editors share. */
export const designText = catalogue({
  interface: { ro: 'Interfață', en: 'Interface', fr: 'Interface' },
  variables: { ro: 'Variabile', en: 'Variables', fr: 'Variables' },
  sketch: { ro: 'Schiță', en: 'Sketch', fr: 'Esquisse' },
  screens: { ro: 'Ecrane', en: 'Screens', fr: 'Écrans' },
  keys: { ro: 'Taste', en: 'Keys', fr: 'Touches' },
  actions: { ro: 'Acțiuni', en: 'Actions', fr: 'Actions' },
  functions: { ro: 'Funcții', en: 'Functions', fr: 'Fonctions' },
  main: { ro: 'Programul principal', en: 'Main program', fr: 'Programme principal' },
  screen: { ro: 'Ecranul {number}', en: 'Screen {number}', fr: 'Écran {number}' },
  key: { ro: 'Tasta {number}', en: 'Key {number}', fr: 'Touche {number}' },
  variable: { ro: 'Variabila {number}', en: 'Variable {number}', fr: 'Variable {number}' },
  action: { ro: 'Acțiunea {number}', en: 'Action {number}', fr: 'Action {number}' },
  function: { ro: 'Funcția {number}', en: 'Function {number}', fr: 'Fonction {number}' },
  step: { ro: 'Pasul {number}', en: 'Step {number}', fr: 'Étape {number}' },
  example: { ro: 'ex.: {example}', en: 'e.g. {example}', fr: 'ex. : {example}' },
  delete: { ro: 'Șterge „{row}”', en: 'Delete “{row}”', fr: 'Supprimer « {row} »' },
  deleted: { ro: 'Ai șters „{row}”.', en: 'You deleted “{row}”.', fr: 'Tu as supprimé « {row} ».' },
  moveUp: { ro: 'Mută „{row}” mai sus', en: 'Move “{row}” up', fr: 'Monter « {row} »' },
  moveDown: { ro: 'Mută „{row}” mai jos', en: 'Move “{row}” down', fr: 'Descendre « {row} »' },
  full: {
    ro: 'Aici încap cel mult {count}.',
    en: 'There is room for {count} at most.',
    fr: 'Il y a de la place pour {count} au plus.',
  },
});

export const interfaceText = catalogue({
  screensLead: {
    ro: 'Desenează cum arată jocul în momentele lui importante.',
    en: 'Paint how your game looks at the moments that matter.',
    fr: 'Dessine ton jeu tel qu’il est aux moments importants.',
  },
  addScreen: { ro: 'Ecran nou', en: 'New screen', fr: 'Nouvel écran' },
  duplicate: { ro: 'Fă o copie a ecranului', en: 'Duplicate this screen', fr: 'Dupliquer cet écran' },
  copyName: { ro: '{name} (copie)', en: '{name} (copy)', fr: '{name} (copie)' },
  screenName: { ro: 'Numele ecranului', en: 'Name of the screen', fr: 'Nom de l’écran' },
  screenExample: {
    ro: 'Începutul jocului (dă-i un nume)',
    en: 'The start of the game (give it a name)',
    fr: 'Le début du jeu (donne-lui un nom)',
  },
  settings: {
    ro: 'Tastele care duc aici și mărimea',
    en: 'The keys that lead here, and the size',
    fr: 'Les touches qui mènent ici, et la taille',
  },
  screenKeys: { ro: 'Tastele care duc aici', en: 'Keys that lead here', fr: 'Touches qui mènent ici' },
  screenKeysHelp: {
    ro: 'Le apăs când compari ecranul cu programul tău. `<sus>` e o săgeată, `<3,4>` un clic, iar `<wait 500>` o așteptare.',
    en: 'They are pressed when you compare this screen with your program. `<sus>` is an arrow, `<3,4>` a click, and `<wait 500>` a wait.',
    fr: 'Elles sont jouées quand tu compares cet écran à ton programme. `<sus>` est une flèche, `<3,4>` un clic et `<wait 500>` une attente.',
  },
  width: { ro: 'Lățime', en: 'Width', fr: 'Largeur' },
  height: { ro: 'Înălțime', en: 'Height', fr: 'Hauteur' },
  keysLead: {
    ro: 'Alege căsuța, apasă o tastă, apoi scrie ce face ea în joc.',
    en: 'Select the box, press a key, then write what it does in your game.',
    fr: 'Choisis la case, appuie sur une touche, puis écris ce qu’elle fait dans ton jeu.',
  },
  pressKey: { ro: 'Apasă o tastă', en: 'Press a key', fr: 'Appuie sur une touche' },
  press: { ro: 'apasă…', en: 'press…', fr: 'appuie…' },
  keyDoes: { ro: 'Ce face', en: 'What it does', fr: 'Ce qu’elle fait' },
  keyExample: { ro: 'mută eroul în sus', en: 'moves the hero up', fr: 'fait monter le héros' },
  addKey: { ro: 'Adaugă o tastă', en: 'Add a key', fr: 'Ajouter une touche' },
  addNamedKey: { ro: 'Adaugă tasta {key}', en: 'Add the key {key}', fr: 'Ajouter la touche {key}' },
});

export const variablesText = catalogue({
  variablesLead: {
    ro: 'Ce trebuie să țină minte jocul? Fiecare lucru care se schimbă primește o variabilă.',
    en: 'What must your game remember? Each thing that changes gets a variable.',
    fr: 'Que doit retenir ton jeu ? Chaque chose qui change reçoit une variable.',
  },
  object: { ro: 'Obiectul din joc', en: 'Thing in the game', fr: 'Objet du jeu' },
  name: { ro: 'Numele variabilei', en: 'Name of the variable', fr: 'Nom de la variable' },
  meaning: { ro: 'Ce ține minte', en: 'What it remembers', fr: 'Ce qu’elle retient' },
  values: { ro: 'Valori posibile', en: 'Possible values', fr: 'Valeurs possibles' },
  initial: { ro: 'Valoarea de început', en: 'Initial value', fr: 'Valeur de départ' },
  addVariable: { ro: 'Adaugă o variabilă', en: 'Add a variable', fr: 'Ajouter une variable' },
  actionsLead: {
    ro: 'Ce se poate întâmpla în joc și când?',
    en: 'What can happen in your game, and when?',
    fr: 'Que peut-il se passer dans ton jeu, et quand ?',
  },
  does: { ro: 'Ce se întâmplă', en: 'What happens', fr: 'Ce qui se passe' },
  doesExample: { ro: 'eroul sare', en: 'the hero jumps', fr: 'le héros saute' },
  when: { ro: 'Când', en: 'When', fr: 'Quand' },
  whenExample: { ro: 'la tasta Spațiu', en: 'on the Space key', fr: 'avec Espace' },
  addAction: { ro: 'Adaugă o acțiune', en: 'Add an action', fr: 'Ajouter une action' },
});

export const variableExampleText = catalogue({
  object: { ro: 'eroul', en: 'the hero', fr: 'le héros' },
  name: { ro: 'vieti', en: 'lives', fr: 'vies' },
  meaning: {
    ro: 'câte vieți mai are eroul',
    en: 'how many lives the hero has left',
    fr: 'combien de vies il reste au héros',
  },
  values: { ro: 'de la 0 la 3', en: 'from 0 to 3', fr: 'de 0 à 3' },
  initial: { ro: '3', en: '3', fr: '3' },
});

export const sketchText = catalogue({
  functionsLead: {
    ro: 'Împarte jocul în treburi mici. Fiecare treabă e o funcție, cu pașii scriși în cuvintele tale.',
    en: 'Split your game into small jobs. Each job is a function, with its steps in your own words.',
    fr: 'Découpe ton jeu en petites tâches. Chacune est une fonction, dont tu écris les étapes avec tes mots.',
  },
  name: { ro: 'Numele funcției', en: 'Name of the function', fr: 'Nom de la fonction' },
  nameExample: { ro: 'Deseneaza', en: 'Draw', fr: 'Dessine' },
  parameters: { ro: 'Parametri, dacă are', en: 'Parameters, if any', fr: 'Paramètres, s’il y en a' },
  job: { ro: 'Treaba ei', en: 'Its job', fr: 'Son rôle' },
  jobExample: { ro: 'arată jocul', en: 'shows the game', fr: 'affiche le jeu' },
  runs: { ro: 'Când rulează', en: 'When it runs', fr: 'Quand elle s’exécute' },
  stepExample: { ro: 'stinge tot ecranul', en: 'clear the screen', fr: 'éteindre tout l’écran' },
  addStep: { ro: 'Adaugă un pas', en: 'Add a step', fr: 'Ajouter une étape' },
  uses: { ro: 'folosește', en: 'uses', fr: 'utilise' },
  addFunction: { ro: 'Adaugă o funcție', en: 'Add a function', fr: 'Ajouter une fonction' },
  mainLead: {
    ro: 'Ce se întâmplă la pornire, în ordine? Ca să apelezi o funcție, scrie-i numele într-un pas.',
    en: 'What happens at the start, in order? To call a function, write its name in a step.',
    fr: 'Que se passe-t-il au lancement, dans l’ordre ? Pour appeler une fonction, écris son nom dans une étape.',
  },
  mainExample: { ro: 'Deseneaza primul ecran', en: 'Draw the first screen', fr: 'Dessine le premier écran' },
  idle: {
    ro: 'Programul nu ajunge încă la:',
    en: 'The program does not reach these yet:',
    fr: 'Le programme n’arrive pas encore à :',
  },
  callIt: {
    ro: 'Apelează {name} în programul principal',
    en: 'Call {name} in the main program',
    fr: 'Appeler {name} dans le programme principal',
  },
});

export const triggerText = catalogue({
  called: { ro: 'când e apelată', en: 'when it is called', fr: 'quand on l’appelle' },
  key: { ro: 'la o tastă', en: 'on a key', fr: 'à chaque touche' },
  click: { ro: 'la un clic', en: 'on a click', fr: 'à chaque clic' },
  timer: { ro: 'iar și iar', en: 'again and again', fr: 'en boucle' },
});
