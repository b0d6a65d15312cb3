import { catalogue } from '../../platform/i18n/message.ts';

/** The `aprinde` command. */
export const cliText = catalogue({
  about: {
    ro: 'Aprinde: învață programare făcând jocuri pe un ecran cu LED-uri.',
    en: 'Aprinde: learn programming by making games on an LED screen.',
    fr: 'Aprinde : apprends à programmer en créant des jeux sur un écran à LED.',
  },
  usage: { ro: 'Folosire:', en: 'Usage:', fr: 'Utilisation :' },
  commands: { ro: 'Comenzi:', en: 'Commands:', fr: 'Commandes :' },
  options: { ro: 'Opțiuni:', en: 'Options:', fr: 'Options :' },
  moreHelp: {
    ro: '`aprinde {command} --help` arată toate opțiunile.',
    en: '`aprinde {command} --help` shows all the options.',
    fr: '`aprinde {command} --help` affiche toutes les options.',
  },
  exitStatus: {
    ro: 'Cod de ieșire: 0 pentru reușită, 1 pentru o greșeală în program, pachet sau răspuns, 2 pentru o comandă greșită sau un fișier care nu poate fi citit, 3 când nu există un verdict: a durat prea mult, pachetul are o greșeală sau Aprinde a dat greș.',
    en: 'Exit status: 0 for success, 1 for a fault in the program, pack or answer, 2 for a wrong call or an unreadable file, 3 for no verdict: it took too long, the pack has a fault, or Aprinde itself failed.',
    fr: 'Code de sortie : 0 si tout va bien, 1 pour une faute dans le programme, le parcours ou la réponse, 2 pour un appel incorrect ou un fichier illisible, 3 s’il n’y a pas de verdict (délai dépassé, faute dans le parcours ou erreur dans Aprinde).',
  },
  ourFault: {
    ro: 'Ceva n-a mers în Aprinde. Greșeala este a noastră, nu a programului, a pachetului sau a răspunsului.',
    en: 'Something went wrong inside Aprinde. The fault is ours, not that of the program, pack or answer.',
    fr: 'Quelque chose s’est mal passé dans Aprinde. L’erreur vient de nous, pas du programme, du parcours ou de la réponse.',
  },
  helpOption: { ro: 'Arată acest ajutor', en: 'Show this help', fr: 'Affiche cette aide' },
  langOption: { ro: 'Limba mesajelor', en: 'The language of the messages', fr: 'La langue des messages' },
  jsonOption: {
    ro: 'Scrie rezultatul ca un obiect JSON',
    en: 'Print the result as one JSON object',
    fr: 'Affiche le résultat sous forme d’objet JSON',
  },
  unknownCommand: {
    ro: 'Nu există comanda `{command}`. Comenzile sunt: {commands}.',
    en: 'There is no command `{command}`. The commands are: {commands}.',
    fr: 'La commande `{command}` n’existe pas. Les commandes sont : {commands}.',
  },
  unknownOption: {
    ro: 'Nu există opțiunea `{option}`.',
    en: 'There is no option `{option}`.',
    fr: 'L’option `{option}` n’existe pas.',
  },
  missingValue: {
    ro: 'După `{option}` trebuie să urmeze o valoare.',
    en: '`{option}` needs a value after it.',
    fr: '`{option}` doit être suivi d’une valeur.',
  },
  needlessValue: {
    ro: '`{option}` nu primește nicio valoare.',
    en: '`{option}` takes no value.',
    fr: '`{option}` ne prend pas de valeur.',
  },
  wrongArguments: {
    ro: 'Comanda se scrie așa: `{usage}`.',
    en: 'The command is written like this: `{usage}`.',
    fr: 'La commande s’écrit ainsi : `{usage}`.',
  },
  wrongNumber: {
    ro: '`{option}` trebuie să fie un număr întreg de la {min} la {max}, nu `{value}`.',
    en: '`{option}` must be a whole number from {min} to {max}, not `{value}`.',
    fr: '`{option}` doit être un nombre entier de {min} à {max}, et non `{value}`.',
  },
  wrongLanguage: {
    ro: '`--lang` trebuie să fie ro, en sau fr, nu `{value}`.',
    en: '`--lang` must be ro, en or fr, not `{value}`.',
    fr: '`--lang` doit valoir ro, en ou fr, et non `{value}`.',
  },
  noSuchFile: { ro: 'Nu găsesc `{path}`.', en: 'I cannot find `{path}`.', fr: 'Je ne trouve pas `{path}`.' },
  notAFile: {
    ro: '`{path}` este un dosar, nu un fișier.',
    en: '`{path}` is a folder, not a file.',
    fr: '`{path}` est un dossier, pas un fichier.',
  },
  error: { ro: 'eroare', en: 'error', fr: 'erreur' },
  warning: { ro: 'atenție', en: 'warning', fr: 'attention' },
  details: { ro: 'Detalii: {details}', en: 'Details: {details}', fr: 'Détails : {details}' },
});

