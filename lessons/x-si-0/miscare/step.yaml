title:
  ro: Cursorul se mișcă
  en: Moving the cursor
  fr: Déplacer le curseur
startFrom: cursor
goal: ddssawaw

hints:
  - ro: Fă întâi să meargă tasta D. Apoi scrie câte un `if` pentru celelalte trei.
    en: Get D working first. Then write an `if` for each of the other three keys.
    fr: Fais d’abord marcher la touche D. Écris ensuite un `if` pour chacune des trois autres.
  - ro: Linia 0 este sus. Deci W scade `cursorL`, iar S îl crește.
    en: Row 0 is at the top. So W takes 1 from `cursorL`, and S adds 1.
    fr: La ligne 0 est en haut. W diminue donc `cursorL`, et S l’augmente.
  - ro: >-
      Scazi 1 doar dacă valoarea este mai mare decât 0. Pentru W, condiția este `tasta === 'w' && cursorL
      > 0`.
    en: Take 1 away only if the value is above 0. For W, the condition is `tasta === 'w' && cursorL > 0`.
    fr: Ne retire 1 que si la valeur dépasse 0. Pour W, la condition est `tasta === 'w' && cursorL > 0`.

checks:
  - kind: same
    title:
      ro: Cele patru direcții
      en: The four directions
      fr: Les quatre directions
    keys:
      - da
      - sw
      - ddssaaww
  - kind: same
    title:
      ro: Cursorul se oprește la margini
      en: The cursor stops at the edges
      fr: Le curseur s’arrête aux bords
    keys:
      - wsw
      - ada
      - ddda
      - sssw
      - ddwwss
      - ssaadd
      - ssddsdwa
  - kind: same
    title:
      ro: Fiecare tastă, din fiecare căsuță
      en: Every key, from every cell
      fr: Chaque touche, depuis chaque case
    keys:
      - waswda
      - dwadswda
      - ddwadswd
      - swsaswda
      - sdwsadswda
      - sddwsadswd
      - sswsasda
      - ssdwsadsda
      - ssddwsadsd
  - kind: same
    title:
      ro: Alte taste nu fac nimic
      en: Other keys do nothing
      fr: Les autres touches ne font rien
    keys:
      - xq
      - sdezf

mistakes:
  - file: mistakes/up-for-down.js.diff
    message:
      ro: S nu coboară cursorul. Linia 0 este sus, deci S trebuie să adune 1 la linie, iar W să scadă 1.
      en: >-
        S does not take the cursor down. Row 0 is at the top, so S must add 1 to the row, and W must take
        1 away.
      fr: >-
        S ne fait pas descendre le curseur. La ligne 0 est en haut : S doit ajouter 1 à la ligne, et W
        retirer 1.
  - file: mistakes/leaves-the-board.js.diff
    message:
      ro: >-
        Cursorul dispare la margine. Ultima linie și ultima coloană au numărul 2. Adună 1 doar dacă
        valoarea este mai mică decât 2.
      en: >-
        The cursor vanishes at the edge. The last row and the last column are number 2. Add 1 only if the
        value is below 2.
      fr: >-
        Le curseur disparaît au bord. La dernière ligne et la dernière colonne portent le numéro 2.
        N’ajoute 1 que si la valeur est inférieure à 2.
  - file: mistakes/trail.js.diff
    message:
      ro: >-
        Punctul roșu vechi rămâne aprins. Desenează din nou și căsuțele libere, cu `ALB`, sau începe
        desenul cu `StingeTot()`.
      en: >-
        The old red point stays lit. Draw the free cells again too, in `ALB`, or begin the drawing with
        `StingeTot()`.
      fr: >-
        L’ancien point rouge reste allumé. Redessine aussi les cases libres, en `ALB`, ou commence le
        dessin par `StingeTot()`.

words:
  deFacut:
    ro: Mută cursorul, apoi desenează jocul din nou.
    en: Move the cursor, then draw the game again.
    fr: Déplace le curseur, puis redessine le jeu.
