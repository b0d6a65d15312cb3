title:
  ro: Harta pe ecran
  en: The map on the screen
  fr: La carte à l’écran
map: |
  ..................
  ..##.........###..
  ..##...#.......#..
  .......#.......#..
  .......#..........
  .......#####......
  ...........#......
  ...........#...##.
  .###.......#...##.
  ...#..............
  ...#....##........
  ........##........

hints:
  - ro: Coloanele se numără de la 0, iar `x` de la 1. Cât trebuie să aduni?
    en: Columns count from 0, and `x` from 1. How much must you add?
    fr: Les colonnes se comptent à partir de 0, et `x` à partir de 1. Combien faut-il ajouter ?
  - ro: >-
      Pe o hartă cu 12 linii, linia 0 are y = 12, iar linia 11 are y = 1. Cât face de fiecare dată linia plus y?
    en: On a map of 12 rows, row 0 has y = 12, and row 11 has y = 1. What is the row plus y, each time?
    fr: >-
      Sur une carte de 12 lignes, la ligne 0 a y = 12, et la ligne 11 a y = 1. Que vaut chaque fois la ligne
      plus y ?
  - ro: >-
      `x` este `casuta[1] + 1`, iar `y` este `harta.length - casuta[0]`. Apoi apelează `Aprinde(x, y, culoare)`.
    en: >-
      `x` is `casuta[1] + 1`, and `y` is `harta.length - casuta[0]`. Then call `Aprinde(x, y, culoare)`.
    fr: >-
      `x` vaut `casuta[1] + 1`, et `y` vaut `harta.length - casuta[0]`. Appelle ensuite `Aprinde(x, y, culoare)`.

checks:
  - kind: play
    title:
      ro: Zidurile sunt la locul lor, iar căsuța verde în stânga sus
      en: The walls are in place, with the green tile at the top left
      fr: Les murs sont à leur place, et la case verte en haut à gauche
    screen: |
      V.................
      ..##.........###..
      ..##...#.......#..
      .......#.......#..
      .......#..........
      .......#####......
      ...........#......
      ...........#...##.
      .###.......#...##.
      ...#..............
      ...#....##........
      ........##........
  - kind: play
    title:
      ro: Merge și pe o hartă de altă mărime
      en: It works on a map of another size too
      fr: Cela marche aussi sur une carte d’une autre taille
    map: |
      ..###
      ....#
      .#...
      .#...
      .##..
      .....
      #...#
    screen: |
      V.###
      ....#
      .#...
      .#...
      .##..
      .....
      #...#

mistakes:
  - file: mistakes/upside-down.js.diff
    message:
      ro: >-
        Harta este cu susul în jos. Linia 0 trebuie să primească cel mai mare `y`: scade linia din numărul de
        linii.
      en: >-
        The map is upside down. Row 0 must get the largest `y`: take the row away from the number of rows.
      fr: >-
        La carte est à l’envers. La ligne 0 doit recevoir le plus grand `y` : retire la ligne du nombre de
        lignes.
  - file: mistakes/fixed-height.js.diff
    message:
      ro: Nu toate hărțile au 12 linii. Scrie `harta.length` în loc de 12.
      en: Not every map has 12 rows. Write `harta.length` in place of 12.
      fr: Toutes les cartes n’ont pas 12 lignes. Écris `harta.length` à la place de 12.
  - file: mistakes/like-the-maze.js.diff
    message:
      ro: Labirintul avea 10 linii, dar harta aceasta are mai multe. Scrie `harta.length` în loc de 10.
      en: The maze had 10 rows, but this map has more. Write `harta.length` in place of 10.
      fr: >-
        Le labyrinthe avait 10 lignes, mais cette carte en a plus. Écris `harta.length` à la place de 10.

words:
  coloreaza:
    ro: Aprinde punctul căsuței [linie, coloana].
    en: Lights the point of the tile [row, column].
    fr: Allume le point de la case [ligne, colonne].
  deFacutHarta:
    ro: Află x și y, apoi aprinde punctul.
    en: Work out x and y, then light the point.
    fr: Calcule x et y, puis allume le point.
