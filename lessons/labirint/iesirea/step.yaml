title:
  ro: Ieșirea este sus
  en: The exit is at the top
  fr: La sortie est en haut
startFrom: matricea

checks:
  - kind: play
    title:
      ro: Zidurile sunt ca în matrice, cu ieșirea verde sus
      en: The walls match the matrix, with the green exit at the top
      fr: Les murs suivent la matrice, avec la sortie verte en haut
    screen: |
      ##########
      #.....##V#
      ###.#.##.#
      #...#..#.#
      #.####.#.#
      #.####.#.#
      #...#..#.#
      ###.#.##.#
      #...#....#
      ##########
  - kind: uses
    title:
      ro: Desenul vine dintr-o matrice
      en: The picture comes from a matrix
      fr: Le dessin vient d’une matrice
    what: matrix

hints:
  - ro: Începe cu ieșirea. Lângă testul pentru `1`, adaugă unul pentru `2`, care aprinde punctul cu `VERDE`.
    en: Start with the exit. Next to the test for `1`, add one for `2` that lights the point in `VERDE`.
    fr: Commence par la sortie. À côté du test pour `1`, ajoutes-en un pour `2`, qui allume le point en `VERDE`.
  - ro: 'Privește perechile: 0 și 10, 1 și 9, 9 și 1. Cât dă fiecare pereche adunată?'
    en: 'Look at the pairs: 0 and 10, 1 and 9, 9 and 1. What does each pair add up to?'
    fr: 'Regarde les paires : 0 et 10, 1 et 9, 9 et 1. Quelle est la somme de chaque paire ?'
  - ro: Suma este mereu 10. Scrie `10 - linie` în loc de `linie + 1`, și pentru ziduri, și pentru ieșire.
    en: The sum is always 10. Write `10 - linie` in place of `linie + 1`, for both the walls and the exit.
    fr: La somme vaut toujours 10. Écris `10 - linie` à la place de `linie + 1`, pour les murs comme pour la sortie.

mistakes:
  - file: mistakes/upside-down.js.diff
    message:
      ro: 'Labirintul este răsturnat: ieșirea a ajuns jos. A doua linie a matricei trebuie să apară la y = 9. Când linia crește, y scade.'
      en: 'The maze is upside down: the exit is at the bottom. The second row of the matrix must appear at y = 9. As the row number grows, y shrinks.'
      fr: 'Le labyrinthe est à l’envers : la sortie est en bas. La deuxième ligne de la matrice doit apparaître à y = 9. Quand la ligne augmente, y diminue.'
  - file: mistakes/one-too-low.js.diff
    message:
      ro: 'Labirintul nu mai este răsturnat, dar este cu un punct prea jos. Încearcă formula pentru linia 0: trebuie să dea 10.'
      en: 'The maze is the right way up, but one point too low. Try your formula on row 0: it must give 10.'
      fr: 'Le labyrinthe est à l’endroit, mais un point trop bas. Essaie ta formule avec la ligne 0 : elle doit donner 10.'

words:
  todo:
    ro: Corectează y și desenează și ieșirea.
    en: Correct y, and draw the exit too.
    fr: Corrige y et dessine aussi la sortie.
