import { pseudoLayoutText } from './pseudo-layout.ts';

/** Pseudo-code that cannot be read, by the kind of mistake. */
export const pseudoSyntaxText = {
  ...pseudoLayoutText,
  unexpected: {
    what: {
      ro: 'Nu mă așteptam la `{found}` aici.',
      en: 'I did not expect `{found}` here.',
      fr: 'Je ne m’attendais pas à `{found}` ici.',
    },
    advice: {
      ro: 'Verifică ce se află chiar înainte. O idee spusă în cuvinte se scrie între `<` și `>`.',
      en: 'Check what comes just before it. An idea in plain words goes between `<` and `>`.',
      fr: 'Vérifie ce qui se trouve juste avant. Une idée en toutes lettres s’écrit entre `<` et `>`.',
    },
  },
  unfinished: {
    what: {
      ro: 'Linia se oprește acolo unde ar trebui să urmeze o valoare.',
      en: 'The line stops where a value should follow.',
      fr: 'La ligne s’arrête là où une valeur devrait suivre.',
    },
    advice: {
      ro: 'Completeaz-o. O linie poate continua dedesubt doar între paranteze.',
      en: 'Finish it. A line can only go on underneath inside brackets.',
      fr: 'Termine-la. Une ligne ne peut continuer en dessous qu’entre parenthèses ou crochets.',
    },
  },
  'missing-sign': {
    what: {
      ro: 'Aici mă așteptam la `{wanted}`.',
      en: 'I expected `{wanted}` here.',
      fr: 'J’attendais `{wanted}` ici.',
    },
    advice: {
      ro: 'Adaugă `{wanted}` sau verifică ce se află chiar înainte.',
      en: 'Add `{wanted}`, or check what comes just before.',
      fr: 'Ajoute `{wanted}`, ou vérifie ce qui se trouve juste avant.',
    },
  },
  'missing-name': {
    what: {
      ro: 'Aici lipsește un nume.',
      en: 'A name is missing here.',
      fr: 'Il manque un nom ici.',
    },
    advice: {
      ro: 'Un nume începe cu o literă și conține litere, cifre sau `_`.',
      en: 'A name starts with a letter, and is made of letters, digits and `_`.',
      fr: 'Un nom commence par une lettre et contient des lettres, des chiffres ou `_`.',
    },
  },
  'reserved-word': {
    what: {
      ro: '`{name}` este un cuvânt al limbajului, așa că nu poate fi un nume.',
      en: '`{name}` is a word of the language, so it cannot be a name.',
      fr: '`{name}` est un mot du langage, donc il ne peut pas servir de nom.',
    },
    advice: {
      ro: 'Alege alt nume sau verifică dacă lipsește ceva înainte.',
      en: 'Choose another name, or check whether something is missing before it.',
      fr: 'Choisis un autre nom, ou vérifie s’il manque quelque chose avant.',
    },
  },
  'unclosed-bracket': {
    what: {
      ro: 'Acest `{opening}` nu este închis.',
      en: 'This `{opening}` is not closed.',
      fr: 'Ce `{opening}` n’est pas refermé.',
    },
    advice: {
      ro: 'Adaugă `{closing}` acolo unde se termină. Între elemente trebuie virgule.',
      en: 'Add `{closing}` where it ends. Elements need commas between them.',
      fr: 'Ajoute `{closing}` là où il se termine. Il faut des virgules entre les éléments.',
    },
  },
  'unclosed-text': {
    what: {
      ro: 'Nu găsesc aici un text întreg.',
      en: 'I cannot find a whole text here.',
      fr: 'Je ne trouve pas de texte complet ici.',
    },
    advice: {
      ro: 'Un text începe și se termină pe aceeași linie, cu ghilimele drepte: `"așa"`.',
      en: 'A text starts and ends on one line, with straight quotes: `"like this"`.',
      fr: 'Un texte commence et finit sur la même ligne, avec des guillemets droits : `"comme ceci"`.',
    },
  },
  'foreign-word': {
    what: {
      ro: 'Pseudocodul nu folosește `{found}` aici.',
      en: 'The pseudo-code does not use `{found}` here.',
      fr: 'Le pseudo-code n’utilise pas `{found}` ici.',
    },
    advice: {
      ro: 'Scrie `{meant}`.',
      en: 'Write `{meant}`.',
      fr: 'Écris `{meant}`.',
    },
  },
  'needless-end': {
    what: {
      ro: 'Pseudocodul nu folosește `{found}`.',
      en: 'The pseudo-code does not use `{found}`.',
      fr: 'Le pseudo-code n’utilise pas `{found}`.',
    },
    advice: {
      ro: 'Șterge linia: un bloc se termină acolo unde liniile nu mai sunt indentate.',
      en: 'Remove this line: a block ends where its lines are no longer indented.',
      fr: 'Enlève cette ligne : un bloc finit là où les lignes ne sont plus indentées.',
    },
  },
  'needless-new': {
    what: {
      ro: 'Un obiect se construiește fără `new`.',
      en: 'An object is made without `new`.',
      fr: 'Un objet se construit sans `new`.',
    },
    advice: {
      ro: 'Șterge `new`: ajung numele clasei și parantezele.',
      en: 'Remove `new`: the name of the class and its brackets are enough.',
      fr: 'Enlève `new` : le nom de la classe et ses parenthèses suffisent.',
    },
  },
  prose: {
    what: {
      ro: 'Aceasta pare o frază, nu o instrucțiune.',
      en: 'This looks like a sentence, not a statement.',
      fr: 'Ceci ressemble à une phrase, pas à une instruction.',
    },
    advice: {
      ro: 'Dacă este o idee pe care o vei detalia mai târziu, scrie `<{prose}>`. Altfel, verifică ortografia și parantezele.',
      en: 'If it is an idea that you will work out later, write `<{prose}>`. Otherwise, check the spelling and the brackets.',
      fr: 'Si c’est une idée que tu préciseras plus tard, écris `<{prose}>`. Sinon, vérifie l’orthographe et les parenthèses.',
    },
  },
  'no-effect': {
    what: {
      ro: 'Instrucțiunea aceasta nu face nimic.',
      en: 'This statement does nothing.',
      fr: 'Cette instruction ne fait rien.',
    },
    advice: {
      ro: 'O metodă se apelează cu `()`, o valoare se atribuie cu un singur `=`, iar o idee în cuvinte se scrie ca `<…>`.',
      en: 'A method is called with `()`, a value is assigned with a single `=`, and an idea in plain words is written as `<…>`.',
      fr: 'Une méthode s’appelle avec `()`, une valeur s’affecte avec un seul `=`, et une idée en toutes lettres s’écrit `<…>`.',
    },
  },
  'not-assignable': {
    what: {
      ro: 'Aici nu se poate pune o valoare.',
      en: 'A value cannot be put into this.',
      fr: 'On ne peut pas mettre de valeur là-dedans.',
    },
    advice: {
      ro: 'În stânga lui `=` stă o variabilă, un atribut sau un element, ca `s[1]`.',
      en: 'To the left of `=` goes a variable, an attribute, or an element such as `s[1]`.',
      fr: 'À gauche de `=`, il faut une variable, un attribut ou un élément comme `s[1]`.',
    },
  },
  'uneven-assignment': {
    what: {
      ro: 'Numărul de nume din stânga lui `=` ({targets}) diferă de numărul de valori din dreapta ({values}).',
      en: 'There {targets|is|are} {targets} {targets|name|names} to the left of `=`, and {values} values to the right.',
      fr: 'Il y a {targets} {targets|nom|noms} à gauche de `=`, et {values} valeurs à droite.',
    },
    advice: {
      ro: 'Dă câte o valoare fiecărui nume. Zecimalele se scriu cu punct: `2.5`.',
      en: 'Give each name one value. Decimals are written with a point: `2.5`.',
      fr: 'Donne une valeur à chaque nom. Les décimales s’écrivent avec un point : `2.5`.',
    },
  },
  'chained-comparison': {
    what: {
      ro: 'Comparațiile nu se pot înlănțui.',
      en: 'Comparisons cannot be chained.',
      fr: 'Les comparaisons ne s’enchaînent pas.',
    },
    advice: {
      ro: 'Leagă-le cu `and`: `1 <= x and x <= 8`.',
      en: 'Join them with `and`: `1 <= x and x <= 8`.',
      fr: 'Relie-les avec `and` : `1 <= x and x <= 8`.',
    },
  },
  'long-number': {
    what: {
      ro: 'Numărul acesta este prea mare ca să fie exact.',
      en: 'This number is too large to be exact.',
      fr: 'Ce nombre est trop grand pour être exact.',
    },
    advice: {
      ro: 'Folosește cel mult {most} cifre înainte de punct.',
      en: 'Use at most {most} digits before the point.',
      fr: 'Utilise au plus {most} chiffres avant le point.',
    },
  },
  'constructor-name': {
    what: {
      ro: 'Constructorul poartă numele clasei sale.',
      en: 'A constructor has the name of its class.',
      fr: 'Un constructeur porte le nom de sa classe.',
    },
    advice: {
      ro: 'Scrie `CONSTRUCTOR {name}(…)`.',
      en: 'Write `CONSTRUCTOR {name}(…)`.',
      fr: 'Écris `CONSTRUCTOR {name}(…)`.',
    },
  },
  'self-parameter': {
    what: {
      ro: '`self` nu se scrie printre parametri.',
      en: '`self` is not written among the parameters.',
      fr: '`self` ne s’écrit pas parmi les paramètres.',
    },
    advice: {
      ro: 'Șterge-l: orice metodă îl cunoaște deja.',
      en: 'Remove it: every method knows it already.',
      fr: 'Enlève-le : chaque méthode le connaît déjà.',
    },
  },
  'repeated-parameter': {
    what: {
      ro: 'Doi parametri se numesc `{name}`.',
      en: 'Two parameters are called `{name}`.',
      fr: 'Deux paramètres s’appellent `{name}`.',
    },
    advice: {
      ro: 'Dă-i fiecăruia alt nume.',
      en: 'Give each a name of its own.',
      fr: 'Donne à chacun son propre nom.',
    },
  },
} as const;