export const runText = catalogue({
  summary: {
    ro: 'Rulează un program și arată consola și ultimul ecran',
    en: 'Run a program, and print its console and last screen',
    fr: 'Exécute un programme, puis affiche sa console et son dernier écran',
  },
  keysOption: {
    ro: 'Ce se apasă, în ordine: un caracter e o tastă, <sus> o tastă cu nume, <+a> ține o tastă și <-a> o eliberează, <3,4> un clic, <wait 500> o așteptare de 500 ms',
    en: 'Input in order: a character is a key, <sus> a named key, <+a> holds a key and <-a> lets it go, <3,4> a click, <wait 500> lets 500 ms pass',
    fr: 'Les entrées dans l’ordre : un caractère est une touche, <sus> une touche nommée, <+a> enfonce une touche et <-a> la relâche, <3,4> un clic, <wait 500> une attente de 500 ms',
  },
  answersOption: {
    ro: 'Răspunsurile la Alege, numărate de la 1, sau random',
    en: 'Answers to Alege, counted from 1, or random',
    fr: 'Les réponses à Alege, comptées à partir de 1, ou random',
  },
  seedOption: {
    ro: 'Sămânța numerelor aleatoare (implicit 1)',
    en: 'The seed of the random numbers (default 1)',
    fr: 'La graine des nombres aléatoires (1 par défaut)',
  },
  playersOption: {
    ro: 'Câți jucători sunt; 2 dacă --keys numește un jucător, ca în <2:a>',
    en: 'How many players there are; 2 when --keys names a player, as in <2:a>',
    fr: 'Le nombre de joueurs ; 2 si --keys nomme un joueur, comme dans <2:a>',
  },
  untilOption: {
    ro: 'Unde se oprește ceasul rulării (implicit 10000)',
    en: 'Where the run’s clock ends (default 10000)',
    fr: 'L’instant où l’horloge de l’exécution s’arrête (10000 par défaut)',
  },
  wrongKeys: {
    ro: 'Nu înțeleg `{part}` din `--keys`. Pot fi caractere, {names}, o tastă ținută ca <+a> sau eliberată ca <-a>, un clic ca <3,4> sau o așteptare ca <wait 500>.',
    en: 'I do not understand `{part}` in `--keys`. It can hold characters, {names}, a key that is held as <+a> or let go as <-a>, a click such as <3,4>, and a wait such as <wait 500>.',
    fr: 'Je ne comprends pas `{part}` dans `--keys`. On peut y mettre des caractères, {names}, une touche enfoncée comme <+a> ou relâchée comme <-a>, un clic comme <3,4> et une attente comme <wait 500>.',
  },
  wrongAnswers: {
    ro: '`--answers` trebuie să fie o listă de numere, ca 2,1,3, sau `random`; nu `{value}`.',
    en: '`--answers` must be a list of numbers, such as 2,1,3, or `random`; not `{value}`.',
    fr: '`--answers` doit être une liste de nombres, comme 2,1,3, ou `random`, et non `{value}`.',
  },
  noSuchChoice: {
    ro: 'Răspunsul {answer} nu se potrivește: întrebarea „{question}” are {count} {count|variantă|variante|de variante}.',
    en: 'The answer {answer} does not fit: the question “{question}” has {count} {count|choice|choices}.',
    fr: 'La réponse {answer} ne convient pas : la question « {question} » a {count} choix.',
  },
  yourChoice: {
    ro: 'Alege un număr de la 1 la {count}:',
    en: 'Choose a number from 1 to {count}:',
    fr: 'Choisis un nombre de 1 à {count} :',
  },
  noMoreLines: {
    ro: 'Rularea s-a oprit la întrebarea „{question}”: intrarea standard nu mai are niciun rând.',
    en: 'The run ended at the question “{question}”: standard input has no more lines.',
    fr: 'L’exécution s’est arrêtée à la question « {question} » : l’entrée standard n’a plus de ligne.',
  },
  lineTooLong: {
    ro: 'Rândul {line} de la intrarea standard are peste {most} de caractere.',
    en: 'Line {line} of standard input has more than {most} characters.',
    fr: 'La ligne {line} de l’entrée standard a plus de {most} caractères.',
  },
  tooManyLines: {
    ro: 'O rulare poate citi cel mult {most} de rânduri.',
    en: 'A run can read at most {most} lines.',
    fr: 'Une exécution peut lire au plus {most} lignes.',
  },
  unanswered: {
    ro: 'Rularea s-a oprit la întrebarea „{question}”. Răspunde-i cu `--answers`.',
    en: 'The run ended at the question “{question}”. Answer it with `--answers`.',
    fr: 'L’exécution s’est arrêtée à la question « {question} ». Réponds-y avec `--answers`.',
  },
});

