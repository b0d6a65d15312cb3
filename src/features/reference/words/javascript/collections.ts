import { example, type TopicText } from './topic-text.ts';

export const collectionTopics = {
  arrays: {
    form: '[3, 7, 5]',
    summary: {
      ro: 'Un vector ține mai multe valori, în ordine, sub un singur nume.',
      en: 'An array holds several values, in order, under one name.',
      fr: 'Un tableau garde plusieurs valeurs, dans l’ordre, sous un seul nom.',
    },
    details: {
      ro: 'Locurile se numără de la 0: `v[0]` este prima valoare. `v.length` spune câte sunt, deci ultima este `v[v.length - 1]`. Un vector de vectori este o matrice: `m[1][2]` stă pe linia 1, în coloana 2.',
      en: 'Places count from 0: `v[0]` is the first value. `v.length` says how many there are, so the last is `v[v.length - 1]`. An array of arrays is a matrix: `m[1][2]` is in row 1 and column 2.',
      fr: 'Les places se comptent à partir de 0 : `v[0]` est la première valeur. `v.length` dit combien il y en a, donc la dernière est `v[v.length - 1]`. Un tableau de tableaux est une matrice : `m[1][2]` est à la ligne 1, colonne 2.',
    },
    keywords: {
      ro: 'vector vectori tablou listă indice lungime length array []',
      en: 'array list index length []',
      fr: 'tableau liste indice longueur length array []',
    },
    example: example(`
      const «inaltimi|heights|hauteurs» = [3, 7, 5, 9];
      «inaltimi|heights|hauteurs»[0] = 2;

      for (let i = 0; i < «inaltimi|heights|hauteurs».length; i++) {
        Aprinde(i + 1, «inaltimi|heights|hauteurs»[i], VERDE);
      }
    `),
  },
  'for-of': {
    form: 'for (const x of v)',
    summary: {
      ro: 'O buclă care ia pe rând fiecare valoare dintr-un vector.',
      en: 'A loop that takes each value of an array in turn.',
      fr: 'Une boucle qui prend une à une les valeurs d’un tableau.',
    },
    details: {
      ro: 'Este mai scurtă decât un `for` care numără, când nu ai nevoie de locul valorii. Merge și pe literele unui text.',
      en: 'It is shorter than a `for` that counts, when you do not need the value’s place. It works on the letters of a text too.',
      fr: 'Elle est plus courte qu’un `for` qui compte, quand tu n’as pas besoin de la place de la valeur. Elle marche aussi sur les lettres d’un texte.',
    },
    keywords: {
      ro: 'buclă bucle parcurge fiecare',
      en: 'loop each every iterate',
      fr: 'boucle parcourir chaque',
    },
    example: example(`
      for (const x of [2, 3, 5, 7]) {
        Aprinde(x, 5, ALBASTRU);
      }
    `),
  },
  push: {
    form: 'v.push(x), v.pop()',
    summary: {
      ro: 'Adaugă o valoare la capătul unui vector, sau o scoate de acolo.',
      en: 'Adds a value at the end of an array, or takes one from there.',
      fr: 'Ajoute une valeur à la fin d’un tableau, ou l’en retire.',
    },
    details: {
      ro: 'Poți porni de la un vector gol, `[]`, și îl lungești cu `push`. `pop` scoate ultima valoare și ți-o dă.',
      en: 'You can start from an empty array, `[]`, and make it longer with `push`. `pop` takes out the last value, and gives it to you.',
      fr: 'Tu peux partir d’un tableau vide, `[]`, et l’allonger avec `push`. `pop` retire la dernière valeur et te la donne.',
    },
    keywords: {
      ro: 'adaugă adăugare stivă listă',
      en: 'add append remove stack list',
      fr: 'ajouter retirer pile liste',
    },
    example: example(`
      const «numere|numbers|nombres» = [];
      «numere|numbers|nombres».push(4);
      «numere|numbers|nombres».push(7);
      «numere|numbers|nombres».push(9);
      Scrie(«numere|numbers|nombres»);

      Scrie('«Am scos|Took out|J’ai retiré»', «numere|numbers|nombres».pop());
      Scrie(«numere|numbers|nombres»);
    `),
  },
  shift: {
    form: 'v.shift(), v.unshift(x)',
    summary: {
      ro: 'Scoate prima valoare dintr-un vector, sau pune una în față.',
      en: 'Takes the first value out of an array, or puts one in front.',
      fr: 'Retire la première valeur d’un tableau, ou en met une devant.',
    },
    details: {
      ro: 'Cu `push` și `shift` faci o coadă: cine intră primul iese primul. Așa merge și un șarpe: primește un cap nou și își pierde ultimul punct.',
      en: '`push` and `shift` make a queue: the first in is the first out. That is how a snake moves too: it gets a new head, and loses its last point.',
      fr: 'Avec `push` et `shift`, tu fais une file : le premier entré sort le premier. Un serpent avance aussi comme ça : il gagne une nouvelle tête et perd son dernier point.',
    },
    keywords: {
      ro: 'coadă șarpe listă',
      en: 'queue snake remove list',
      fr: 'file serpent liste',
    },
    example: example(`
      const «sarpe|snake|serpent» = [];

      for (let x = 1; x <= 10; x++) {
        «sarpe|snake|serpent».push(x);
        Aprinde(x, 5, VERDE);
        if («sarpe|snake|serpent».length > 3) Stinge(«sarpe|snake|serpent».shift(), 5);
        Pauza(200);
      }
    `),
  },
  splice: {
    form: 'v.splice(i, n), v.concat(w)',
    summary: {
      ro: 'Schimbă mijlocul unui vector, sau lipește doi vectori.',
      en: 'Changes the middle of an array, or joins two arrays.',
      fr: 'Modifie le milieu d’un tableau, ou colle deux tableaux.',
    },
    details: {
      ro: '`v.splice(i, 1)` scoate valoarea de pe locul `i`, iar `v.splice(i, 0, x)` îl strecoară acolo pe `x`. `concat` dă un vector nou, iar `v.slice()` o copie. `v.includes(x)` spune dacă `x` este în vector, iar `v.indexOf(x)` pe ce loc.',
      en: '`v.splice(i, 1)` takes out the value at place `i`, and `v.splice(i, 0, x)` slips `x` in there. `concat` gives a new array, and `v.slice()` a copy. `v.includes(x)` says whether `x` is in the array, and `v.indexOf(x)` at which place.',
      fr: '`v.splice(i, 1)` retire la valeur à la place `i`, et `v.splice(i, 0, x)` y glisse `x`. `concat` donne un nouveau tableau, et `v.slice()` une copie. `v.includes(x)` dit si `x` est dans le tableau, et `v.indexOf(x)` à quelle place.',
    },
    keywords: {
      ro: 'inserează șterge copie caută conține listă',
      en: 'insert delete remove copy find contains list',
      fr: 'insérer supprimer copier chercher contient liste',
    },
    example: example(`
      const «numere|numbers|nombres» = [1, 2, 8];
      «numere|numbers|nombres».splice(2, 0, 5);
      Scrie(«numere|numbers|nombres»);

      «numere|numbers|nombres».splice(0, 1);
      Scrie(«numere|numbers|nombres».concat([9, 10]));
      Scrie(«numere|numbers|nombres».includes(5));
    `),
  },
  filter: {
    form: 'v.some(f), v.filter(f)',
    summary: {
      ro: 'Încearcă funcția ta pe fiecare valoare dintr-un vector.',
      en: 'Tries your function on each value of an array.',
      fr: 'Essaie ta fonction sur chaque valeur d’un tableau.',
    },
    details: {
      ro: '`some` spune dacă funcția întoarce `true` măcar pentru o valoare, iar `every` dacă întoarce `true` pentru toate. `find` dă prima astfel de valoare, iar `filter` un vector nou cu toate. `map` dă un vector cu rezultatele funcției, iar `forEach` doar o apelează.',
      en: '`some` says whether the function gives `true` for at least one value, and `every` whether it does for all. `find` gives the first such value, and `filter` a new array with all of them. `map` gives an array of the function’s results, and `forEach` just calls it.',
      fr: '`some` dit si la fonction donne `true` pour au moins une valeur, et `every` si c’est le cas pour toutes. `find` donne la première de ces valeurs, et `filter` un nouveau tableau qui les contient toutes. `map` donne le tableau des résultats de la fonction, et `forEach` ne fait que l’appeler.',
    },
    keywords: {
      ro: 'filtrează caută există toate',
      en: 'search any all',
      fr: 'filtrer chercher existe tous',
    },
    example: example(`
      const «numere|numbers|nombres» = [2, 9, 4, 7];
      Scrie(«numere|numbers|nombres».some((n) => n > 8));

      for (const x of «numere|numbers|nombres».filter((n) => n > 5)) {
        Aprinde(x, 5, ROSU);
      }
    `),
  },
  sort: {
    form: 'v.sort(f), v.reverse()',
    summary: {
      ro: 'Pune un vector în ordine, sau îl întoarce.',
      en: 'Puts an array in order, or turns it round.',
      fr: 'Met un tableau dans l’ordre, ou le retourne.',
    },
    details: {
      ro: 'Pentru numere scrie `v.sort((a, b) => a - b)`. Fără funcție, `sort` le compară ca texte, și 10 ajunge înaintea lui 2. Amândouă schimbă chiar vectorul, ca și `v.fill(0)`, care pune 0 peste tot. `join` face din el un text.',
      en: 'For numbers, write `v.sort((a, b) => a - b)`. With no function, `sort` compares them as texts, and 10 comes before 2. Both change the array itself, as does `v.fill(0)`, which puts 0 everywhere. `join` makes a text of it.',
      fr: 'Pour des nombres, écris `v.sort((a, b) => a - b)`. Sans fonction, `sort` les compare comme des textes, et 10 passe avant 2. Les deux modifient le tableau lui-même, comme `v.fill(0)`, qui met 0 partout. `join` en fait un texte.',
    },
    keywords: {
      ro: 'sortare sortează ordonează inversează clasament',
      en: 'order ranking',
      fr: 'trier tri ordre inverser classement',
    },
    example: example(`
      const «scoruri|scores|scores» = [7, 10, 2];
      «scoruri|scores|scores».sort((a, b) => a - b);
      Scrie(«scoruri|scores|scores»);

      «scoruri|scores|scores».reverse();
      Mesaj(«scoruri|scores|scores».join(' > '));
    `),
  },
  objects: {
    form: '{ x: 3, y: 5 }',
    summary: {
      ro: 'Un obiect ține la un loc mai multe valori, fiecare cu numele ei.',
      en: 'An object keeps several values together, each with its own name.',
      fr: 'Un objet garde ensemble plusieurs valeurs, chacune avec son nom.',
    },
    details: {
      ro: 'Cu un punct citești sau schimbi o valoare: `minge.x`. O funcție care primește un obiect schimbă chiar acel obiect, nu o copie. Ca să vezi dacă două obiecte sunt în același loc, compară-le `x` și `y`: `===` spune doar dacă sunt unul și același obiect.',
      en: 'A dot reads or changes one value: `ball.x`. A function that is given an object changes that very object, and not a copy. To see whether two objects are in one place, compare their `x` and `y`: `===` only says whether they are one and the same object.',
      fr: 'Un point permet de lire ou de changer une valeur : `balle.x`. Une fonction qui reçoit un objet modifie cet objet lui-même, pas une copie. Pour savoir si deux objets sont au même endroit, compare leurs `x` et leurs `y` : `===` dit seulement si c’est un seul et même objet.',
    },
    keywords: {
      ro: 'obiect obiecte proprietate câmp structură',
      en: 'object property field record',
      fr: 'objet propriété champ attribut',
    },
    example: example(`
      const «minge|ball|balle» = { x: 2, y: 3, «culoare|colour|couleur»: ROSU };

      function «deseneaza|draw|dessiner»(«lucru|thing|chose») {
        Aprinde(«lucru|thing|chose».x, «lucru|thing|chose».y, «lucru|thing|chose».«culoare|colour|couleur»);
      }

      «deseneaza|draw|dessiner»(«minge|ball|balle»);
      «minge|ball|balle».x += 5;
      «minge|ball|balle».«culoare|colour|couleur» = ALBASTRU;
      «deseneaza|draw|dessiner»(«minge|ball|balle»);
    `),
  },
  unpacking: {
    form: 'const { x, y } = p, [...v]',
    summary: {
      ro: 'Scoate dintr-odată valorile dintr-un obiect sau dintr-un vector.',
      en: 'Takes the values out of an object or an array, all at once.',
      fr: 'Sort d’un seul coup les valeurs d’un objet ou d’un tableau.',
    },
    details: {
      ro: '`const { x, y } = p` face două variabile, din `p.x` și `p.y`. Invers, `{ x, y }` este pe scurt `{ x: x, y: y }`. `const [a, b] = v` ia primele două valori, iar `...v` le înșiră pe toate.',
      en: '`const { x, y } = p` makes two variables, from `p.x` and `p.y`. The other way round, `{ x, y }` is short for `{ x: x, y: y }`. `const [a, b] = v` takes the first two values, and `...v` lays them all out.',
      fr: '`const { x, y } = p` crée deux variables, à partir de `p.x` et de `p.y`. Dans l’autre sens, `{ x, y }` abrège `{ x: x, y: y }`. `const [a, b] = v` prend les deux premières valeurs, et `...v` les étale toutes.',
    },
    keywords: {
      ro: 'destructurare despachetare spread ...',
      en: 'destructuring unpack spread ...',
      fr: 'déstructuration décomposition spread ...',
    },
    example: example(`
      const «minge|ball|balle» = { x: 4, y: 7 };
      const { x, y } = «minge|ball|balle»;
      Aprinde(x, y, ROSU);

      const «scoruri|scores|scores» = [7, 10, 2];
      Scrie(Math.max(...«scoruri|scores|scores»));
    `),
  },
} satisfies Record<string, TopicText>;
