title:
  ro: Pune o piesă
  en: Placing a piece
  fr: Poser un pion
startFrom: miscare
goal: psdpwdps

hints:
  - ro: Șterge întâi cele trei linii cu piese de probă din programul principal.
    en: First delete the three lines with test pieces from the main program.
    fr: Supprime d’abord les trois lignes des pions d’essai dans le programme principal.
  - ro: În funcția pentru taste, adaugă un `if` pentru `'p'`, înainte de desenare.
    en: In the key function, add an `if` for `'p'`, before the drawing.
    fr: Dans la fonction des touches, ajoute un `if` pour `'p'`, avant le dessin.
  - ro: În acel `if`, apelează `PunePiesa(cursorL, cursorC)`. Linia este prima.
    en: In that `if`, call `PunePiesa(cursorL, cursorC)`. The row comes first.
    fr: Dans ce `if`, appelle `PunePiesa(cursorL, cursorC)`. La ligne vient en premier.

checks:
  - kind: play
    title:
      ro: Tabla este goală la început
      en: The board starts empty
      fr: Le plateau est vide au début
    message:
      ro: La început se văd doar grila și cursorul. Programul nu mai are nevoie de piesele de probă.
      en: At the start, only the grid and the cursor show. The program no longer needs the test pieces.
      fr: >-
        Au début, on ne voit que la grille et le curseur. Le programme n’a plus besoin des pions d’essai.
    screen: |
      ++++++++++
      +R.+..+..+
      +..+..+..+
      ++++++++++
      +..+..+..+
      +..+..+..+
      ++++++++++
      +..+..+..+
      +..+..+..+
      ++++++++++
  - kind: same
    title:
      ro: P pune un X în orice căsuță
      en: P puts an X in any cell
      fr: P pose une croix dans n’importe quelle case
    keys:
      - pd
      - dpd
      - ddpa
      - spd
      - sdpd
      - sddpa
      - sspd
      - ssdpd
      - ssddpa
  - kind: same
    title:
      ro: Piesele rămân pe tablă
      en: Pieces stay on the board
      fr: Les pions restent sur le plateau
    keys:
      - pdpsdpspa
      - ppdap
      - spsdpwwdpxq
      - wadddpsssp

mistakes:
  - file: mistakes/on-every-key.js.diff
    message:
      ro: O piesă apare și fără P. Apelul care pune piesa trebuie să stea doar în `if (tasta === 'p')`.
      en: A piece appears without P. The call that places it belongs only inside `if (tasta === 'p')`.
      fr: >-
        Un pion apparaît sans appui sur P. L’appel qui le pose doit se trouver uniquement dans `if (tasta
        === 'p')`.
  - file: mistakes/skeleton-call.js.diff
    message:
      ro: >-
        O piesă apare în stânga sus fără să apeși P. Pune piesa doar în `if (tasta === 'p')`, cu
        `PunePiesa(cursorL, cursorC)`.
      en: >-
        A piece appears at the top left without a press of P. Place it only inside `if (tasta === 'p')`,
        with `PunePiesa(cursorL, cursorC)`.
      fr: >-
        Un pion apparaît en haut à gauche sans appui sur P. Ne le pose que dans `if (tasta === 'p')`, avec
        `PunePiesa(cursorL, cursorC)`.
  - file: mistakes/column-first.js.diff
    message:
      ro: >-
        Piesa apare în altă căsuță: linia și coloana sunt inversate. În matrice, linia este prima:
        `tabla[l][c]`.
      en: >-
        The piece appears in another cell: row and column are swapped. In the matrix the row comes first:
        `tabla[l][c]`.
      fr: >-
        Le pion apparaît dans une autre case : ligne et colonne sont inversées. Dans la matrice, la ligne
        vient en premier : `tabla[l][c]`.
  - file: mistakes/drawn-too-soon.js.diff
    message:
      ro: >-
        Piesa nu apare când apeși P. La tasta `'p'`, scrie întâi piesa în matrice și abia apoi desenează
        jocul.
      en: >-
        The piece does not appear when you press P. On the key `'p'`, write the piece in the matrix first,
        and only then draw the game.
      fr: >-
        Le pion n’apparaît pas quand tu appuies sur P. Pour la touche `'p'`, écris d’abord le pion dans la
        matrice, puis dessine le jeu.

words:
  scrie:
    ro: Scrie piesa în matrice.
    en: Write the piece in the matrix.
    fr: Écris le pion dans la matrice.
  deFacut:
    ro: La tasta P, pune o piesă.
    en: On the P key, place a piece.
    fr: Avec la touche P, pose un pion.
