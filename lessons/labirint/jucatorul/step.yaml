title:
  ro: Jucătorul
  en: The player
  fr: Le joueur
startFrom: iesirea

checks:
  - kind: play
    title:
      ro: Jucătorul roșu este la locul de pornire
      en: The red player is at the starting place
      fr: Le joueur rouge est sur la case de départ
    screen: |
      ##########
      #.....##V#
      ###.#.##.#
      #...#..#.#
      #.####.#.#
      #.####.#.#
      #...#..#.#
      ###.#.##.#
      #.R.#....#
      ##########
  - kind: uses
    title:
      ro: Labirintul vine tot din matrice
      en: The maze still comes from the matrix
      fr: Le labyrinthe vient toujours de la matrice
    what: matrix

hints:
  - ro: Desenează întâi jucătorul, oriunde ar fi. Ajunge un singur `Aprinde`, după cele două bucle.
    en: First draw the player, wherever that is. One `Aprinde` is enough, after the two loops.
    fr: Dessine d’abord le joueur, où qu’il soit. Un seul `Aprinde` suffit, après les deux boucles.
  - ro: Ultima instrucțiune din `DeseneazaJoc` este `Aprinde(jucatorX, jucatorY, ROSU);`.
    en: The last statement in `DeseneazaJoc` is `Aprinde(jucatorX, jucatorY, ROSU);`.
    fr: La dernière instruction de `DeseneazaJoc` est `Aprinde(jucatorX, jucatorY, ROSU);`.
  - ro: 'Folosește aceleași calcule ca pentru ziduri: x este `2 + 1`, iar y este `10 - 8`. Scrie rezultatele acolo unde declari variabilele.'
    en: 'Use the same calculations as for the walls: x is `2 + 1` and y is `10 - 8`. Write the results where you declare the variables.'
    fr: 'Reprends les calculs des murs : x vaut `2 + 1` et y vaut `10 - 8`. Écris les résultats là où tu déclares les variables.'

mistakes:
  - file: mistakes/row-as-y.js.diff
    message:
      ro: Jucătorul este la x = 2, y = 8. Acestea sunt coloana și linia din matrice. Transformă-le în coordonate de ecran, ca la ziduri.
      en: The player is at x = 2, y = 8. Those are the column and row in the matrix. Turn them into screen coordinates, as you did for the walls.
      fr: Le joueur est à x = 2, y = 8. Ce sont la colonne et la ligne de la matrice. Convertis-les en coordonnées d’écran, comme pour les murs.
  - file: mistakes/swapped.js.diff
    message:
      ro: 'Jucătorul este la x = 2, y = 3: coordonatele sunt inversate. x vine din coloană și se scrie primul în `Aprinde`.'
      en: 'The player is at x = 2, y = 3: the coordinates are swapped. x comes from the column, and goes first in `Aprinde`.'
      fr: 'Le joueur est à x = 2, y = 3 : les coordonnées sont inversées. x vient de la colonne et se place en premier dans `Aprinde`.'

words:
  todo:
    ro: Desenează jucătorul aici.
    en: Draw the player here.
    fr: Dessine le joueur ici.
