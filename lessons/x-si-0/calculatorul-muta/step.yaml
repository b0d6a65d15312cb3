title:
  ro: 'Provocare: calculatorul mută'
  en: 'Challenge: the computer moves'
  fr: 'Défi : l’ordinateur joue'
startFrom: joc-complet
goal: pspsp

hints:
  - ro: 'Funcția seamănă cu `EstePlina`: două bucle care caută un 0 în `t`.'
    en: 'The function is much like `EstePlina`: two loops that look for a 0 in `t`.'
    fr: 'La fonction ressemble à `EstePlina` : deux boucles qui cherchent un 0 dans `t`.'
  - ro: Când găsești căsuța liberă, scrie `return [l, c];`.
    en: When you find the free cell, write `return [l, c];`.
    fr: Quand tu trouves la case libre, écris `return [l, c];`.
  - ro: >-
      Pune mutarea calculatorului în funcția pentru taste, înainte de desenare. El mută doar dacă `stare
      === 0 && jucator === 2`.
    en: >-
      Put the computer’s move in the key function, before the drawing. It moves only if `stare === 0 &&
      jucator === 2`.
    fr: >-
      Place le coup de l’ordinateur dans la fonction des touches, avant le dessin. Il ne joue que si
      `stare === 0 && jucator === 2`.

checks:
  - kind: function
    title:
      ro: Funcția găsește prima căsuță liberă
      en: The function finds the first free cell
      fr: La fonction trouve la première case libre
    name: AlegeMutarea
    cases:
      - call: AlegeMutarea([[1, 0, 0], [0, 0, 0], [0, 0, 0]])
        returns: [0, 1]
      - call: AlegeMutarea([[0, 0, 0], [0, 1, 0], [0, 0, 0]])
        returns: [0, 0]
      - call: AlegeMutarea([[1, 2, 0], [0, 1, 0], [0, 0, 0]])
        returns: [0, 2]
      - call: AlegeMutarea([[1, 2, 1], [0, 0, 0], [0, 0, 0]])
        returns: [1, 0]
      - call: AlegeMutarea([[1, 2, 1], [2, 1, 0], [0, 0, 0]])
        returns: [1, 2]
      - call: AlegeMutarea([[1, 2, 1], [1, 2, 2], [0, 1, 0]])
        returns: [2, 0]
      - call: AlegeMutarea([[1, 2, 1], [1, 2, 2], [1, 0, 0]])
        returns: [2, 1]
  - kind: same
    title:
      ro: Calculatorul răspunde doar la o mutare
      en: The computer answers only a move
      fr: L’ordinateur ne répond qu’à un coup
    keys:
      - p
      - sdp
      - dsawx
      - ppsp
      - pdpsp
      - ddpapsasp
  - kind: same
    title:
      ro: Partida se termină corect
      en: The game ends properly
      fr: La partie se termine correctement
    keys:
      - pspspwpap # X00 X.. X..
      - spdpdpwpap # 00. XXX ...
      - dpspspwpap # 0X0 .X. .X.
      - psdpsdpwpap # X00 .X. ..X
      - ddpspspwpap # 00X ..X ..X
      - spdpspwpap # 000 XX. .X.
      - dpspdpspwpap # 0X0 0XX 0.X
      - pspddpspwpap # X00 X0X 0.X
      - dpdpsspapwpap # 0XX 000 .XX
      - dpspapspddpwpap # 0X0 XX0 X0X
      - psspdpwdpsp # X00 00X XXX
  - kind: same
    title:
      ro: Cursorul se mișcă la fel ca înainte
      en: The cursor moves as before
      fr: Le curseur se déplace comme avant
    keys:
      - awdddsssawaw

mistakes:
  - file: mistakes/moves-after-the-end.js.diff
    message:
      ro: X a câștigat, dar calculatorul a mai pus o piesă. El mută doar dacă partida nu s-a terminat.
      en: X has won, but the computer placed another piece. It moves only if the game is not over.
      fr: Les croix ont gagné, mais l’ordinateur a encore posé un pion. Il ne joue que si la partie n’est pas finie.
  - file: mistakes/moves-on-every-p.js.diff
    message:
      ro: >-
        Un P pe o căsuță ocupată a făcut să apară o piesă. Calculatorul mută doar când este rândul lui,
        adică atunci când `jucator` este 2.
      en: >-
        A P on a taken cell made a piece appear. The computer moves only on its own turn, when `jucator`
        is 2.
      fr: >-
        Un P sur une case occupée a fait apparaître un pion. L’ordinateur ne joue que si c’est son tour,
        quand `jucator` vaut 2.
  - file: mistakes/reads-the-game-board.js.diff
    message:
      ro: >-
        Funcția a ales o căsuță care este ocupată pe tabla primită. Caută în parametrul `t`, nu în
        matricea jocului.
      en: >-
        The function chose a cell that is taken on the board it was given. Search the parameter `t`, not
        the game’s own matrix.
      fr: >-
        La fonction a choisi une case occupée sur le plateau reçu. Cherche dans le paramètre `t`, et non
        dans la matrice du jeu.

words:
  cauta:
    ro: Întoarce prima căsuță liberă din t.
    en: Return the first free cell of t.
    fr: Renvoie la première case libre de t.
  deFacut:
    ro: Dacă este rândul calculatorului, fă mutarea lui.
    en: If it is the computer’s turn, make its move.
    fr: Si c’est le tour de l’ordinateur, joue son coup.
