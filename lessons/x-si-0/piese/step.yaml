title:
  ro: Piesele
  en: The pieces
  fr: Les pions
startFrom: grila

hints:
  - ro: >-
      Scrie întâi o funcție pentru o singură căsuță: `DeseneazaCasuta(l, c)`. Cele patru apeluri `Aprinde`
      sunt ca la pasul trecut.
    en: >-
      First write a function for a single cell: `DeseneazaCasuta(l, c)` (draw the cell). Its four
      `Aprinde` calls are as in the last step.
    fr: >-
      Écris d’abord une fonction pour une seule case : `DeseneazaCasuta(l, c)` (dessine la case). Ses
      quatre `Aprinde` sont ceux de l’étape précédente.
  - ro: Pornește cu `let culoare = ALB;`. Schimbă culoarea dacă `tabla[l][c]` este 1 sau 2.
    en: Start with `let culoare = ALB;` (`culoare` means colour). Change it if `tabla[l][c]` is 1 or 2.
    fr: >-
      Commence par `let culoare = ALB;` (`culoare` veut dire couleur). Change-la si `tabla[l][c]` vaut 1
      ou 2.
  - ro: 'Apelează funcția din două bucle, una în alta: `l` de la 0 la 2 și `c` de la 0 la 2.'
    en: 'Call the function from two loops, one inside the other: `l` from 0 to 2, and `c` from 0 to 2.'
    fr: 'Appelle la fonction dans deux boucles, l’une dans l’autre : `l` de 0 à 2, et `c` de 0 à 2.'

checks:
  - kind: play
    title:
      ro: Cele trei piese sunt la locul lor
      en: The three pieces are in place
      fr: Les trois pions sont à leur place
    screen: |
      ++++++++++
      +AA+..+..+
      +AA+..+..+
      ++++++++++
      +..+..+VV+
      +..+..+VV+
      ++++++++++
      +..+AA+..+
      +..+AA+..+
      ++++++++++
  - kind: uses
    title:
      ro: Piesele sunt citite din matrice
      en: The pieces are read from the matrix
      fr: Les pions sont lus dans la matrice
    what: matrix

mistakes:
  - file: mistakes/row-for-column.js.diff
    message:
      ro: >-
        Două piese și-au schimbat locurile, ca atunci când linia și coloana sunt inversate. În
        `tabla[l][c]`, linia este prima. `x` vine din coloană, iar `y` din linie.
      en: >-
        Two pieces have changed places, as when row and column are swapped. In `tabla[l][c]` the row comes
        first. `x` comes from the column, and `y` from the row.
      fr: >-
        Deux pions ont échangé leur place, comme quand on inverse ligne et colonne. Dans `tabla[l][c]`, la
        ligne vient en premier. `x` dépend de la colonne, et `y` de la ligne.
  - file: mistakes/upside-down.js.diff
    message:
      ro: 'Tabla este răsturnată. Linia 0 trebuie să fie sus, deci `y` scade când `l` crește: `9 - 3 * l`.'
      en: 'The board is upside down. Row 0 belongs at the top, so `y` falls as `l` grows: `9 - 3 * l`.'
      fr: >-
        Le plateau est à l’envers. La ligne 0 doit être en haut : `y` diminue donc quand `l` augmente,
        avec `9 - 3 * l`.

words:
  deFacut:
    ro: Desenează aici fiecare căsuță din matrice.
    en: Draw each cell of the matrix here.
    fr: Dessine ici chaque case de la matrice.
  puneProba:
    ro: Pune aici cele trei piese de probă.
    en: Put the three test pieces here.
    fr: Place ici les trois pions d’essai.
