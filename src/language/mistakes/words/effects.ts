import { catalogue } from '../../../platform/i18n/message.ts';

/** Code that does nothing, or something else than it seems to. */
export const effectText = catalogue({
  compares: {
    ro: '`{sign}` doar compară, nu schimbă valoarea.',
    en: '`{sign}` only compares; it does not change the value.',
    fr: '`{sign}` ne fait que comparer, il ne change pas la valeur.',
  },
  unused: {
    ro: '`{code}` dă o valoare, dar ea nu este păstrată nicăieri.',
    en: '`{code}` gives a value, but it is not kept anywhere.',
    fr: '`{code}` donne une valeur, mais elle n’est gardée nulle part.',
  },
  unusedAdvice: {
    ro: 'Pune-o într-o variabilă cu `=` sau afișeaz-o cu `Scrie`.',
    en: 'Put it in a variable with `=`, or show it with `Scrie`.',
    fr: 'Mets-la dans une variable avec `=`, ou affiche-la avec `Scrie`.',
  },
  textWrite: {
    ro: '`{name}` este un text, iar literele unui text nu se pot schimba pe loc.',
    en: '`{name}` is a text, and the letters of a text cannot be changed in place.',
    fr: '`{name}` est un texte, et les lettres d’un texte ne se changent pas sur place.',
  },
  caret: {
    ro: 'În JavaScript, `^` nu ridică la putere.',
    en: 'In JavaScript, `^` does not raise to a power.',
    fr: 'En JavaScript, `^` ne calcule pas une puissance.',
  },
  squareCall: {
    ro: 'O funcție se apelează cu paranteze rotunde, nu drepte.',
    en: 'A function is called with round brackets, not square ones.',
    fr: 'Une fonction s’appelle avec des parenthèses, pas avec des crochets.',
  },
  tooMany: {
    ro: '`{name}` primește aici mai multe valori decât folosește.',
    en: '`{name}` is given more values here than it uses.',
    fr: '`{name}` reçoit ici plus de valeurs que nécessaire.',
  },
  division: {
    ro: 'Împărțirea cu `/` păstrează zecimalele: `472 / 10` dă `47.2`.',
    en: 'Dividing with `/` keeps the decimals: `472 / 10` gives `47.2`.',
    fr: 'La division avec `/` garde les décimales : `472 / 10` donne `47.2`.',
  },
  floorBrackets: {
    ro: 'Parantezele drepte fac un vector, nu partea întreagă.',
    en: 'Square brackets make an array, not the whole part of a number.',
    fr: 'Les crochets créent un tableau, pas la partie entière.',
  },
  fractionalIndex: {
    ro: 'Un indice trebuie să fie un număr întreg, dar `{code}` poate avea zecimale.',
    en: 'An index must be a whole number, but `{code}` can have decimals.',
    fr: 'Un indice doit être un nombre entier, mais `{code}` peut avoir des décimales.',
  },
  sharedRow: {
    ro: '`fill` nu face copii: pune peste tot același vector sau obiect. Dacă schimbi unul, se schimbă toate.',
    en: '`fill` makes no copies: it puts the same array or object everywhere. Change one, and they all change.',
    fr: '`fill` ne fait pas de copies : il met partout le même tableau ou objet. Si tu en changes un, tous changent.',
  },
  missingNew: {
    ro: '`{name}` este o clasă, iar obiectele ei se creează cu `new`.',
    en: '`{name}` is a class, and its objects are made with `new`.',
    fr: '`{name}` est une classe, et ses objets se créent avec `new`.',
  },
  lostThis: {
    ro: 'Dată mai departe așa, funcția nu mai știe cine este `this`.',
    en: 'Handed on like this, the function no longer knows what `this` is.',
    fr: 'Transmise ainsi, la fonction ne sait plus qui est `this`.',
  },
  event: {
    ro: '`{name}` este tot evenimentul, nu numele tastei.',
    en: '`{name}` is the whole event, not the name of the key.',
    fr: '`{name}` est l’événement entier, pas le nom de la touche.',
  },
  neverListened: {
    ro: 'Funcția `{name}` așteaptă taste, dar nu le primește de nicăieri.',
    en: 'The function `{name}` expects keys, but nothing sends it any.',
    fr: 'La fonction `{name}` attend des touches, mais rien ne lui en envoie.',
  },
  neverListenedAdvice: {
    ro: 'Adaugă în program `{code}`',
    en: 'Add this to the program: `{code}`',
    fr: 'Ajoute au programme `{code}`',
  },
  stacked: {
    ro: 'La fiecare apel al acestei funcții pornește încă un `setInterval`, iar cele vechi merg mai departe.',
    en: 'Each call of this function starts one more `setInterval`, and the old ones keep going.',
    fr: 'Chaque appel de cette fonction lance un `setInterval` de plus, et les anciens continuent.',
  },
  stackedAdvice: {
    ro: 'Pornește-l o singură dată, în afara funcției, sau oprește-l pe cel vechi cu `clearInterval`.',
    en: 'Start it just once, outside the function, or stop the old one with `clearInterval`.',
    fr: 'Lance-le une seule fois, hors de la fonction, ou arrête l’ancien avec `clearInterval`.',
  },
  stopByName: {
    ro: '`{stop}` are nevoie de numărul întors de `{start}`, altfel nu oprește nimic.',
    en: '`{stop}` needs the number that `{start}` returns, or it stops nothing.',
    fr: '`{stop}` a besoin du nombre que renvoie `{start}`, sinon il n’arrête rien.',
  },
  stopByNameAdvice: {
    ro: 'Păstrează-l cu `let timer = {start}(…)`, apoi scrie `{stop}(timer)`.',
    en: 'Keep it with `let timer = {start}(…)`, then write `{stop}(timer)`.',
    fr: 'Garde-le avec `let timer = {start}(…)`, puis écris `{stop}(timer)`.',
  },
  unchanged: {
    ro: '`{code}` nu schimbă nimic.',
    en: '`{code}` changes nothing.',
    fr: '`{code}` ne change rien.',
  },
  wholeArray: {
    ro: '`{name}` este tot vectorul, nu un număr.',
    en: '`{name}` is the whole array, not a number.',
    fr: '`{name}` est le tableau entier, pas un nombre.',
  },
  pushResult: {
    ro: '`push` schimbă chiar vectorul și întoarce doar lungimea lui.',
    en: '`push` changes the array itself, and returns only its length.',
    fr: '`push` modifie le tableau lui-même, et ne renvoie que sa longueur.',
  },
  addedToArray: {
    ro: '`+` nu adaugă la un vector, ci face din el un text.',
    en: '`+` does not add to an array. It turns it into a text.',
    fr: '`+` n’ajoute rien à un tableau : il en fait un texte.',
  },
  textOrder: {
    ro: '`{name}()` ordonează numerele ca pe texte: `{big}` vine înainte de `{small}`.',
    en: '`{name}()` orders numbers as texts: `{big}` comes before `{small}`.',
    fr: '`{name}()` trie les nombres comme des textes : `{big}` vient avant `{small}`.',
  },
  afterLast: {
    ro: 'Indicii încep de la 0, așa că `{code}` este după ultimul.',
    en: 'Indices start at 0, so `{code}` is past the last one.',
    fr: 'Les indices commencent à 0, donc `{code}` est après le dernier.',
  },
  textMinus: {
    ro: '`{code}` este un text, nu un număr, așa că scăderea dă `NaN`.',
    en: '`{code}` is a text, not a number, so subtracting gives `NaN`.',
    fr: '`{code}` est un texte, pas un nombre, donc la soustraction donne `NaN`.',
  },
  addedAnswer: {
    ro: '`prompt` dă un text, iar `+` lipește textele: `"2" + 3` dă `"23"`.',
    en: '`prompt` gives a text, and `+` joins texts: `"2" + 3` gives `"23"`.',
    fr: '`prompt` donne un texte, et `+` colle les textes : `"2" + 3` donne `"23"`.',
  },
  twoValues: {
    ro: '`{code}` primește aici două valori și o păstrează doar pe ultima.',
    en: '`{code}` is given two values here, and keeps only the last.',
    fr: '`{code}` reçoit ici deux valeurs, et ne garde que la dernière.',
  },
  noResult: {
    ro: 'Funcția `{name}` nu întoarce nicio valoare.',
    en: 'The function `{name}` returns no value.',
    fr: 'La fonction `{name}` ne renvoie aucune valeur.',
  },
  noResultAdvice: {
    ro: 'Scrie în ea `return` înainte de rezultat.',
    en: 'In it, write `return` before the result.',
    fr: 'Dans la fonction, écris `return` devant le résultat.',
  },
  tooFew: {
    ro: '`{name}` nu primește aici nicio valoare pentru `{missing}`.',
    en: '`{name}` is given no value here for `{missing}`.',
    fr: '`{name}` ne reçoit ici aucune valeur pour `{missing}`.',
  },
  plainQuotes: {
    ro: 'Între ghilimele obișnuite, `{found}` rămâne simplu text.',
    en: 'In ordinary quotes, `{found}` stays plain text.',
    fr: 'Entre des guillemets ordinaires, `{found}` reste du texte.',
  },
  replaced: {
    ro: 'Acest `{name}` îi ia locul celui de la linia {line}.',
    en: 'This `{name}` takes the place of the one on line {line}.',
    fr: 'Ce `{name}` remplace celui de la ligne {line}.',
  },
  replacedAdvice: {
    ro: 'Păstrează doar unul, cu o funcție care le face pe amândouă.',
    en: 'Keep only one, with a function that does both jobs.',
    fr: 'Gardes-en un seul, avec une fonction qui fait les deux.',
  },
  notConstructor: {
    ro: '`new` nu apelează metoda `{name}`.',
    en: '`new` does not call the method `{name}`.',
    fr: '`new` n’appelle pas la méthode `{name}`.',
  },
  missingSuper: {
    ro: 'După `extends`, constructorul trebuie să înceapă cu `super(…)`.',
    en: 'After `extends`, the constructor must start with `super(…)`.',
    fr: 'Après `extends`, le constructeur doit commencer par `super(…)`.',
  },
});