export const serveText = catalogue({
  summary: {
    ro: 'Pornește aplicația, ca s-o deschizi în browser',
    en: 'Serve the app, to be opened in a browser',
    fr: 'Sert l’application, à ouvrir dans un navigateur',
  },
  portOption: {
    ro: 'Portul (implicit 8080; 0 alege unul liber)',
    en: 'The port (default 8080; 0 picks a free one)',
    fr: 'Le port (8080 par défaut ; 0 en choisit un libre)',
  },
  hostOption: {
    ro: 'Adresa; 0.0.0.0 lasă toată clasa să intre (implicit doar acest calculator)',
    en: 'The address; 0.0.0.0 lets the whole class in (default: this computer only)',
    fr: 'L’adresse ; 0.0.0.0 ouvre à toute la classe (par défaut, cet ordinateur seulement)',
  },
  dataOption: {
    ro: 'Dosarul în care se păstrează clasele (implicit în dosarul de date al utilizatorului)',
    en: 'The folder in which classes are kept (default: in the user’s data folder)',
    fr: 'Le dossier où les classes sont gardées (par défaut, dans le dossier de données de l’utilisateur)',
  },
  newKeyOption: {
    ro: 'Face un link nou pentru profesor; cel vechi nu mai merge',
    en: 'Make a new teacher’s link; the old one stops working',
    fr: 'Crée un nouveau lien pour l’enseignant ; l’ancien ne marche plus',
  },
  teacherLink: {
    ro: 'Linkul profesorului (nu îl arătați elevilor): {url}',
    en: 'The teacher’s link (do not show it to learners): {url}',
    fr: 'Le lien de l’enseignant (à ne pas montrer aux élèves) : {url}',
  },
  keptIn: {
    ro: 'Clasele se păstrează în {folder}',
    en: 'Classes are kept in {folder}',
    fr: 'Les classes sont gardées dans {folder}',
  },
  ready: {
    ro: 'Aprinde vă așteaptă la {url}',
    en: 'Aprinde is ready at {url}',
    fr: 'Aprinde vous attend sur {url}',
  },
  onNetwork: {
    ro: 'De pe alte calculatoare: {url}',
    en: 'From other computers: {url}',
    fr: 'Depuis les autres ordinateurs : {url}',
  },
  howToStop: {
    ro: 'Ctrl+C oprește serverul.',
    en: 'Ctrl+C stops the server.',
    fr: 'Ctrl+C arrête le serveur.',
  },
});

export const packCommandText = catalogue({
  gradeSummary: {
    ro: 'Verifică un răspuns la un pas',
    en: 'Check one answer to a step',
    fr: 'Vérifie une réponse à une étape',
  },
  checkSummary: {
    ro: 'Dovedește că un pachet e fără greșeli',
    en: 'Prove a pack sound',
    fr: 'Prouve qu’un parcours est sans défaut',
  },
  noSuchPack: {
    ro: '`{name}` nu este nici un pachet inclus ({packs}), nici un dosar cu `pack.yaml`, nici un fișier de pachet.',
    en: '`{name}` is not a shipped pack ({packs}), a folder with a `pack.yaml`, or a pack file.',
    fr: '`{name}` n’est ni un parcours fourni ({packs}), ni un dossier contenant `pack.yaml`, ni un fichier de parcours.',
  },
  noSuchStep: {
    ro: 'Pachetul nu are pasul `{step}`. Pașii lui sunt: {steps}.',
    en: 'The pack has no step `{step}`. Its steps are: {steps}.',
    fr: 'Le parcours n’a pas d’étape `{step}`. Ses étapes sont : {steps}.',
  },
  nothingToRun: {
    ro: 'Pasul `{step}` nu are niciun program de rulat.',
    en: 'The step `{step}` has no program to run.',
    fr: 'L’étape `{step}` n’a pas de programme à exécuter.',
  },
  passed: { ro: 'Corect.', en: 'Passed.', fr: 'Réussi.' },
  failed: { ro: 'Încă nu.', en: 'Not yet.', fr: 'Pas encore.' },
  typedLines: { ro: 'Rânduri tastate: {typed}', en: 'Lines typed: {typed}', fr: 'Lignes saisies : {typed}' },
  repeatWith: {
    ro: 'Se repetă cu: {options}',
    en: 'To see it again: {options}',
    fr: 'Pour le revoir : {options}',
  },
  expected: { ro: 'Așteptat', en: 'Expected', fr: 'Attendu' },
  actual: { ro: 'Obținut', en: 'Actual', fr: 'Obtenu' },
  sound: {
    ro: '{pack}: {count} {count|pas|pași|de pași}, nicio greșeală.',
    en: '{pack}: {count} {count|step|steps}, nothing wrong.',
    fr: '{pack} : {count} {count|étape|étapes}, aucun défaut.',
  },
  unsound: {
    ro: '{count} {count|greșeală|greșeli|de greșeli}.',
    en: '{count} {count|fault|faults}.',
    fr: '{count} {count|défaut|défauts}.',
  },
});
