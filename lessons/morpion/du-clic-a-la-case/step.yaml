title:
  ro: De la clic la căsuță
  en: From a click to a cell
  fr: Du clic à la case
startFrom: sur-la-grille
goal: <3,9><5,5><7,4><9,2>

hints:
  - ro: Pentru `y` egal cu 9, 6 și 3, linia este 0, 1 și 2. Cât face `9 - y` de fiecare dată?
    en: When `y` is 9, 6 and 3, the row is 0, 1 and 2. What is `9 - y` each time?
    fr: Quand `y` vaut 9, 6 et 3, la ligne est 0, 1 et 2. Que vaut `9 - y` à chaque fois ?
  - ro: Linia este `Math.floor((9 - y) / 3)`.
    en: The row is `Math.floor((9 - y) / 3)`.
    fr: La ligne est `Math.floor((9 - y) / 3)`.
  - ro: În loc să aprinzi punctul roșu, scrie `tabla[l][c] = 1;` și apelează `Deseneaza()`.
    en: Instead of lighting the red point, write `tabla[l][c] = 1;` and call `Deseneaza()`.
    fr: Au lieu d’allumer le point rouge, écris `tabla[l][c] = 1;` et appelle `Deseneaza()`.

checks:
  - kind: same
    title:
      ro: Un X în fiecare căsuță apăsată
      en: An X in each clicked cell
      fr: Une croix dans chaque case cliquée
    keys:
      - <5,9><2,6><8,3><5,9>
  - kind: same
    title:
      ro: Toate cele 100 de puncte
      en: All 100 points
      fr: Les 100 points
    generator: each-point.js

mistakes:
  - file: mistakes/upside-down.js.diff
    message:
      ro: >-
        Ai apăsat sus, iar piesa a apărut jos. `y` crește în sus, dar liniile hărții se numără de sus în
        jos. Pornește de la `9 - y`.
      en: >-
        The click was at the top, but the piece showed at the bottom. `y` grows upwards, but the rows of
        the map count downwards. Start from `9 - y`.
      fr: >-
        Le clic était en haut, mais le pion est apparu en bas. `y` augmente vers le haut, alors que les
        lignes de la carte se comptent vers le bas. Pars de `9 - y`.
  - file: mistakes/swapped.js.diff
    message:
      ro: 'Linia și coloana sunt inversate. Linia vine din `y` și se scrie prima: `tabla[l][c]`.'
      en: 'The row and the column are swapped. The row comes from `y`, and is written first: `tabla[l][c]`.'
      fr: >-
        La ligne et la colonne sont inversées. La ligne vient de `y` et s’écrit en premier :
        `tabla[l][c]`.

words:
  deFacut:
    ro: În locul punctului roșu, pune un X în căsuța apăsată.
    en: Instead of the red point, put an X in the clicked cell.
    fr: À la place du point rouge, pose une croix dans la case cliquée.
