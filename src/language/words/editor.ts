import { catalogue } from '../../platform/i18n/message.ts';

/** The editor's own controls and refusals. */
export const editorText = catalogue({
  wayOut: {
    ro: 'Ca să ieși: Esc, apoi Tab',
    en: 'To leave: Esc, then Tab',
    fr: 'Pour sortir : Échap, puis Tab',
  },
  wayOn: {
    ro: 'Tab: mai departe · Enter: înapoi la cod',
    en: 'Tab: move on · Enter: back to the code',
    fr: 'Tab : continuer · Entrée : revenir au code',
  },
  readOnly: {
    ro: 'Poți citi acest cod, dar nu îl poți schimba.',
    en: 'You can read this code, but not change it.',
    fr: 'Tu peux lire ce code, mais pas le modifier.',
  },
  formatMistake: {
    ro: 'Nu pot aranja codul: are o greșeală pe la linia {line}. Repar-o, apoi încearcă din nou.',
    en: 'I can’t tidy the code: it has a mistake near line {line}. Fix it, then try again.',
    fr: 'Je ne peux pas ranger le code : il y a une erreur vers la ligne {line}. Corrige-la, puis réessaie.',
  },
  formatTooBig: {
    ro: 'Programul este prea lung sau prea încâlcit ca să-l pot aranja.',
    en: 'This program is too long or too tangled for me to tidy.',
    fr: 'Ce programme est trop long ou trop emmêlé pour que je le range.',
  },
  formatUnavailable: {
    ro: 'Nu pot aranja codul acum. Verifică legătura la internet și încearcă din nou.',
    en: 'I can’t tidy the code just now. Check your connection and try again.',
    fr: 'Je ne peux pas ranger le code pour l’instant. Vérifie ta connexion et réessaie.',
  },
  formatOnlyJavaScript: {
    ro: 'Pot aranja doar cod JavaScript.',
    en: 'I can only tidy JavaScript.',
    fr: 'Je ne sais ranger que du JavaScript.',
  },
});

/** What is said of a colour, and of a function's parameter. */
export const assistText = catalogue({
  colour: { ro: 'Culoarea {colour}.', en: 'The colour {colour}.', fr: 'Le {colour}.' },
  nameMeaning: {
    ro: 'Numele înseamnă „{meaning}”.',
    en: 'Romanian for “{meaning}”.',
    fr: 'En roumain, ce nom veut dire « {meaning} ».',
  },
  parameter: {
    ro: 'Un parametru: primește o valoare când funcția este apelată.',
    en: 'A parameter: it gets its value when the function is called.',
    fr: 'Un paramètre : il reçoit sa valeur quand la fonction est appelée.',
  },
});

/** The keys that have a name. */
export const keyText = catalogue({
  sus: { ro: 'Săgeata în sus.', en: 'The up arrow.', fr: 'La flèche du haut.' },
  jos: { ro: 'Săgeata în jos.', en: 'The down arrow.', fr: 'La flèche du bas.' },
  stanga: { ro: 'Săgeata la stânga.', en: 'The left arrow.', fr: 'La flèche de gauche.' },
  dreapta: { ro: 'Săgeata la dreapta.', en: 'The right arrow.', fr: 'La flèche de droite.' },
  spatiu: { ro: 'Bara de spațiu.', en: 'The space bar.', fr: 'La barre d’espace.' },
  enter: { ro: 'Tasta Enter.', en: 'The Enter key.', fr: 'La touche Entrée.' },
});

/** The keywords that a beginner meets first. */
export const keywordText = catalogue({
  let: { ro: 'Creează o variabilă.', en: 'Makes a variable.', fr: 'Crée une variable.' },
  var: { ro: 'Creează o variabilă.', en: 'Makes a variable.', fr: 'Crée une variable.' },
  const: {
    ro: 'Dă nume unei valori care nu va fi înlocuită.',
    en: 'Names a value that will not be replaced.',
    fr: 'Nomme une valeur qui ne sera pas remplacée.',
  },
  if: {
    ro: 'Face ceva doar dacă o condiție este adevărată.',
    en: 'Does something only if a condition is true.',
    fr: 'Fait quelque chose seulement si une condition est vraie.',
  },
  else: {
    ro: 'Ce se întâmplă când condiția din `if` este falsă.',
    en: 'What happens when the condition of the `if` is false.',
    fr: 'Ce qui se passe quand la condition du `if` est fausse.',
  },
  for: { ro: 'Repetă și numără.', en: 'Repeats and counts.', fr: 'Répète en comptant.' },
  while: {
    ro: 'Repetă ceva cât timp o condiție este adevărată.',
    en: 'Repeats something for as long as a condition is true.',
    fr: 'Répète quelque chose tant qu’une condition est vraie.',
  },
  function: {
    ro: 'Dă nume unor pași, ca să-i poți folosi de mai multe ori.',
    en: 'Gives a name to some steps, so that you can use them again.',
    fr: 'Donne un nom à des étapes, pour que tu puisses les réutiliser.',
  },
  return: {
    ro: 'Încheie funcția și poate trimite înapoi un rezultat.',
    en: 'Ends the function, and can send back a result.',
    fr: 'Termine la fonction, et peut renvoyer un résultat.',
  },
  break: {
    ro: 'Iese imediat din buclă sau din `switch`.',
    en: 'Leaves the loop or the `switch` at once.',
    fr: 'Sort tout de suite de la boucle ou du `switch`.',
  },
});

