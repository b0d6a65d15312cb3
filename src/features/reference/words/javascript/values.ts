import { example, type TopicText } from './topic-text.ts';

export const valueTopics = {
  comments: {
    form: '// …',
    summary: {
      ro: 'Un comentariu este o notiță pentru oameni. Calculatorul îl sare.',
      en: 'A comment is a note for people. The computer skips it.',
      fr: 'Un commentaire est une note pour les humains. L’ordinateur le saute.',
    },
    details: {
      ro: 'Tot ce urmează după `//`, până la capătul liniei, este comentariu. Celelalte linii sunt instrucțiuni: se execută pe rând, de sus în jos, și se încheie cu `;`.',
      en: 'All that follows `//`, up to the end of the line, is a comment. The other lines are statements: they run in order, from the top down, and each ends with `;`.',
      fr: 'Tout ce qui suit `//`, jusqu’au bout de la ligne, est un commentaire. Les autres lignes sont des instructions : elles s’exécutent dans l’ordre, de haut en bas, et finissent par `;`.',
    },
    keywords: {
      ro: 'comentariu comentarii instrucțiune punct și virgulă ;',
      en: 'comment statement semicolon ;',
      fr: 'commentaire instruction point-virgule ;',
    },
    example: example(`
      // «Doi ochi|Two eyes|Deux yeux»
      Aprinde(4, 7, ALBASTRU);
      Aprinde(7, 7, ALBASTRU);

      // «Șterge cele două bare de mai jos, ca să apară și nasul|Take away the two slashes below, and the nose appears|Enlève les deux barres ci-dessous, et le nez apparaît»
      // Aprinde(5, 5, ROSU);
    `),
  },
  let: {
    form: 'let x = 3',
    summary: {
      ro: 'Face o variabilă: un nume care ține minte o valoare.',
      en: 'Makes a variable: a name that remembers a value.',
      fr: 'Crée une variable : un nom qui retient une valeur.',
    },
    details: {
      ro: 'Scrie `let` o singură dată. După aceea, `x = 7` îi dă variabilei altă valoare. O variabilă făcută între acolade există doar acolo. În programele mai vechi vei vedea `var` în loc de `let`.',
      en: 'Write `let` just once. After that, `x = 7` gives the variable another value. A variable that is made between curly brackets exists only there. Older programs have `var` in place of `let`.',
      fr: 'N’écris `let` qu’une fois. Ensuite, `x = 7` donne une autre valeur à la variable. Une variable créée entre des accolades n’existe que là. Dans les programmes plus anciens, tu verras `var` à la place de `let`.',
    },
    keywords: {
      ro: 'variabilă variabile declarare atribuire var =',
      en: 'variable declare assign var =',
      fr: 'variable déclarer affectation var =',
    },
    example: example(`
      let x = 3;
      Aprinde(x, 5, ROSU);

      // «Același nume, altă valoare|The same name, another value|Le même nom, une autre valeur»
      x = x + 4;
      Aprinde(x, 5, VERDE);
    `),
  },
  const: {
    form: 'const N = 10',
    summary: {
      ro: 'Dă un nume unei valori care nu se schimbă.',
      en: 'Gives a name to a value that does not change.',
      fr: 'Donne un nom à une valeur qui ne change pas.',
    },
    details: {
      ro: 'Un nume spune ce înseamnă un număr, iar când te răzgândești îl schimbi într-un singur loc. Unei constante nu îi poți da altă valoare cu `=`. Dacă ține un vector sau un obiect, poți totuși să schimbi ce este în el.',
      en: 'A name says what a number means, and when you change your mind you change it in one place. You cannot give a constant another value with `=`. If it holds an array or an object, you can still change what is inside.',
      fr: 'Un nom dit ce que signifie un nombre, et si tu changes d’avis, tu le modifies à un seul endroit. Tu ne peux pas donner une autre valeur à une constante avec `=`. Si elle contient un tableau ou un objet, tu peux quand même en changer le contenu.',
    },
    keywords: {
      ro: 'constantă constante',
      en: 'constant',
      fr: 'constante',
    },
    example: example(`
      const «SOL|GROUND|SOL» = 2;

      Aprinde(4, «SOL|GROUND|SOL», VERDE);
      Aprinde(5, «SOL|GROUND|SOL», VERDE);
      Aprinde(5, «SOL|GROUND|SOL» + 1, ROSU);
    `),
  },
  arithmetic: {
    form: '+ - * /',
    summary: {
      ro: 'Adună, scade, înmulțește și împarte.',
      en: 'Adds, subtracts, multiplies and divides.',
      fr: 'Additionne, soustrait, multiplie et divise.',
    },
    details: {
      ro: 'Ca la matematică, `*` și `/` se fac înaintea lui `+` și `-`, iar parantezele schimbă ordinea. Zecimalele se scriu cu punct: `7 / 2` dă `3.5`. `**` ridică la putere, deci `2 ** 3` este 8.',
      en: 'As in maths, `*` and `/` come before `+` and `-`, and brackets change the order. Division keeps the decimals: `7 / 2` gives `3.5`. `**` raises to a power, so `2 ** 3` is 8.',
      fr: 'Comme en maths, `*` et `/` passent avant `+` et `-`, et les parenthèses changent l’ordre. Les décimaux s’écrivent avec un point : `7 / 2` donne `3.5`. `**` élève à une puissance, donc `2 ** 3` vaut 8.',
    },
    keywords: {
      ro: 'calcule adunare scădere înmulțire împărțire plus minus ori putere operatori **',
      en: 'calculate sum addition subtraction multiplication division plus minus times power operators **',
      fr: 'calcul addition soustraction multiplication division plus moins fois puissance opérateurs **',
    },
    example: example(`
      Scrie(2 + 3 * 4);
      Scrie((2 + 3) * 4);
      Scrie(7 / 2);
      Aprinde(10 / 2, 10 - 3, ALBASTRU);
    `),
  },
  increment: {
    form: '++ -- += -=',
    summary: {
      ro: 'Mărește sau micșorează o variabilă.',
      en: 'Makes a variable larger or smaller.',
      fr: 'Augmente ou diminue une variable.',
    },
    details: {
      ro: '`x++` este pe scurt `x = x + 1`, iar `x--` este `x = x - 1`. La fel, `x += 5` adaugă 5, iar `x -= 5` scade 5.',
      en: '`x++` is short for `x = x + 1`, and `x--` for `x = x - 1`. In the same way, `x += 5` adds 5, and `x -= 5` takes 5 away.',
      fr: '`x++` est un raccourci pour `x = x + 1`, et `x--` pour `x = x - 1`. De même, `x += 5` ajoute 5, et `x -= 5` retire 5.',
    },
    keywords: {
      ro: 'incrementare crește scor contor numără',
      en: 'increment decrement increase score counter count',
      fr: 'incrémenter décrémenter score compteur compter',
    },
    example: example(`
      let «scor|score|score» = 0;
      «scor|score|score»++;
      «scor|score|score» += 10;
      Mesaj('«Scor:|Score:|Score :» ' + «scor|score|score»);
    `),
  },
  remainder: {
    form: 'a % b',
    summary: {
      ro: 'Dă restul împărțirii.',
      en: 'Gives the remainder of a division.',
      fr: 'Donne le reste d’une division.',
    },
    details: {
      ro: '`7 % 3` este 1. Un număr `n` este par când `n % 2 === 0`. Restul te și întoarce la început: după 10, `x % 10 + 1` dă din nou 1. Un număr negativ dă un rest negativ, așa că la mersul înapoi adună mai întâi 10.',
      en: '`7 % 3` is 1. A number `n` is even when `n % 2 === 0`. A remainder also takes you back to the start: after 10, `x % 10 + 1` gives 1 again. A negative number has a negative remainder, so add 10 first when you go backwards.',
      fr: '`7 % 3` vaut 1. Un nombre `n` est pair quand `n % 2 === 0`. Le reste sert aussi à revenir au début : après 10, `x % 10 + 1` redonne 1. Un nombre négatif a un reste négatif, alors ajoute d’abord 10 quand tu recules.',
    },
    keywords: {
      ro: 'rest modulo par impar divizibil',
      en: 'remainder modulo even odd wrap divisible',
      fr: 'reste modulo pair impair divisible',
    },
    example: example(`
      let x = 1;

      // «Punctul iese prin dreapta și intră prin stânga|The point leaves on the right and comes in on the left|Le point sort à droite et rentre à gauche»
      for (let «pas|step|pas» = 1; «pas|step|pas» <= 24; «pas|step|pas»++) {
        Stinge(x, 5);
        x = (x % 10) + 1;
        Aprinde(x, 5, ROSU);
        Pauza(120);
      }
    `),
  },
  math: {
    form: 'Math.floor(x)',
    summary: {
      ro: 'Rotunjește în jos. `Math` știe și alte calcule.',
      en: 'Rounds down. `Math` can do other sums too.',
      fr: 'Arrondit vers le bas. `Math` sait faire d’autres calculs.',
    },
    details: {
      ro: '`Math.round` rotunjește la cel mai apropiat întreg, iar `Math.ceil` în sus. `Math.abs` scoate semnul minus, `Math.sqrt` dă radicalul, iar `Math.min` și `Math.max` aleg cel mai mic și cel mai mare număr. `Math.sign` dă semnul, ca -1, 0 sau 1, iar `Math.atan2(y, x)` unghiul unei direcții.',
      en: '`Math.round` goes to the nearest whole number, and `Math.ceil` rounds up. `Math.abs` drops a minus sign, `Math.sqrt` gives the square root, and `Math.min` and `Math.max` pick the smallest and the largest number. `Math.sign` gives the sign, as -1, 0 or 1, and `Math.atan2(y, x)` the angle of a direction.',
      fr: '`Math.round` arrondit à l’entier le plus proche, et `Math.ceil` vers le haut. `Math.abs` enlève le signe moins, `Math.sqrt` donne la racine carrée, et `Math.min` et `Math.max` choisissent le plus petit et le plus grand nombre. `Math.sign` donne le signe, soit -1, 0 ou 1, et `Math.atan2(y, x)` l’angle d’une direction.',
    },
    keywords: {
      ro: 'rotunjire parte întreagă modul distanță minim maxim radical',
      en: 'round integer absolute distance minimum maximum root',
      fr: 'arrondi partie entière valeur absolue distance minimum maximum racine',
    },
    example: example(`
      Aprinde(Math.floor(7 / 2), Math.round(6.8), VERDE);
      Scrie('«Distanța:|Distance:|Distance :»', Math.abs(3 - 8));

      // «Cel mult 10, ca punctul să rămână pe ecran|At most 10, so that the point stays on the screen|Au plus 10, pour que le point reste sur l’écran»
      Aprinde(Math.min(14, 10), 7, ROSU);
    `),
  },
  strings: {
    form: "'abc' + x",
    summary: {
      ro: 'Un text se scrie între ghilimele, iar `+` lipește texte.',
      en: 'A text is written in quotes, and `+` joins texts.',
      fr: 'Un texte s’écrit entre guillemets, et `+` colle des textes.',
    },
    details: {
      ro: "`'3' + 4` dă textul `'34'`, nu 7. `Number('3')` face un număr dintr-un text. `t.length` spune câte semne are textul `t`, iar `t[0]` este primul.",
      en: "`'3' + 4` gives the text `'34'`, and not 7. `Number('3')` makes a number of a text. `t.length` says how many signs the text `t` has, and `t[0]` is the first.",
      fr: "`'3' + 4` donne le texte `'34'`, et non 7. `Number('3')` transforme un texte en nombre. `t.length` dit combien de signes a le texte `t`, et `t[0]` est le premier.",
    },
    keywords: {
      ro: 'text șir de caractere string literă ghilimele concatenare',
      en: 'text string character letter quotes concatenate',
      fr: 'texte chaîne de caractères string lettre guillemets concaténer',
    },
    example: example(`
      const «nume|name|nom» = '«Ana|Ada|Léa»';
      Mesaj('«Salut,|Hello,|Salut,» ' + «nume|name|nom»);
      Scrie(«nume|name|nom».length, «nume|name|nom»[0]);
      Scrie('3' + 4, Number('3') + 4);
    `),
  },
  null: {
    form: 'null, undefined',
    summary: {
      ro: 'Două feluri de a spune „nimic”.',
      en: 'Two ways to say “nothing”.',
      fr: 'Deux façons de dire « rien ».',
    },
    details: {
      ro: '`null` îl scrii tu, când încă nu ai o valoare. `undefined` apare singur: într-o variabilă fără valoare, dincolo de capătul unui vector sau de la o funcție fără `return`.',
      en: 'You write `null` yourself, when there is no value yet. `undefined` turns up by itself: in a variable with no value, past the end of an array, or from a function with no `return`.',
      fr: 'Tu écris `null` toi-même, quand il n’y a pas encore de valeur. `undefined` apparaît tout seul : dans une variable sans valeur, au-delà de la fin d’un tableau, ou comme résultat d’une fonction sans `return`.',
    },
    keywords: {
      ro: 'nimic gol nedefinit',
      en: 'nothing empty missing',
      fr: 'rien vide indéfini',
    },
    example: example(`
      const «castigator|winner|gagnant» = null;
      if («castigator|winner|gagnant» === null) Mesaj('«Încă nu a câștigat nimeni|Nobody has won yet|Personne n’a encore gagné»');

      const «numere|numbers|nombres» = [4, 7];
      Scrie(«numere|numbers|nombres»[2]);
    `),
  },
} satisfies Record<string, TopicText>;
