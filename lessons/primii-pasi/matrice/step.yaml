title:
  ro: De la matrice la ecran
  en: From matrix to screen
  fr: De la matrice à l’écran

words:
  legend:
    ro: 0 = stins, 1 = galben, 2 = albastru
    en: 0 = off, 1 = yellow, 2 = blue
    fr: 0 = éteint, 1 = jaune, 2 = bleu
  draw:
    ro: Desenează aici valoarea desen[linie][coloana]
    en: Draw the value desen[linie][coloana] here
    fr: Dessine ici la valeur desen[linie][coloana]

pointByPoint: true

hints:
  - ro: Coloana 0 devine x = 1, iar coloana 9 devine x = 10. Ce calcul face asta?
    en: Column 0 becomes x = 1, and column 9 becomes x = 10. Which calculation does that?
    fr: La colonne 0 devient x = 1, et la colonne 9 devient x = 10. Quel calcul fait cela ?
  - ro: Linia 0 devine y = 10, iar linia 1 devine y = 9. Scade linia din 10.
    en: Row 0 becomes y = 10, and row 1 becomes y = 9. Take the row away from 10.
    fr: La ligne 0 devient y = 10, et la ligne 1 devient y = 9. Soustrais la ligne de 10.
  - ro: |-
      Pune asta în bucla din interior, apoi adaugă cazul valorii 2:

      ```js part
      const x = coloana + 1;
      const y = 10 - linie;
      if (desen[linie][coloana] === 1) {
        Aprinde(x, y, GALBEN);
      }
      ```
    en: |-
      Put this in the inner loop, then add the case for the value 2:

      ```js part
      const x = coloana + 1;
      const y = 10 - linie;
      if (desen[linie][coloana] === 1) {
        Aprinde(x, y, GALBEN);
      }
      ```
    fr: |-
      Mets ceci dans la boucle intérieure, puis ajoute le cas de la valeur 2 :

      ```js part
      const x = coloana + 1;
      const y = 10 - linie;
      if (desen[linie][coloana] === 1) {
        Aprinde(x, y, GALBEN);
      }
      ```

checks:
  - kind: play
    title:
      ro: Pe ecran apare o rață pe apă
      en: The screen shows a duck on the water
      fr: L’écran montre un canard sur l’eau
    with:
      desen:
        - [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
        - [0, 0, 0, 0, 0, 1, 1, 0, 0, 0]
        - [0, 0, 0, 0, 1, 1, 1, 1, 0, 0]
        - [0, 0, 0, 0, 1, 1, 1, 1, 1, 0]
        - [0, 1, 0, 0, 0, 1, 1, 0, 0, 0]
        - [0, 1, 1, 1, 1, 1, 1, 1, 0, 0]
        - [0, 1, 1, 1, 1, 1, 1, 1, 0, 0]
        - [0, 0, 1, 1, 1, 1, 1, 0, 0, 0]
        - [2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
        - [2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
    screen: |
      ..........
      .....GG...
      ....GGGG..
      ....GGGGG.
      .G...GG...
      .GGGGGGG..
      .GGGGGGG..
      ..GGGGG...
      AAAAAAAAAA
      AAAAAAAAAA
  - kind: same
    title:
      ro: Altă matrice dă alt desen
      en: Another matrix gives another picture
      fr: Une autre matrice donne un autre dessin
    with:
      desen:
        - [1, 0, 0, 0, 0, 0, 0, 0, 0, 2]
        - [0, 1, 0, 0, 0, 0, 0, 0, 2, 2]
        - [0, 0, 1, 0, 0, 0, 0, 0, 0, 0]
        - [0, 0, 0, 1, 1, 1, 0, 0, 0, 0]
        - [0, 0, 0, 1, 2, 1, 0, 0, 0, 0]
        - [0, 0, 0, 1, 1, 1, 0, 0, 0, 0]
        - [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
        - [2, 0, 0, 0, 0, 0, 0, 1, 0, 0]
        - [2, 2, 0, 0, 0, 0, 0, 0, 1, 0]
        - [1, 2, 2, 0, 0, 0, 0, 0, 0, 1]

mistakes:
  - file: mistakes/upside-down.js.diff
    message:
      ro: Desenul este răsturnat. Linia 0 este sus, la y = 10. Când linia crește, y trebuie să scadă.
      en: The picture is upside down. Row 0 is at the top, at y = 10. As the row grows, y must shrink.
      fr: Le dessin est à l’envers. La ligne 0 est en haut, à y = 10. Quand la ligne augmente, y doit diminuer.
  - file: mistakes/row-as-x.js.diff
    message:
      ro: Desenul este întors pe o parte. x se calculează din coloană, iar y din linie.
      en: The picture is on its side. x comes from the column, and y comes from the row.
      fr: Le dessin est couché sur le côté. x se calcule avec la colonne, et y avec la ligne.
  - file: mistakes/one-to-the-left.js.diff
    message:
      ro: Desenul este cu un punct prea la stânga. Coloana 0 a matricei este x = 1 pe ecran.
      en: The picture is one point too far left. Column 0 of the matrix is x = 1 on the screen.
      fr: Le dessin est un point trop à gauche. La colonne 0 de la matrice est x = 1 à l’écran.
