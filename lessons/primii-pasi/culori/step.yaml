title:
  ro: Culori
  en: Colours
  fr: Les couleurs

words:
  stem:
    ro: Tulpina și frunza
    en: The stem and the leaf
    fr: La tige et la feuille
  petals:
    ro: Petalele
    en: The petals
    fr: Les pétales
  middle:
    ro: Mijlocul
    en: The middle
    fr: Le centre

pointByPoint: true

hints:
  - ro: Uită-te la liniile tulpinii. Ce au în plus față de celelalte?
    en: Look at the lines for the stem. What do they have that the others lack?
    fr: Regarde les lignes de la tige. Qu’ont-elles de plus que les autres ?
  - ro: 'După al doilea număr, pune o virgulă și culoarea: `ROSU` sau `GALBEN`.'
    en: 'After the second number, add a comma and the colour: `ROSU` or `GALBEN`.'
    fr: 'Après le deuxième nombre, ajoute une virgule et la couleur : `ROSU` ou `GALBEN`.'
  - ro: Prima petală devine `Aprinde(4, 7, ROSU);`.
    en: The first petal becomes `Aprinde(4, 7, ROSU);`.
    fr: Le premier pétale devient `Aprinde(4, 7, ROSU);`.

checks:
  - kind: play
    title:
      ro: Petale roșii, mijloc galben, tulpină verde
      en: Red petals, a yellow middle, a green stem
      fr: Pétales rouges, centre jaune, tige verte
    screen: |
      ..........
      ..........
      ....R.....
      ...RGR....
      ....R.....
      ....V.....
      ....VV....
      ....V.....
      ..........
      ..........

mistakes:
  - file: mistakes/one-petal.js.diff
    message:
      ro: 'Doar o petală este roșie. Culoarea nu trece la linia următoare: scrie-o în fiecare `Aprinde`.'
      en: 'Only one petal is red. A colour does not carry on to the next line: write it in each `Aprinde`.'
      fr: 'Un seul pétale est rouge. La couleur ne passe pas à la ligne suivante : écris-la dans chaque `Aprinde`.'
  - file: mistakes/black-middle.js.diff
    message:
      ro: Petalele sunt bune, dar mijlocul este negru. Ultima linie care aprinde punctul (5, 7) trebuie să aibă culoarea `GALBEN`.
      en: The petals are right, but the middle is black. The last line that lights the point (5, 7) needs the colour `GALBEN`.
      fr: Les pétales sont justes, mais le centre est noir. La dernière ligne qui allume le point (5, 7) doit avoir la couleur `GALBEN`.
  - file: mistakes/text.js.diff
    message:
      ro: Fiecare punct al florii are nevoie de un `Aprinde`, cu culoarea la sfârșit.
      en: Each point of the flower needs one `Aprinde`, with the colour last.
      fr: Chaque point de la fleur demande un `Aprinde`, avec la couleur en dernier.
