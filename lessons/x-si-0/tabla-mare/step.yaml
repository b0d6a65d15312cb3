title:
  ro: 'Provocare: o tablă de 4 × 4'
  en: 'Challenge: a 4 × 4 board'
  fr: 'Défi : un plateau de 4 × 4'
startFrom: joc-complet
goal: pdpspdpspdpsp

hints:
  - ro: 'Lucrează pe rând: matricea, desenul, marginile cursorului, victoria, remiza. Rulează după fiecare.'
    en: 'Work in order: the matrix, the drawing, the cursor’s edges, winning, the draw. Run after each.'
    fr: >-
      Procède dans l’ordre : la matrice, le dessin, les bords du curseur, la victoire, le match nul. Lance
      le jeu à chaque fois.
  - ro: '10 devine `PUNCTE`, iar 9 devine `PUNCTE - 1`. Ultima linie și ultima coloană au numărul `N - 1`.'
    en: >-
      10 becomes `PUNCTE`, and 9 becomes `PUNCTE - 1`. The last row and the last column are number `N -
      1`.
    fr: >-
      10 devient `PUNCTE`, et 9 devient `PUNCTE - 1`. La dernière ligne et la dernière colonne portent le
      numéro `N - 1`.
  - ro: >-
      Numără piesele jucătorului din fiecare șir și compară cu `N`. Diagonalele au căsuțele `t[i][i]` și
      `t[i][N - 1 - i]`.
    en: >-
      Count the player’s pieces in each line and compare with `N`. The diagonals have the cells `t[i][i]`
      and `t[i][N - 1 - i]`.
    fr: >-
      Compte les pions du joueur dans chaque alignement et compare à `N`. Les diagonales contiennent les
      cases `t[i][i]` et `t[i][N - 1 - i]`.

checks:
  - kind: same
    title:
      ro: Cursorul ajunge la toate marginile
      en: The cursor reaches every edge
      fr: Le curseur atteint tous les bords
    keys:
      - waddddssssaaaawwww
      - ssssdddd
      - ppxdpap
  - kind: same
    title:
      ro: Patru în șir câștigă
      en: Four in a line win
      fr: Quatre pions alignés gagnent
    keys:
      - psdpwdpspwdpspwaap # XXXX .000 .... ....
      - pspwdpspwdpspsdpwp # XXX. 0000 ...X ....
      - sspsdpwpsdpwdpwapsp # .... ..0. XXXX .00.
      - psssdpwpsapwpsddpwpsdp # X... .... XXX. 0000
      - psddpaapdpsapdpsap # X... X00. X0.. X...
      - pdpdpssapdpwapdpssap # X0X. .0X. .0X. .0..
      - ddpapsdpdpssapdpwap # .0X. ..X0 ..X. ..X0
      - ddpsdpapwdpsaapsddpsapdp # ..X0 .XX0 ...0 ..X0
      - pdpspapsddpspdp # X0.. 0X.. ..X. ..0X
      - dpsspspapddpwwpdpwp # .X.0 ..0X .0.. 0XX.
      - ssdpwpapwpsddpspdpsp # 0... X0X. .X0X ...0
      - sddpwpdpssapapapsp # ..0X ..X. 0X0. X...
      - spwpsdpwpsdpwpssdpwwpspwpapspdp # 0000 XXX. ...X ....
  - kind: same
    title:
      ro: Trei în șir nu ajung
      en: Three in a line are not enough
      fr: Trois pions alignés ne suffisent pas
    keys:
      - sddpspapsddpwpsapwaapsdpapwwwpspwdpspwddp # 00.0 XXX. XX0X X000
      - sddpapwpsspwwddpspsspaaapwdddpsaapwdpspwaapwpwddpaap # 0XXX 00X0 X0XX 000X
      - ssdpwddpaaapsspwpsddpwdpapwwpsssdpaapwwdpwaapsdpwpddp # XXX0 X000 XX0X 0X00
      - dddpsapssaapwwpsddpwdpssapwdpwwapapssapsdpwpsddpwwwaaap # X0XX 0.00 XXX0 X0X0
      - ssdpwwdpsapsspwwwddpsssapwwwapsssddpaaapwpwwpsddpspwdpspwaaap # XX0X 0X00 0XXX X000
      - sdpsdpsaapwwddpssapdpwwwpdpssaaapwdddpsspwwaaapwdpsspwwapssdddp # XXX0 0X00 X000 XX0X
  - kind: same
    title:
      ro: Tabla se umple după 16 piese
      en: The board is full after 16 pieces
      fr: Le plateau est plein après 16 pions
    keys:
      - sdpsapddpwdpwpsspsapapwwwapsddpaapsdpsapwwwddpapsssddp # XX0X XX00 00X0 X0X0
      - psdddpssapaapwdddpwapssapwwwdpssapsddpwwaapsapwpwdpddpssap # X00X XX00 0X0X 0XX0
      - ssdddpspapwwwpapsspwwapsssdpwwpdpsaapddpwdpwpsaaapssp # XX00 XX0X X00X 00X0

mistakes:
  - file: mistakes/old-edges.js.diff
    message:
      ro: >-
        Cursorul se oprește prea devreme. Pe tabla de 4 × 4, ultima linie și ultima coloană au numărul 3.
      en: The cursor stops too soon. On a 4 × 4 board, the last row and the last column are number 3.
      fr: >-
        Le curseur s’arrête trop tôt. Sur un plateau de 4 × 4, la dernière ligne et la dernière colonne
        portent le numéro 3.
  - file: mistakes/three-still-win.js.diff
    message:
      ro: >-
        Partida se termină după trei piese în șir. Acum trebuie patru: fiecare linie, coloană și diagonală
        are o căsuță în plus.
      en: >-
        The game ends after three in a line. It now takes four: every row, column and diagonal has one
        more cell.
      fr: >-
        La partie se termine avec trois pions alignés. Il en faut maintenant quatre : chaque ligne,
        colonne et diagonale a une case de plus.

words:
  deFacut:
    ro: Scrie aici mărimea tablei, apoi folosește-o în tot programul.
    en: Write the size of the board here, then use it throughout.
    fr: Écris ici la taille du plateau, puis utilise-la partout.
  latura:
    ro: căsuțe pe o latură
    en: cells along one side
    fr: cases par côté
