title:
  ro: Harta jocului
  en: The map of the game
  fr: La carte du jeu

hints:
  - ro: Linia de sus are un X, o căsuță liberă și un 0. Se scrie `[1, 0, 2]`.
    en: The top row has an X, a free cell and a 0. It is written `[1, 0, 2]`.
    fr: La ligne du haut contient une croix, une case libre et un rond. Elle s’écrit `[1, 0, 2]`.
  - ro: 'Numărul din căsuță este `tabla[l][c]`: întâi linia, apoi coloana.'
    en: 'The number in the cell is `tabla[l][c]`: the row first, then the column.'
    fr: 'Le nombre de la case est `tabla[l][c]` : d’abord la ligne, puis la colonne.'
  - ro: Culoarea căsuței este `CULORI[tabla[l][c]]`.
    en: The colour of the cell is `CULORI[tabla[l][c]]`.
    fr: La couleur de la case est `CULORI[tabla[l][c]]`.

checks:
  - kind: play
    title:
      ro: Cele șase piese sunt la locul lor
      en: The six pieces are in place
      fr: Les six pions sont à leur place
    screen: |
      ++++++++++
      +AA+..+VV+
      +AA+..+VV+
      ++++++++++
      +..+AA+..+
      +..+AA+..+
      ++++++++++
      +VV+VV+AA+
      +VV+VV+AA+
      ++++++++++
  - kind: same
    title:
      ro: Altă hartă dă alt desen
      en: Another map gives another picture
      fr: Une autre carte donne un autre dessin
    with: { tabla: [[2, 1, 0], [1, 2, 2], [0, 1, 0]] }
  - kind: same
    title:
      ro: Desenul urmează și o hartă plină
      en: The picture follows a full map too
      fr: Le dessin suit aussi une carte pleine
    with: { tabla: [[1, 2, 1], [2, 1, 1], [1, 2, 2]] }

mistakes:
  - file: mistakes/swapped.js.diff
    message:
      ro: Liniile au devenit coloane. În `tabla[l][c]`, linia se scrie prima.
      en: The rows have become columns. In `tabla[l][c]`, the row comes first.
      fr: Les lignes sont devenues des colonnes. Dans `tabla[l][c]`, la ligne vient en premier.

words:
  deFacut:
    ro: Alege culoarea după hartă.
    en: Take the colour from the map.
    fr: Choisis la couleur d’après la carte.
