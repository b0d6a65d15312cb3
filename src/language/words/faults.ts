import { catalogue } from '../../platform/i18n/message.ts';

/** What went wrong in a run, and what to try. */
export const faultText = catalogue({
  unknownName: {
    ro: 'Nu cunosc numele `{name}`.',
    en: 'I do not know the name `{name}`.',
    fr: 'Je ne connais pas le nom `{name}`.',
  },
  unknownNameAdvice: {
    ro: 'Verifică cum l-ai scris sau declară-l mai întâi cu `let`.',
    en: 'Check its spelling, or declare it first with `let`.',
    fr: 'Vérifie son orthographe, ou déclare-le d’abord avec `let`.',
  },
  failed: {
    ro: 'Programul s-a oprit aici, la o instrucțiune pe care nu a putut s-o execute.',
    en: 'The program stopped here, at something that it could not do.',
    fr: 'Le programme s’est arrêté ici, sur une instruction impossible à exécuter.',
  },
  failedAdvice: {
    ro: 'Afișează cu `Scrie` valorile folosite pe această linie.',
    en: 'Use `Scrie` to look at the values on this line.',
    fr: 'Affiche avec `Scrie` les valeurs utilisées sur cette ligne.',
  },
  thrown: {
    ro: 'Programul s-a oprit singur, cu `throw`: {value}',
    en: 'The program stopped itself, with `throw`: {value}',
    fr: 'Le programme s’est arrêté lui-même, avec `throw` : {value}',
  },
  thrownAdvice: {
    ro: 'Caută de ce a ajuns programul la acest `throw`.',
    en: 'Find out why the program reached this `throw`.',
    fr: 'Cherche pourquoi le programme est arrivé à ce `throw`.',
  },
  missingArgument: {
    ro: 'Lui `{call}` îi lipsește `{parameter}`.',
    en: '`{call}` is missing its `{parameter}`.',
    fr: 'Il manque `{parameter}` à `{call}`.',
  },
  callAdvice: {
    ro: 'Apelul se scrie așa: `{signature}`.',
    en: 'The call is written like this: `{signature}`.',
    fr: 'L’appel s’écrit ainsi : `{signature}`.',
  },
  wrongArgument: {
    ro: '`{call}` a primit `{value}` pentru `{parameter}`.',
    en: '`{call}` was given `{value}` for `{parameter}`.',
    fr: '`{call}` a reçu `{value}` pour `{parameter}`.',
  },
  argumentAdvice: {
    ro: '`{parameter}` trebuie să fie {wanted}.',
    en: '`{parameter}` must be {wanted}.',
    fr: '`{parameter}` doit être {wanted}.',
  },
  emptyRange: {
    ro: '`Aleator` nu are ce alege: `min` este {min}, mai mare decât `max`, care este {max}.',
    en: '`Aleator` has nothing to pick from: `min` is {min}, which is more than `max`, {max}.',
    fr: '`Aleator` n’a rien à tirer : `min` vaut {min}, ce qui dépasse `max`, {max}.',
  },
  emptyRangeAdvice: {
    ro: 'Pune întâi numărul mai mic: `Aleator({max}, {min})`.',
    en: 'Put the smaller number first: `Aleator({max}, {min})`.',
    fr: 'Mets le plus petit nombre en premier : `Aleator({max}, {min})`.',
  },
  offScreen: {
    ro: 'Punctul ({x}, {y}) este în afara ecranului, așa că nu se vede.',
    en: 'The point ({x}, {y}) is off the screen, so nothing was drawn.',
    fr: 'Le point ({x}, {y}) est hors de l’écran, donc rien n’est dessiné.',
  },
  offScreenAdvice: {
    ro: '`x` merge de la 1 la {width}, iar `y` de la 1 la {height}.',
    en: '`x` goes from 1 to {width}, and `y` from 1 to {height}.',
    fr: '`x` va de 1 à {width}, et `y` de 1 à {height}.',
  },
  endlessLoop: {
    ro: 'Bucla de pe linia {line} nu se mai termină sau se repetă de mai multe ori decât e permis.',
    en: 'The loop on line {line} does not end, or goes round more often than is allowed.',
    fr: 'La boucle de la ligne {line} ne s’arrête pas, ou tourne plus de fois que permis.',
  },
  endlessAdvice: {
    ro: 'Ceva din ea trebuie să-i facă la un moment dat condiția falsă. Dacă e bucla unui joc, pune în ea `Pauza(100)`.',
    en: 'Something inside it has to make its condition false at last. If it is a game’s loop, put `Pauza(100)` in it.',
    fr: 'Quelque chose à l’intérieur doit finir par rendre sa condition fausse. Si c’est la boucle d’un jeu, mets-y `Pauza(100)`.',
  },
  tooMuchWork: {
    ro: 'Programul a calculat prea mult fără să termine, așa că l-am oprit.',
    en: 'The program computed for too long without finishing, so I stopped it.',
    fr: 'Le programme a calculé trop longtemps sans finir, alors je l’ai arrêté.',
  },
  tooMuchWorkAdvice: {
    ro: 'Caută o buclă sau o funcție care se repetă de mult mai multe ori decât e nevoie.',
    en: 'Look for a loop or a function that repeats far more often than it needs to.',
    fr: 'Cherche une boucle ou une fonction qui se répète bien plus que nécessaire.',
  },
  recursion: {
    ro: 'Prea multe funcții s-au apelat una pe alta fără să se termine: limita este de {most} de apeluri.',
    en: 'Too many functions called one another without finishing: the limit is {most} calls.',
    fr: 'Trop de fonctions se sont appelées sans se terminer : la limite est de {most} appels.',
  },
  recursionAdvice: {
    ro: 'O funcție care se apelează pe sine are nevoie de un caz în care se oprește cu `return`.',
    en: 'A function that calls itself needs a case in which it stops with `return`.',
    fr: 'Une fonction qui s’appelle elle-même a besoin d’un cas où elle s’arrête avec `return`.',
  },
  fullStack: {
    ro: 'Sute de apeluri așteaptă unul după altul, iar pentru apeluri de acest fel nu mai este loc.',
    en: 'Hundreds of calls are waiting for one another, and there is no room for more calls of this kind.',
    fr: 'Des centaines d’appels s’attendent les uns les autres, et il n’y a plus de place pour des appels de ce genre.',
  },
  fullStackAdvice: {
    ro: 'Verifică dacă există un caz în care apelurile se opresc. Dacă există, folosește o funcție obișnuită care se apelează direct, pe nume: ea poate coborî mult mai adânc.',
    en: 'Check that there is a case in which the calls stop. If there is, use an ordinary function that calls itself directly, by its name: it can go much deeper.',
    fr: 'Vérifie qu’il existe un cas où les appels s’arrêtent. Si oui, utilise une fonction ordinaire qui s’appelle directement, par son nom : elle peut descendre bien plus loin.',
  },
  nesting: {
    ro: 'Programul sau datele lui au prea multe niveluri unul în altul.',
    en: 'The program or its data has too many levels, one inside another.',
    fr: 'Le programme ou ses données ont trop de niveaux imbriqués.',
  },
  nestingOrCallsAdvice: {
    ro: 'Dacă ai apeluri unul în altul, verifică dacă se opresc; o funcție obișnuită care se apelează direct poate coborî mult mai adânc. Altfel, folosește mai puține paranteze sau liste una în alta.',
    en: 'If those are calls, check that they stop; an ordinary function that calls itself directly can go much deeper. Otherwise, use fewer brackets or lists inside one another.',
    fr: 'S’il s’agit d’appels, vérifie qu’ils s’arrêtent ; une fonction ordinaire qui s’appelle directement peut descendre bien plus loin. Sinon, utilise moins de parenthèses ou de listes imbriquées.',
  },
  nestingAdvice: {
    ro: 'Folosește mai puține paranteze una în alta, sau împarte calculul în mai mulți pași.',
    en: 'Use fewer brackets inside one another, or split the work into several steps.',
    fr: 'Utilise moins de parenthèses imbriquées, ou découpe le calcul en plusieurs étapes.',
  },
  memory: {
    ro: 'Programul și-a umplut toată memoria, de 64 MB.',
    en: 'The program has filled all of its memory, 64 MB.',
    fr: 'Le programme a rempli toute sa mémoire, 64 Mo.',
  },
  memoryAdvice: {
    ro: 'Caută un vector sau un text care crește fără oprire.',
    en: 'Look for an array or a text that never stops growing.',
    fr: 'Cherche un tableau ou un texte qui grandit sans fin.',
  },
  timers: {
    ro: 'Programul a pornit peste {most} de cronometre în același timp.',
    en: 'The program has started more than {most} timers at once.',
    fr: 'Le programme a lancé plus de {most} minuteries à la fois.',
  },
  timersAdvice: {
    ro: 'Pornește `setInterval` o singură dată, sau folosește `Animeaza`.',
    en: 'Start `setInterval` only once, or use `Animeaza`.',
    fr: 'Lance `setInterval` une seule fois, ou utilise `Animeaza`.',
  },
  cells: {
    ro: 'O matrice poate avea cel mult {most} de elemente.',
    en: 'A matrix can have at most {most} cells.',
    fr: 'Une matrice peut avoir au plus {most} de cases.',
  },
  cellsAdvice: {
    ro: 'Cere mai puține linii sau coloane.',
    en: 'Ask for fewer rows or columns.',
    fr: 'Demande moins de lignes ou de colonnes.',
  },
  pictureRow: {
    ro: 'Rândul {row} al imaginii este `{value}`, nu un text.',
    en: 'Row {row} of the picture is `{value}`, and not a text.',
    fr: 'La rangée {row} de l’image est `{value}`, et non un texte.',
  },
  pictureRowAdvice: {
    ro: 'Scrie fiecare rând între ghilimele, cu câte un semn pentru fiecare punct: `["RR", "R."]`.',
    en: 'Write each row in quotes, with one sign for each point: `["RR", "R."]`.',
    fr: 'Écris chaque rangée entre guillemets, avec un signe par point : `["RR", "R."]`.',
  },
  pictureSign: {
    ro: 'În rândul {row} al imaginii, `{sign}` nu este semnul unei culori.',
    en: 'In row {row} of the picture, `{sign}` is not the sign of a colour.',
    fr: 'Dans la rangée {row} de l’image, `{sign}` n’est pas le signe d’une couleur.',
  },
  pictureSignAdvice: {
    ro: 'Semnele sunt `{signs}`, cu litere mari. Un punct pe care îl lași așa cum este se scrie `?`.',
    en: 'The signs are `{signs}`, in capitals. For a point that you leave as it is, write `?`.',
    fr: 'Les signes sont `{signs}`, en majuscules. Pour laisser un point tel quel, écris `?`.',
  },
  keptTooMuch: {
    ro: 'Un program poate păstra cel mult {values} de valori, cu {characters} de caractere în total.',
    en: 'A program can keep at most {values} values, with {characters} characters in all.',
    fr: 'Un programme peut garder au plus {values} valeurs, soit {characters} caractères en tout.',
  },
  keptTooMuchAdvice: {
    ro: 'Păstrează doar ce îți trebuie data viitoare, de exemplu cele mai bune zece scoruri.',
    en: 'Keep only what you need next time, such as the ten best scores.',
    fr: 'Ne garde que ce qui servira la prochaine fois, par exemple les dix meilleurs scores.',
  },
  tooLong: {
    ro: 'Programul are peste 1 MB, mai mult decât pot rula.',
    en: 'The program is over 1 MB, which is more than I can run.',
    fr: 'Le programme dépasse 1 Mo, c’est plus que je ne peux exécuter.',
  },
  tooLongAdvice: {
    ro: 'Poate ai lipit din greșeală ceva foarte lung.',
    en: 'Perhaps something very long was pasted in by accident.',
    fr: 'Tu as peut-être collé par erreur quelque chose de très long.',
  },
});

