title:
  ro: Cel mai mare din trei
  en: The largest of three
  fr: Le plus grand des trois

practice: true

words:
  here:
    ro: Scrie aici
    en: Write here
    fr: Écris ici

hints:
  - ro: Ține într-o variabilă cel mai mare număr văzut până acum.
    en: Keep the largest number so far in a variable.
    fr: Garde dans une variable le plus grand nombre vu jusqu’ici.
  - ro: Pornește cu `let maxim = a;`. Dacă `b` este mai mare, îi ia locul.
    en: Start with `let maxim = a;`. If `b` is larger, it takes its place.
    fr: Commence par `let maxim = a;`. Si `b` est plus grand, il prend sa place.
  - ro: Compară-l apoi pe `c` cu `maxim`, într-un `if` separat.
    en: Then compare `c` with `maxim`, in an `if` of its own.
    fr: Compare ensuite `c` à `maxim`, dans un `if` à part.

checks:
  - kind: play
    title:
      ro: Pentru 4, 9, 2
      en: For 4, 9, 2
      fr: Pour 4, 9, 2
    lines: ['4', '9', '2']
    console: ['9']
  - kind: play
    title:
      ro: Pentru 1, 5, 8
      en: For 1, 5, 8
      fr: Pour 1, 5, 8
    lines: ['1', '5', '8']
    console: ['8']
  - kind: play
    title:
      ro: Pentru 6, 4, 3
      en: For 6, 4, 3
      fr: Pour 6, 4, 3
    lines: ['6', '4', '3']
    console: ['6']
  - kind: play
    title:
      ro: Pentru 7, 7, 3
      en: For 7, 7, 3
      fr: Pour 7, 7, 3
    lines: ['7', '7', '3']
    console: ['7']
  - kind: play
    title:
      ro: Primul este cel mai mare
      en: The first is the largest
      fr: Le premier est le plus grand
    hidden: true
    lines: ['61', '12', '40']
    console: ['61']
  - kind: play
    title:
      ro: Numere negative
      en: Negative numbers
      fr: Des nombres négatifs
    hidden: true
    lines: ['-8', '-3', '-5']
    console: ['-3']
  - kind: play
    title:
      ro: Ultimul este cel mai mare
      en: The last is the largest
      fr: Le dernier est le plus grand
    hidden: true
    lines: ['30', '14', '52']
    console: ['52']

mistakes:
  - file: mistakes/strict.js
    message:
      ro: Când primele două sunt egale, niciunul nu este mai mare decât celălalt. Ce scrie atunci programul tău?
      en: When the first two are equal, neither is greater than the other. What does your program write then?
      fr: Quand les deux premiers sont égaux, aucun n’est plus grand que l’autre. Qu’écrit alors ton programme ?
  - file: mistakes/from-zero.js.diff
    message:
      ro: Dacă toate numerele sunt negative, 0 nu este printre ele. Pornește de la primul număr.
      en: If all the numbers are negative, 0 is not one of them. Start from the first number.
      fr: Si tous les nombres sont négatifs, 0 n’en fait pas partie. Pars du premier nombre.
