title:
  ro: Labirintul într-o matrice
  en: The maze in a matrix
  fr: Le labyrinthe dans une matrice
startFrom: schelet

checks:
  - kind: play
    title:
      ro: Zidurile sunt la locul lor
      en: The walls are in place
      fr: Les murs sont à leur place
    screen: |
      ##########
      #...#....#
      ###.#.##.#
      #...#..#.#
      #.####.#.#
      #.####.#.#
      #...#..#.#
      ###.#.##.#
      #...#....#
      ##########
  - kind: play
    title:
      ro: Victoria nu apare când apeși o tastă
      en: A key does not bring up the victory screen
      fr: Une touche n’affiche pas la victoire
    keys: x
    screen: |
      ##########
      #...#....#
      ###.#.##.#
      #...#..#.#
      #.####.#.#
      #.####.#.#
      #...#..#.#
      ###.#.##.#
      #...#....#
      ##########
    message:
      ro: Șterge apelul funcției de victorie și din funcția pentru taste.
      en: Delete the call to the victory function from the key function too.
      fr: Supprime aussi l’appel à la fonction de victoire dans la fonction des touches.
  - kind: uses
    title:
      ro: Desenul vine dintr-o matrice
      en: The picture comes from a matrix
      fr: Le dessin vient d’une matrice
    what: matrix

hints:
  - ro: 'Ai nevoie de două bucle `for`, una în alta: una pentru `linie`, alta pentru `coloana`. Amândouă merg de la 0 la 9.'
    en: 'You need two `for` loops, one inside the other: one for `linie`, one for `coloana`. Both go from 0 to 9.'
    fr: 'Il te faut deux boucles `for`, l’une dans l’autre : une pour `linie`, une pour `coloana`. Toutes deux vont de 0 à 9.'
  - ro: În bucla din interior, verifică dacă `labirint[linie][coloana] === 1`. Dacă da, aprinde un punct.
    en: In the inner loop, test whether `labirint[linie][coloana] === 1`. If so, light a point.
    fr: Dans la boucle intérieure, teste si `labirint[linie][coloana] === 1`. Si oui, allume un point.
  - ro: Matricea numără de la 0, iar ecranul de la 1. Aprinde punctul cu `Aprinde(coloana + 1, linie + 1)`.
    en: The matrix counts from 0 and the screen from 1. Light the point with `Aprinde(coloana + 1, linie + 1)`.
    fr: La matrice compte à partir de 0, l’écran à partir de 1. Allume le point avec `Aprinde(coloana + 1, linie + 1)`.
  - ro: Nu vezi labirintul? Programul principal trebuie să apeleze `DeseneazaJoc();`, dar nu și funcția de victorie.
    en: No maze? The main program must call `DeseneazaJoc();`, and must not call the victory function.
    fr: Pas de labyrinthe ? Le programme principal doit appeler `DeseneazaJoc();`, mais pas la fonction de victoire.

mistakes:
  - file: mistakes/swapped.js.diff
    message:
      ro: Liniile matricei au ajuns coloane pe ecran. În matrice scrii întâi linia. În `Aprinde` scrii întâi x, care vine din coloană.
      en: The matrix’s rows have become columns on the screen. In a matrix the row comes first. In `Aprinde`, x comes first, and x comes from the column.
      fr: Les lignes de la matrice sont devenues des colonnes à l’écran. Dans une matrice, la ligne vient en premier. Dans `Aprinde`, c’est x, qui vient de la colonne.
  - file: mistakes/from-zero.js.diff
    message:
      ro: 'Labirintul este mutat cu un punct la stânga și în jos. Matricea numără de la 0, iar ecranul de la 1: adună 1 la ambele coordonate.'
      en: 'The maze is one point too far left and down. The matrix counts from 0 and the screen from 1: add 1 to both coordinates.'
      fr: 'Le labyrinthe est décalé d’un point vers la gauche et vers le bas. La matrice compte à partir de 0, l’écran à partir de 1 : ajoute 1 aux deux coordonnées.'

words:
  todo:
    ro: Șterge ecranul, apoi aprinde fiecare zid.
    en: Clear the screen, then light each wall.
    fr: Efface l’écran, puis allume chaque mur.
