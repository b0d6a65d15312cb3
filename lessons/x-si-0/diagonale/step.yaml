title:
  ro: Diagonalele
  en: The diagonals
  fr: Les diagonales
startFrom: linii
goal: pdpspwdpssp

hints:
  - ro: Scrie pe hârtie linia și coloana fiecărei căsuțe albastre din imagine.
    en: On paper, write down the row and column of each blue cell in the picture.
    fr: Note sur papier la ligne et la colonne de chaque case bleue de l’image.
  - ro: Adaugă două `if`, după buclă și înainte de `return false`.
    en: Add two `if`s, after the loop and before `return false`.
    fr: Ajoute deux `if`, après la boucle et avant `return false`.
  - ro: >-
      A doua diagonală are căsuțele `t[0][2]`, `t[1][1]` și `t[2][0]`. Compară fiecare căsuță cu `j` și
      leagă comparațiile cu `&&`.
    en: >-
      The second diagonal has the cells `t[0][2]`, `t[1][1]` and `t[2][0]`. Compare each with `j`, and
      join the comparisons with `&&`.
    fr: >-
      La seconde diagonale contient `t[0][2]`, `t[1][1]` et `t[2][0]`. Compare chaque case à `j`, et relie
      les comparaisons par `&&`.

checks:
  - kind: same
    title:
      ro: Diagonala din stânga sus
      en: The diagonal from the top left
      fr: La diagonale qui part d’en haut à gauche
    keys:
      - pspdpspdp # X.. 0X. .0X
      - dpapspdpdpsp # 0X. X0X ..0
      - ssddpwaapdpspwwap # X.. 0X. .0X
      - dpapspsddpwpap # 0X. X0X ..0
  - kind: same
    title:
      ro: Diagonala din dreapta sus
      en: The diagonal from the top right
      fr: La diagonale qui part d’en haut à droite
    keys:
      - ddpspapspap # ..X .X0 X0.
      - psspdpwpwpdp # XX0 .0. 0X.
      - ddpspsaapdpwp # ..X .X0 X0.
      - pddpssapwpwpssap # XX0 .0. 0X.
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
  - kind: same
    title:
      ro: Liniile și coloanele merg în continuare
      en: Rows and columns still work
      fr: Les lignes et les colonnes marchent toujours
    keys:
      - pspwdpspwdp # XXX 00. ...
      - spwdpspspwdp # .0. XXX .0.
      - sspwpsdpwdpsp # ... 0.0 XXX
      - psdpapsdpap # X.. X0. X0.
      - dpdpsapapsdp # .X0 0X. .X.
      - ddpapsdpsapdp # .0X ..X .0X
      - spwpsspwwdpspwdp # 000 XX. X..
      - pspspwdpwpsdp # XX. 000 X..
      - psspwddpspwapsp # X.. .XX 000
      - ddpaapdpsapdpsap # 0XX 0X. 0..
      - pdpsapdpsdpap # X0. X0. .0X
      - pddpapsdpapsdp # XX0 .X0 ..0

mistakes:
  - file: mistakes/same-diagonal-twice.js.diff
    message:
      ro: >-
        Prima diagonală merge, dar a doua nu este recunoscută. Ea trece prin celelalte două colțuri:
        `t[0][2]` și `t[2][0]`.
      en: >-
        The first diagonal works, but the second is not noticed. It goes through the other two corners:
        `t[0][2]` and `t[2][0]`.
      fr: >-
        La première diagonale marche, mais la seconde n’est pas reconnue. Elle passe par les deux autres
        coins : `t[0][2]` et `t[2][0]`.
  - file: mistakes/empty-diagonal.js.diff
    message:
      ro: >-
        Jocul anunță o victorie prea devreme. Și trei căsuțe libere sunt egale între ele. Verifică dacă
        toate trei conțin piesa jucătorului `j`.
      en: >-
        The game announces a win too soon. Three free cells are equal to each other too. Check that all
        three hold player `j`’s piece.
      fr: >-
        Le jeu annonce une victoire trop tôt. Trois cases libres sont, elles aussi, égales entre elles.
        Vérifie que toutes les trois contiennent le pion du joueur `j`.

words:
  deFacut:
    ro: Verifică aici cele două diagonale.
    en: Check the two diagonals here.
    fr: Examine ici les deux diagonales.