/** What each kind of argument must be. */
export const expectedText = catalogue({
  cards: {
    ro: 'un vector cu cel mult 100 de cărți, fiecare cu una dintre cele douăsprezece culori',
    en: 'an array of at most 100 cards, each in one of the twelve colours',
    fr: 'un tableau d’au plus 100 cartes, chacune de l’une des douze couleurs',
  },
  scores: {
    ro: 'un vector cu 1 până la 30 de linii, fiecare un vector cu 1 până la 10 valori',
    en: 'an array of 1 to 30 lines, each an array of 1 to 10 values',
    fr: 'un tableau de 1 à 30 lignes, chacune un tableau de 1 à 10 valeurs',
  },
  coordinate: {
    ro: 'un număr întreg, de exemplu 3',
    en: 'a whole number, such as 3',
    fr: 'un nombre entier, comme 3',
  },
  key: {
    ro: "o tastă scrisă între ghilimele: o literă ca `'a'`, o cifră ca `'1'`, `'sus'`, `'jos'`, `'stanga'`, `'dreapta'`, `'spatiu'` sau `'enter'`",
    en: "a key in quotes: a letter such as `'a'`, a digit such as `'1'`, `'sus'`, `'jos'`, `'stanga'`, `'dreapta'`, `'spatiu'` or `'enter'`",
    fr: "une touche entre guillemets : une lettre comme `'a'`, un chiffre comme `'1'`, `'sus'`, `'jos'`, `'stanga'`, `'dreapta'`, `'spatiu'` ou `'enter'`",
  },
  name: {
    ro: "un nume scris între ghilimele, ca `'record'`, de cel mult 50 de caractere",
    en: "a name in quotes, such as `'record'`, of at most 50 characters",
    fr: "un nom entre guillemets, comme `'record'`, d’au plus 50 caractères",
  },
  plain: {
    ro: 'un număr finit, un text, `true`, `false`, `null`, sau un vector ori un obiect simplu făcut numai din acestea',
    en: 'a finite number, a text, `true`, `false`, `null`, or an array or plain object made only of those',
    fr: 'un nombre fini, un texte, `true`, `false`, `null`, ou un tableau ou un objet simple qui ne contient que cela',
  },
  integer: { ro: 'un număr întreg', en: 'a whole number', fr: 'un nombre entier' },
  colour: {
    ro: 'una dintre cele douăsprezece culori: {colours}',
    en: 'one of the twelve colours: {colours}',
    fr: 'l’une des douze couleurs : {colours}',
  },
  size: {
    ro: 'un număr întreg de la 0 la {matrixCells}',
    en: 'a whole number from 0 to {matrixCells}',
    fr: 'un nombre entier de 0 à {matrixCells}',
  },
  side: {
    ro: 'un număr întreg de la 1 la {screenSide}',
    en: 'a whole number from 1 to {screenSide}',
    fr: 'un nombre entier de 1 à {screenSide}',
  },
  length: {
    ro: 'un număr întreg de puncte, 0 sau mai mare',
    en: 'a whole number of points, 0 or more',
    fr: 'un nombre entier de points, 0 ou plus',
  },
  picture: {
    ro: 'un vector de texte, câte unul pentru fiecare rând, de exemplu `["RR", "R."]`',
    en: 'an array of texts, one for each row, such as `["RR", "R."]`',
    fr: 'un tableau de textes, un par rangée, comme `["RR", "R."]`',
  },
  duration: {
    ro: 'un număr de milisecunde, de la 0 la {clockMs}',
    en: 'a number of milliseconds, from 0 to {clockMs}',
    fr: 'un nombre de millisecondes, de 0 à {clockMs}',
  },
  note: {
    ro: "o notă între ghilimele, de la `'do'` la `'si'`, de exemplu `'fa#5'`, sau un număr de herți de la 1 la {hertz}",
    en: "a note in quotes, from `'do'` to `'si'`, such as `'fa#5'`, or a number of hertz from 1 to {hertz}",
    fr: "une note entre guillemets, de `'do'` à `'si'`, comme `'fa#5'`, ou un nombre de hertz de 1 à {hertz}",
  },
  melody: {
    ro: "un text cu cel mult {melodyNotes} de note despărțite prin spații, de exemplu `'do mi - sol5'`",
    en: "a text of at most {melodyNotes} notes with spaces between them, such as `'do mi - sol5'`",
    fr: "un texte d’au plus {melodyNotes} notes séparées par des espaces, comme `'do mi - sol5'`",
  },
  handler: {
    ro: 'o funcție: scrie doar numele ei, fără paranteze',
    en: 'a function: write just its name, without brackets',
    fr: 'une fonction : écris seulement son nom, sans parenthèses',
  },
  event: {
    ro: 'parametrul funcției pe care ai dat-o lui `AscultaTaste`',
    en: 'the parameter of the function that you gave to `AscultaTaste`',
    fr: 'le paramètre de la fonction donnée à `AscultaTaste`',
  },
  options: {
    ro: 'un vector cu cel puțin o variantă și cel mult {choices}',
    en: 'an array of 1 to {choices} choices',
    fr: 'un tableau de 1 à {choices} choix',
  },
  player: { ro: '1 sau 2', en: '1 or 2', fr: '1 ou 2' },
  anything: { ro: 'o valoare', en: 'a value', fr: 'une valeur' },
});
