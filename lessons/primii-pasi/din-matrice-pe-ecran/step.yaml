kind: question

title:
  ro: Din matrice pe ecran
  en: From the matrix to the screen
  fr: De la matrice à l’écran

practice: true
helpsWith: [matrice]

hints:
  - ro: În `desen[2][6]`, 2 este linia și 6 este coloana. Amândouă se numără de la 0.
    en: In `desen[2][6]`, 2 is the row and 6 is the column. Both count from 0.
    fr: Dans `desen[2][6]`, 2 est la ligne et 6 la colonne. Toutes deux se comptent à partir de 0.
  - ro: Pornește din punctul (1, 10). Coboară 2 puncte, apoi mergi 6 spre dreapta.
    en: Start at the point (1, 10). Go 2 points down, then 6 to the right.
    fr: Pars du point (1, 10). Descends de 2 points, puis avance de 6 vers la droite.

choices:
  - text: (3, 4)
    explanation:
      ro: În matrice, primul indice este linia, iar al doilea este coloana.
      en: In a matrix, the first index is the row and the second is the column.
      fr: Dans une matrice, le premier indice est la ligne, le second la colonne.
  - text: (7, 8)
    right: true
    explanation:
      ro: x este coloana plus 1, iar y este 10 minus linia.
      en: x is the column plus 1, and y is 10 minus the row.
      fr: x est la colonne plus 1, et y est 10 moins la ligne.
  - text: (7, 3)
    explanation:
      ro: Linia 0 este sus, la y = 10. Coboară două linii de acolo.
      en: Row 0 is at the top, at y = 10. Go down two rows from there.
      fr: La ligne 0 est en haut, à y = 10. Descends de deux à partir de là.
  - text: (6, 8)
    explanation:
      ro: Coloana 0 ajunge la x = 1. Unde ajunge atunci coloana 6?
      en: Column 0 lands at x = 1. So where does column 6 land?
      fr: La colonne 0 arrive à x = 1. Où arrive donc la colonne 6 ?
