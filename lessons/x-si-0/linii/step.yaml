title:
  ro: Trei în șir
  en: Three in a line
  fr: Trois pions alignés
startFrom: pe-rand
goal: pspwdpspwdp

hints:
  - ro: >-
      Coloana `i` are căsuțele `t[0][i]`, `t[1][i]` și `t[2][i]`. Adaugă un al doilea `if` în aceeași
      buclă.
    en: Column `i` has the cells `t[0][i]`, `t[1][i]` and `t[2][i]`. Add a second `if` in the same loop.
    fr: >-
      La colonne `i` contient `t[0][i]`, `t[1][i]` et `t[2][i]`. Ajoute un second `if` dans la même
      boucle.
  - ro: >-
      În funcția care pune piesa, înainte să schimbi jucătorul, scrie `if (Castiga(tabla, jucator)) stare
      = jucator;`.
    en: >-
      In the function that places a piece, before you change the player, write `if (Castiga(tabla,
      jucator)) stare = jucator;`.
    fr: >-
      Dans la fonction qui pose le pion, avant de changer de joueur, écris `if (Castiga(tabla, jucator))
      stare = jucator;`.
  - ro: >-
      În funcția grilei, pornește cu `let culoare = GRI;`. Schimb-o dacă `stare` este 1 sau 2. Apoi
      folosește `culoare` în `Aprinde`.
    en: >-
      In the grid function, start with `let culoare = GRI;`. Change it if `stare` is 1 or 2. Then use
      `culoare` in `Aprinde`.
    fr: >-
      Dans la fonction de la grille, commence par `let culoare = GRI;`. Change-la si `stare` vaut 1 ou 2.
      Utilise ensuite `culoare` dans `Aprinde`.

checks:
  - kind: same
    title:
      ro: Victorie pe fiecare linie
      en: A win in each row
      fr: Une victoire sur chaque ligne
    message:
      ro: >-
        Întreabă dacă jucătorul a câștigat după ce scrii piesa și înainte să schimbi jucătorul. Apoi alege
        culoarea grilei după `stare`.
      en: >-
        Ask whether the player has won after you write the piece and before you change the player. Then
        choose the grid’s colour from `stare`.
      fr: >-
        Demande si le joueur a gagné après avoir écrit le pion, et avant de changer de joueur. Choisis
        ensuite la couleur de la grille selon `stare`.
    keys:
      - pspwdpspwdp # XXX 00. ...
      - spwdpspspwdp # .0. XXX .0.
      - sspwpsdpwdpsp # ... 0.0 XXX
      - spwpsspwwdpspwdp # 000 XX. X..
      - pspspwdpwpsdp # XX. 000 X..
      - psspwddpspwapsp # X.. .XX 000
  - kind: same
    title:
      ro: Victorie pe fiecare coloană
      en: A win in each column
      fr: Une victoire sur chaque colonne
    keys:
      - psdpapsdpap # X.. X0. X0.
      - dpdpsapapsdp # .X0 0X. .X.
      - ddpapsdpsapdp # .0X ..X .0X
      - ddpaapdpsapdpsap # 0XX 0X. 0..
      - pdpsapdpsdpap # X0. X0. .0X
      - pddpapsdpapsdp # XX0 .X0 ..0
  - kind: same
    title:
      ro: Ultima piesă poate fi oriunde în șir
      en: The last piece can be anywhere in the line
      fr: Le dernier pion peut être n’importe où dans l’alignement
    keys:
      - ddpsaapwdpspwap # XXX 00. ...
      - spwpsspwwddpsapwp # 000 XX. X..
      - psddpsaapwdpwpsap # XX. 000 X..
      - spwdpsdpsapwp # .0. XXX .0.
      - ssddpwaapsdpwdpsaap # ... 0.0 XXX
      - ddpssaapwwdpsapdpwap # 0XX 0X. 0..
      - psdpsapdpwap # X.. X0. X0.
      - ssdpwwdpsapapwdp # .X0 0X. .X.
      - pdpsapsdpdpwap # X0. X0. .0X
      - pssddpwwapsdpapwdp # XX0 .X0 ..0
      - ddpapssdpapwdp # .0X ..X .0X
  - kind: same
    title:
      ro: Fără trei în șir, partida continuă
      en: Without three in a line, play goes on
      fr: Sans alignement, la partie continue
    keys:
      - pssdpwwdpssaap # X.X ... 00.
      - ssddpwwapsdpwaap # 00. ..X ..X
      - pddpspsapapwpdpwp # X00 0XX X0.
      - dpsspwpsdpwpwpaap # XX0 .XX .00
      - spspddpwpwpapapsdp # X0X X00 0.X
      - psdpapddpspapwwpdp # XX0 X00 .0X
      - sdpwpdpsspapapwwpsp # X0X 0X. 0X0
      - spwdpdpaapsddpapsap # 00X X0X X..
      - dpapspsdpapddpwapwdp # 0X0 XX. X00
      - pssddpapwpwpsdpaapsp # XX. X00 0X0
      - dpssdpwwpsaapddpsaap # .XX 0.X 0.0
      - pdpsspwapspwwddpsapdp # X00 0X0 XX.
      - ddpaapspwdpssapdpdpwp # 00X X.0 X0X
      - sspddpapwpdpwapsapwddp # .00 X0X XX0
      - dpspspwapddpwpsspwwaap # 0X0 00X .XX
      - sdpdpsapwwapspspddpwwp # 0.0 XX0 0XX
      - dpdpsspaapwdpspwdpwaap # 0X0 .XX 00X
      - ddpspsapwwapsspwpwdpssdp # 0XX 0.0 XX0
      - sspwwddpsspwaapwpsddpwap # XX0 0.0 X.X
      - ppdpapsp
      - wadddsssp

mistakes:
  - file: mistakes/other-colour.js.diff
    message:
      ro: >-
        Victoria este recunoscută, dar grila are culoarea celuilalt jucător. Ține minte câștigătorul
        înainte să schimbi jucătorul. X este albastru, iar 0 este verde.
      en: >-
        The win is noticed, but the grid has the other player’s colour. Remember the winner before you
        change the player. X is blue, and 0 is green.
      fr: >-
        La victoire est reconnue, mais la grille a la couleur de l’autre joueur. Retiens le gagnant avant
        de changer de joueur. Les croix sont bleues, et les ronds sont verts.
  - file: mistakes/rows-only.js.diff
    message:
      ro: >-
        Liniile merg, dar această coloană nu este recunoscută. Într-o coloană se schimbă primul număr:
        `t[0][i]`, `t[1][i]`, `t[2][i]`.
      en: >-
        Rows work, but this column is not noticed. In a column it is the first number that changes:
        `t[0][i]`, `t[1][i]`, `t[2][i]`.
      fr: >-
        Les lignes marchent, mais cette colonne n’est pas reconnue. Dans une colonne, c’est le premier
        nombre qui change : `t[0][i]`, `t[1][i]`, `t[2][i]`.

words:
  culoare:
    ro: Alege culoarea după stare.
    en: Choose the colour from stare.
    fr: Choisis la couleur selon stare.
  cauta:
    ro: Caută o linie sau o coloană a jucătorului j.
    en: Look for a row or column that belongs to player j.
    fr: Cherche une ligne ou une colonne du joueur j.
  retine:
    ro: Dacă jucătorul a câștigat, ține minte în stare.
    en: If the player has won, remember it in stare.
    fr: Si le joueur a gagné, retiens-le dans stare.
