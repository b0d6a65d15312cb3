/** Running pseudo-code met a value that it cannot use. */
export const pseudoValueText = {
  'rank-zero': {
    what: {
      ro: 'Nu există rangul 0. Secvența are {size} {size|element|elemente|de elemente}.',
      en: 'There is no rank 0. The sequence has {size} {size|element|elements}.',
      fr: 'Il n’y a pas de rang 0. La séquence a {size} {size|élément|éléments}.',
    },
    advice: {
      ro: 'Rangurile încep de la 1: primul element este `s[1]`, iar ultimul `s[s.taille()]`.',
      en: 'Ranks start at 1: the first element is `s[1]`, and the last is `s[s.taille()]`.',
      fr: 'Les rangs commencent à 1 : le premier élément est `s[1]`, et le dernier `s[s.taille()]`.',
    },
  },
  'rank-out-of-range': {
    what: {
      ro: 'Nu există rangul {rank}: secvența are {size} {size|element|elemente|de elemente}.',
      en: 'There is no rank {rank}: the sequence has {size} {size|element|elements}.',
      fr: 'Il n’y a pas de rang {rank} : la séquence a {size} {size|élément|éléments}.',
    },
    advice: {
      ro: 'Folosește un rang de la 1 la {most}. Un element nou se adaugă cu `ajoute`.',
      en: 'Use a rank from 1 to {most}. A new element is added with `ajoute`.',
      fr: 'Utilise un rang de 1 à {most}. Un nouvel élément s’ajoute avec `ajoute`.',
    },
  },
  'empty-sequence': {
    what: {
      ro: 'Secvența este goală, așa că nu are niciun element la acest rang.',
      en: 'The sequence is empty, so it has no element at that rank.',
      fr: 'La séquence est vide, donc elle n’a aucun élément à ce rang.',
    },
    advice: {
      ro: 'Verifică mai întâi cu `est_vide()` și hotărăște ce se întâmplă în acest caz.',
      en: 'Test `est_vide()` first, and decide what happens in that case.',
      fr: 'Teste d’abord `est_vide()`, et décide de ce qui se passe dans ce cas.',
    },
  },
  'rank-not-whole': {
    what: {
      ro: 'Un rang este un număr întreg, dar aici este `{value}`.',
      en: 'A rank is a whole number, but here it is `{value}`.',
      fr: 'Un rang est un nombre entier, mais ici c’est `{value}`.',
    },
    advice: {
      ro: '`rang_de(x)` dă rangul unui element, iar `//` împarte fără zecimale.',
      en: '`rang_de(x)` gives the rank of an element, and `//` divides without decimals.',
      fr: '`rang_de(x)` donne le rang d’un élément, et `//` divise sans décimales.',
    },
  },
  'no-ranks': {
    what: {
      ro: 'Nu pot folosi `[…]` pe `{value}`, fiindcă nu este o secvență.',
      en: 'I cannot use `[…]` on `{value}`, because it is not a sequence.',
      fr: 'Je ne peux pas utiliser `[…]` sur `{value}`, car ce n’est pas une séquence.',
    },
    advice: {
      ro: 'Folosește o secvență. Ca să citești un obiect după rang, dă-i metoda `élément(rang)`.',
      en: 'Use a sequence. To read an object by rank, give it the method `élément(rang)`.',
      fr: 'Utilise une séquence. Pour lire un objet par rang, donne-lui la méthode `élément(rang)`.',
    },
  },
  'no-elements': {
    what: {
      ro: '`{value}` nu are elemente de parcurs.',
      en: '`{value}` has no elements to go through.',
      fr: '`{value}` n’a pas d’éléments à parcourir.',
    },
    advice: {
      ro: 'După `in` urmează o secvență, o mulțime sau un text. Ca să numeri, scrie `for i in 1 à n`.',
      en: 'After `in` comes a sequence, a set or a text. To count, write `for i in 1 à n`.',
      fr: 'Après `in` vient une séquence, un ensemble ou un texte. Pour compter, écris `for i in 1 à n`.',
    },
  },
  'bound-not-whole': {
    what: {
      ro: 'Bucla numără între două numere întregi, dar aici are `{value}`.',
      en: 'The loop counts between two whole numbers, but here it has `{value}`.',
      fr: 'La boucle compte entre deux nombres entiers, mais ici elle a `{value}`.',
    },
    advice: {
      ro: 'Numărul de elemente ale unei secvențe este `s.taille()`.',
      en: 'The number of elements in a sequence is `s.taille()`.',
      fr: 'Le nombre d’éléments d’une séquence est `s.taille()`.',
    },
  },
  'cannot-unpack': {
    what: {
      ro: 'Nu pot împărți `{value}` între {count} {count|nume|nume|de nume}.',
      en: 'I cannot share `{value}` out among {count} names.',
      fr: 'Je ne peux pas répartir `{value}` entre {count} noms.',
    },
    advice: {
      ro: 'Dă câte o valoare fiecărui nume: `a, b = 1, 2`.',
      en: 'Give each name one value: `a, b = 1, 2`.',
      fr: 'Donne une valeur à chaque nom : `a, b = 1, 2`.',
    },
  },
  condition: {
    what: {
      ro: 'O condiție este `True` sau `False`, dar aceasta este `{value}`.',
      en: 'A condition is `True` or `False`, but this one is `{value}`.',
      fr: 'Une condition vaut `True` ou `False`, mais celle-ci vaut `{value}`.',
    },
    advice: {
      ro: 'Scrie o comparație, ca `x > 0` sau `x != Aucun`. Dacă apelezi o metodă, verifică parantezele și fiecare `return` al ei.',
      en: 'Write a comparison, such as `x > 0` or `x != Aucun`. If you call a method, check its brackets and each of its `return`s.',
      fr: 'Écris une comparaison, comme `x > 0` ou `x != Aucun`. Si tu appelles une méthode, vérifie ses parenthèses et chacun de ses `return`.',
    },
  },
  arithmetic: {
    what: {
      ro: '`{operator}` lucrează cu numere, dar a primit `{value}`.',
      en: '`{operator}` works on numbers, but it was given `{value}`.',
      fr: '`{operator}` travaille sur des nombres, mais a reçu `{value}`.',
    },
    advice: {
      ro: 'Caută de unde vine această valoare.',
      en: 'Look for where that value comes from.',
      fr: 'Cherche d’où vient cette valeur.',
    },
  },
  addition: {
    what: {
      ro: 'Nu pot aduna `{left}` cu `{right}`.',
      en: 'I cannot add `{left}` and `{right}`.',
      fr: 'Je ne peux pas additionner `{left}` et `{right}`.',
    },
    advice: {
      ro: '`+` adună două numere, unește două secvențe sau lipește ceva de un text. Un singur element se adaugă cu `ajoute`.',
      en: '`+` adds two numbers, joins two sequences, or joins anything to a text. A single element is added with `ajoute`.',
      fr: '`+` additionne deux nombres, réunit deux séquences ou colle une valeur à un texte. Un seul élément s’ajoute avec `ajoute`.',
    },
  },
  comparison: {
    what: {
      ro: 'Nu pot compara `{left}` și `{right}` cu `{operator}`.',
      en: 'I cannot compare `{left}` and `{right}` with `{operator}`.',
      fr: 'Je ne peux pas comparer `{left}` et `{right}` avec `{operator}`.',
    },
    advice: {
      ro: 'Compară două numere sau două texte. Pentru obiecte, compară un atribut al lor.',
      en: 'Compare two numbers or two texts. For objects, compare one of their attributes.',
      fr: 'Compare deux nombres ou deux textes. Pour des objets, compare un de leurs attributs.',
    },
  },
  'division-by-zero': {
    what: {
      ro: 'Nu se poate împărți la 0.',
      en: 'Nothing can be divided by 0.',
      fr: 'On ne peut pas diviser par 0.',
    },
    advice: {
      ro: 'Verifică împărțitorul înainte de calcul.',
      en: 'Test the divisor before dividing.',
      fr: 'Teste le diviseur avant de diviser.',
    },
  },
  'bad-range': {
    what: {
      ro: 'Nu pot trage la sorți un număr de la `{least}` la `{most}`.',
      en: 'I cannot draw a number from `{least}` to `{most}`.',
      fr: 'Je ne peux pas tirer un nombre de `{least}` à `{most}`.',
    },
    advice: {
      ro: '`hasard` primește două numere întregi, întâi pe cel mai mic.',
      en: '`hasard` takes two whole numbers, the smaller one first.',
      fr: '`hasard` prend deux nombres entiers, le plus petit d’abord.',
    },
  },
  'bad-seed': {
    what: {
      ro: '`fixe_hasard` are nevoie de un număr întreg, dar a primit `{value}`.',
      en: '`fixe_hasard` needs a whole number, but it was given `{value}`.',
      fr: '`fixe_hasard` a besoin d’un nombre entier, mais a reçu `{value}`.',
    },
    advice: {
      ro: 'Scrie, de exemplu, `fixe_hasard(7)`. Același număr dă mereu aceleași extrageri.',
      en: 'Write `fixe_hasard(7)`, for example. The same number always gives the same draws.',
      fr: 'Écris par exemple `fixe_hasard(7)`. Le même nombre donne toujours les mêmes tirages.',
    },
  },
  'not-a-sequence': {
    what: {
      ro: '`{call}` are nevoie de o secvență, dar a primit `{value}`.',
      en: '`{call}` needs a sequence, but it was given `{value}`.',
      fr: '`{call}` a besoin d’une séquence, mais a reçu `{value}`.',
    },
    advice: {
      ro: 'Pune elementele între `[` și `]` sau dă atributul care le conține.',
      en: 'Put the elements between `[` and `]`, or give the attribute that holds them.',
      fr: 'Mets les éléments entre `[` et `]`, ou donne l’attribut qui les contient.',
    },
  },
  'nothing-to-choose': {
    what: {
      ro: '`{call}` nu are din ce să aleagă: secvența este goală.',
      en: '`{call}` has nothing to choose from: the sequence is empty.',
      fr: '`{call}` n’a rien à choisir : la séquence est vide.',
    },
    advice: {
      ro: 'Verifică mai întâi cu `est_vide()` și hotărăște ce se întâmplă în acest caz.',
      en: 'Test `est_vide()` first, and decide what happens in that case.',
      fr: 'Teste d’abord `est_vide()`, et décide de ce qui se passe dans ce cas.',
    },
  },
  'too-many-elements': {
    what: {
      ro: '`{call}` poate arăta cel mult {most} de elemente, dar a primit {size}.',
      en: '`{call}` can show at most {most} elements, but it was given {size}.',
      fr: '`{call}` peut montrer au plus {most} éléments, mais en a reçu {size}.',
    },
    advice: {
      ro: 'Dă-i o secvență mai scurtă.',
      en: 'Give it a shorter sequence.',
      fr: 'Donne-lui une séquence plus courte.',
    },
  },
  'not-a-player': {
    what: {
      ro: '`{value}` nu este numărul unui jucător.',
      en: '`{value}` is not the number of a player.',
      fr: '`{value}` n’est pas un numéro de joueur.',
    },
    advice: {
      ro: 'Scrie 1 sau 2, ori lasă argumentul deoparte.',
      en: 'Write 1 or 2, or leave that argument out.',
      fr: 'Écris 1 ou 2, ou omets cet argument.',
    },
  },
  'not-a-colour': {
    what: {
      ro: '`{value}` nu este o culoare.',
      en: '`{value}` is not a colour.',
      fr: '`{value}` n’est pas une couleur.',
    },
    advice: {
      ro: 'Alege una dintre: {colours}.',
      en: 'Choose one of: {colours}.',
      fr: 'Choisis parmi : {colours}.',
    },
  },
} as const;