/** The parts of JavaScript itself that the editor suggests. */
export const builtInText = catalogue({
  Math: { ro: 'Funcții matematice.', en: 'Maths functions.', fr: 'Des fonctions de maths.' },
  console: { ro: 'Consola.', en: 'The console.', fr: 'La console.' },
  log: {
    ro: 'Ca `Scrie`. În primul text, `%s` ține locul valorii următoare.',
    en: 'Like `Scrie`. In the first text, `%s` stands for the next value.',
    fr: 'Comme `Scrie`. Dans le premier texte, `%s` tient la place de la valeur suivante.',
  },
  info: {
    ro: 'La fel ca `console.log`.',
    en: 'The same as `console.log`.',
    fr: 'Comme `console.log`.',
  },
  warn: {
    ro: 'La fel ca `console.log`.',
    en: 'The same as `console.log`.',
    fr: 'Comme `console.log`.',
  },
  error: {
    ro: 'La fel ca `console.log`.',
    en: 'The same as `console.log`.',
    fr: 'Comme `console.log`.',
  },
  table: {
    ro: 'Scrie un vector sau o matrice ca tabel.',
    en: 'Writes an array or a matrix as a table.',
    fr: 'Écrit un tableau ou une matrice en lignes et en colonnes.',
  },
  assert: {
    ro: 'Scrie un mesaj doar dacă testul este fals.',
    en: 'Writes a message only if the test is false.',
    fr: 'Écrit un message seulement si le test est faux.',
  },
  count: {
    ro: 'Scrie de câte ori a fost apelată cu acest text.',
    en: 'Writes how many times it has been called with this text.',
    fr: 'Écrit combien de fois elle a été appelée avec ce texte.',
  },
  time: {
    ro: 'Pornește un cronometru. Timpul trece doar cât programul așteaptă.',
    en: 'Starts a stopwatch. Time passes only while the program waits.',
    fr: 'Lance un chronomètre. Le temps ne passe que lorsque le programme attend.',
  },
  timeEnd: {
    ro: 'Oprește cronometrul și scrie timpul.',
    en: 'Stops the stopwatch and writes its time.',
    fr: 'Arrête le chronomètre et écrit son temps.',
  },
  group: {
    ro: 'Mută spre dreapta liniile care urmează.',
    en: 'Moves the lines that follow to the right.',
    fr: 'Décale vers la droite les lignes qui suivent.',
  },
  groupEnd: {
    ro: 'Încheie grupul început cu `console.group`.',
    en: 'Ends the group that `console.group` began.',
    fr: 'Termine le groupe commencé par `console.group`.',
  },
  structuredClone: {
    ro: 'O copie a valorii, cu tot ce conține.',
    en: 'A copy of a value, with all that it holds.',
    fr: 'Une copie de la valeur, avec tout ce qu’elle contient.',
  },
  performance: {
    ro: 'Ceasul programului.',
    en: 'The program’s clock.',
    fr: 'L’horloge du programme.',
  },
  now: {
    ro: 'Milisecundele de la pornire. Timpul trece doar cât programul așteaptă.',
    en: 'Milliseconds since the start. Time passes only while the program waits.',
    fr: 'Les millisecondes depuis le départ. Le temps ne passe que lorsque le programme attend.',
  },
  prompt: {
    ro: 'Așteaptă un răspuns scris, ca `Citeste`, dar dă mereu un text.',
    en: 'Waits for a typed answer, like `Citeste`, but always gives a text.',
    fr: 'Attend une réponse écrite, comme `Citeste`, mais donne toujours un texte.',
  },
  requestAnimationFrame: {
    ro: 'Apelează funcția o dată, la următorul cadru. Sunt 60 de cadre pe secundă.',
    en: 'Calls the function once, at the next frame. There are 60 frames a second.',
    fr: 'Appelle la fonction une fois, à la prochaine image. Il y a 60 images par seconde.',
  },
  cancelAnimationFrame: {
    ro: 'Anulează un apel cerut cu `requestAnimationFrame`.',
    en: 'Cancels a call asked for with `requestAnimationFrame`.',
    fr: 'Annule un appel demandé avec `requestAnimationFrame`.',
  },
  queueMicrotask: {
    ro: 'Apelează funcția imediat ce se termină codul care rulează acum.',
    en: 'Calls the function as soon as the code now running has ended.',
    fr: 'Appelle la fonction dès que le code en cours est terminé.',
  },
  localeCompare: {
    ro: 'Compară două texte ca în dicționar: dă -1, 0 sau 1.',
    en: 'Compares two texts as a dictionary does: gives -1, 0 or 1.',
    fr: 'Compare deux textes comme un dictionnaire : donne -1, 0 ou 1.',
  },
  Number: {
    ro: 'Face dintr-un text un număr.',
    en: 'Turns a text into a number.',
    fr: 'Transforme un texte en nombre.',
  },
  String: {
    ro: 'Face dintr-o valoare un text.',
    en: 'Turns a value into a text.',
    fr: 'Transforme une valeur en texte.',
  },
  floor: { ro: 'Rotunjește în jos.', en: 'Rounds down.', fr: 'Arrondit vers le bas.' },
  ceil: { ro: 'Rotunjește în sus.', en: 'Rounds up.', fr: 'Arrondit vers le haut.' },
  round: { ro: 'Cel mai apropiat întreg.', en: 'The nearest whole number.', fr: 'L’entier le plus proche.' },
  abs: { ro: 'Numărul fără semn.', en: 'The number without its sign.', fr: 'Le nombre sans son signe.' },
  min: { ro: 'Cel mai mic număr.', en: 'The smallest number.', fr: 'Le plus petit nombre.' },
  max: { ro: 'Cel mai mare număr.', en: 'The biggest number.', fr: 'Le plus grand nombre.' },
  sqrt: { ro: 'Rădăcina pătrată.', en: 'The square root.', fr: 'La racine carrée.' },
  random: {
    ro: 'Un număr la întâmplare, de la 0 până aproape de 1.',
    en: 'A random number, from 0 up to just under 1.',
    fr: 'Un nombre au hasard, de 0 à presque 1.',
  },
  PI: { ro: 'Numărul π: 3,14…', en: 'The number π: 3.14…', fr: 'Le nombre π : 3,14…' },
  length: {
    ro: 'Câte elemente sau caractere are.',
    en: 'How many elements or characters it has.',
    fr: 'Son nombre d’éléments ou de caractères.',
  },
  push: { ro: 'Adaugă la sfârșit.', en: 'Adds to the end.', fr: 'Ajoute à la fin.' },
  pop: {
    ro: 'Scoate ultimul element și ți-l dă.',
    en: 'Takes out the last element and gives it to you.',
    fr: 'Retire le dernier élément et te le donne.',
  },
  shift: {
    ro: 'Scoate primul element și ți-l dă.',
    en: 'Takes out the first element and gives it to you.',
    fr: 'Retire le premier élément et te le donne.',
  },
  unshift: { ro: 'Adaugă la început.', en: 'Adds to the beginning.', fr: 'Ajoute au début.' },
  includes: { ro: 'Îl conține pe `x`?', en: 'Does it contain `x`?', fr: 'Contient-il `x` ?' },
  indexOf: {
    ro: 'Poziția lui `x`, numărând de la 0, sau -1 dacă lipsește.',
    en: 'The position of `x`, counting from 0, or -1 if it is not there.',
    fr: 'La position de `x`, en comptant depuis 0, ou -1 s’il n’y est pas.',
  },
  slice: {
    ro: 'O copie a părții de la `start` până înainte de `stop`.',
    en: 'A copy of the part from `start` to just before `stop`.',
    fr: 'Une copie de la partie qui va de `start` à juste avant `stop`.',
  },
  splice: {
    ro: 'Scoate `n` elemente, începând de la poziția `start`.',
    en: 'Takes out `n` elements, beginning at position `start`.',
    fr: 'Retire `n` éléments à partir de la position `start`.',
  },
  join: {
    ro: 'Lipește elementele într-un singur text.',
    en: 'Joins the elements into one text.',
    fr: 'Colle les éléments en un seul texte.',
  },
  reverse: { ro: 'Inversează ordinea.', en: 'Reverses the order.', fr: 'Inverse l’ordre.' },
  map: {
    ro: 'Un vector nou, cu rezultatul lui `f` pentru fiecare element.',
    en: 'A new array, with the result of `f` for each element.',
    fr: 'Un nouveau tableau, avec le résultat de `f` pour chaque élément.',
  },
  filter: {
    ro: 'Un vector nou, cu elementele pentru care `f` întoarce `true`.',
    en: 'A new array, with the elements for which `f` returns `true`.',
    fr: 'Un nouveau tableau, avec les éléments pour lesquels `f` renvoie `true`.',
  },
  some: {
    ro: 'Există un element pentru care `f` întoarce `true`?',
    en: 'Is there an element for which `f` returns `true`?',
    fr: 'Y a-t-il un élément pour lequel `f` renvoie `true` ?',
  },
  split: {
    ro: 'Taie textul în bucăți, la fiecare `separator`.',
    en: 'Cuts the text into pieces, at each `separator`.',
    fr: 'Coupe le texte en morceaux, à chaque `separator`.',
  },
  toUpperCase: { ro: 'Textul cu litere mari.', en: 'The text in capitals.', fr: 'Le texte en majuscules.' },
  toLowerCase: {
    ro: 'Textul cu litere mici.',
    en: 'The text in small letters.',
    fr: 'Le texte en minuscules.',
  },
});
