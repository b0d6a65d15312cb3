title:
  ro: Cursorul
  en: The cursor
  fr: Le curseur
startFrom: piese

hints:
  - ro: Îți trebuie un singur apel `Aprinde` în plus.
    en: You need just one more `Aprinde` call.
    fr: Il te faut un seul `Aprinde` de plus.
  - ro: În calculul pentru piese, pune `cursorC` în loc de `c` și `cursorL` în loc de `l`.
    en: In the calculation for pieces, put `cursorC` in place of `c`, and `cursorL` in place of `l`.
    fr: Dans le calcul des pions, remplace `c` par `cursorC` et `l` par `cursorL`.
  - ro: >-
      `x` este `2 + 3 * cursorC`, iar `y` este `9 - 3 * cursorL`. Aprinde punctul după buclele care
      desenează piesele.
    en: >-
      `x` is `2 + 3 * cursorC`, and `y` is `9 - 3 * cursorL`. Light the point after the loops that draw
      the pieces.
    fr: >-
      `x` vaut `2 + 3 * cursorC`, et `y` vaut `9 - 3 * cursorL`. Allume le point après les boucles qui
      dessinent les pions.

checks:
  - kind: play
    title:
      ro: Cursorul se vede peste prima piesă
      en: The cursor shows over the first piece
      fr: Le curseur se voit sur le premier pion
    message:
      ro: Cursorul este la `x` = 2, `y` = 9. Desenează-l la urmă, altfel îl acoperă piesele.
      en: The cursor is at `x` = 2, `y` = 9. Draw it last, or the pieces will cover it.
      fr: Le curseur est en `x` = 2, `y` = 9. Dessine-le en dernier, sinon les pions le recouvrent.
    screen: |
      ++++++++++
      +RA+..+..+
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
  - file: mistakes/on-the-grid.js.diff
    message:
      ro: Cursorul este în colțul ecranului, pe grilă. Prima căsuță începe după bare, la `x` = 2, `y` = 9.
      en: >-
        The cursor is in the corner of the screen, on the grid. The first cell begins inside the bars, at
        `x` = 2, `y` = 9.
      fr: >-
        Le curseur est dans le coin de l’écran, sur la grille. La première case commence après les barres,
        en `x` = 2, `y` = 9.
  - file: mistakes/starts-at-one.js.diff
    message:
      ro: >-
        Cursorul este în mijloc. Liniile și coloanele se numără de la 0, deci căsuța din stânga sus are
        linia 0 și coloana 0.
      en: >-
        The cursor is in the middle. Rows and columns count from 0, so the top left cell is row 0, column
        0.
      fr: >-
        Le curseur est au centre. Lignes et colonnes se comptent depuis 0 : la case en haut à gauche est
        ligne 0, colonne 0.

words:
  deFacut:
    ro: Desenează aici cursorul.
    en: Draw the cursor here.
    fr: Dessine ici le curseur.
