title:
  ro: Remiza
  en: A draw
  fr: Le match nul
startFrom: diagonale
goal: pdpdpspspwapapspdp

hints:
  - ro: În `EstePlina`, treci prin căsuțe cu două bucle, ca la desenarea pieselor.
    en: In `EstePlina`, go through the cells with two loops, as when you draw the pieces.
    fr: Dans `EstePlina`, parcours les cases avec deux boucles, comme pour dessiner les pions.
  - ro: În bucle scrie `if (t[l][c] === 0) return false;`. Pune `return true;` după ambele bucle.
    en: Inside the loops, write `if (t[l][c] === 0) return false;`. Put `return true;` after both loops.
    fr: >-
      Dans les boucles, écris `if (t[l][c] === 0) return false;`. Place `return true;` après les deux
      boucles.
  - ro: 'În funcția grilei mai trebuie un caz: dacă `stare` este 3, culoarea este `NEGRU`.'
    en: 'The grid function needs one more case: if `stare` is 3, the colour is `NEGRU`.'
    fr: 'Il manque un cas dans la fonction de la grille : si `stare` vaut 3, la couleur est `NEGRU`.'

checks:
  - kind: same
    title:
      ro: 'Tabla plină, fără câștigător: remiză'
      en: A full board with no winner is a draw
      fr: 'Plateau plein sans gagnant : match nul'
    keys:
      - pdpdpspspwapapspdp # X0X X00 0XX
      - dpdpspspwapspapwpwp # XX0 0XX X00
      - pdpsapspdpdpwwpspap # X0X XX0 0X0
      - pdpdpspaapdpspapddp # X0X X00 0XX
      - pdpsdpspapapwpdpwdp # X0X X0X 0X0
      - pdpspwdpspspapwapsp # X00 0XX XX0
      - pdpdpsspaapwpsdpwpdp # X0X 00X XX0
      - pddpspapsdpapapwpwdp # XX0 00X X0X
      - pdpdpsspapwdpapsapwp # X0X XX0 0X0
  - kind: same
    title:
      ro: Și a noua piesă poate câștiga
      en: The ninth piece can win too
      fr: Le neuvième pion peut aussi gagner
    keys:
      - pdpdpspapapsdpdpaap # X0X 0X0 XX0
      - dpapspspdpdpwwpspap # 0XX XX0 0X0
      - pspsdpapddpwpwpapsp # X0X 0X0 0XX
      - psdpapspdpdpwwpspwap # XXX X00 0X0
      - sspddpwpwpapapspsdpwp # 0X0 XXX X00
      - pddpspspapwwpsapdpsap # X00 X0X XX0
      - pdpsdpwpsspwapspwapsp # X00 00X XXX
      - dpsspdpaapwpwpsddpapwdp # 0XX X0X 00X
  - kind: same
    title:
      ro: Căsuțele ocupate nu grăbesc remiza
      en: Taken cells do not bring the draw sooner
      fr: Les cases occupées n’avancent pas le match nul
    keys:
      - ppdpdpspspwapapspdp # X0X X00 0XX
      - ppdppdppsppsppwappappsppdp # X0X X00 0XX
      - pdpdpspspwapapspwppspdp # X0X X00 0XX
      - ppppppppppdp
  - kind: same
    title:
      ro: Restul jocului merge în continuare
      en: The rest of the game still works
      fr: Le reste du jeu marche toujours
    keys:
      - pspwdpspwdp # XXX 00. ...
      - pspspwdpwpsdp # XX. 000 X..
      - sspwpsdpwdpsp # ... 0.0 XXX
      - ddpaapdpsapdpsap # 0XX 0X. 0..
      - dpdpsapapsdp # .X0 0X. .X.
      - pddpapsdpapsdp # XX0 .X0 ..0
      - pspdpspdp # X.. 0X. .0X
      - psspdpwpwpdp # XX0 .0. 0X.
      - wadddsssp

mistakes:
  - file: mistakes/draw-hides-win.js.diff
    message:
      ro: >-
        Ultima piesă a făcut trei în șir, dar jocul arată remiză. Tabla plină înseamnă remiză doar dacă nu
        a câștigat nimeni. Întreabă întâi de victorie, apoi folosește `else if`.
      en: >-
        The last piece made three in a line, but the game shows a draw. A full board is a draw only if
        nobody has won. Ask about a win first, then use `else if`.
      fr: >-
        Le dernier pion en aligne trois, mais le jeu affiche un match nul. Un plateau plein n’est un match
        nul que si personne n’a gagné. Teste d’abord la victoire, puis utilise `else if`.
  - file: mistakes/counts-presses.js.diff
    message:
      ro: >-
        Remiza apare la momentul greșit după ce P a fost apăsat pe o căsuță ocupată. Dacă numeri mutările,
        numără doar piesele care chiar au fost puse.
      en: >-
        The draw comes at the wrong moment after P was pressed on a taken cell. If you count moves, count
        only the pieces that really were placed.
      fr: >-
        Le match nul arrive au mauvais moment après un P sur une case occupée. Si tu comptes les coups, ne
        compte que les pions vraiment posés.
  - file: mistakes/answers-too-soon.js.diff
    message:
      ro: >-
        Jocul arată remiză deși mai sunt căsuțe libere. O singură căsuță ocupată nu înseamnă că tabla este
        plină. Întoarce `true` abia după ce le-ai văzut pe toate.
      en: >-
        The game shows a draw while cells are still free. One taken cell does not mean that the board is
        full. Return `true` only after you have seen them all.
      fr: >-
        Le jeu affiche un match nul alors qu’il reste des cases libres. Une case occupée ne suffit pas à
        remplir le plateau. Ne renvoie `true` qu’après les avoir toutes vues.

words:
  cauta:
    ro: Întoarce true dacă nu mai este nicio căsuță liberă.
    en: Return true if no cell is free.
    fr: Renvoie true s’il ne reste aucune case libre.
  retine:
    ro: Dacă nu a câștigat, dar tabla este plină, este remiză.
    en: With no win and a full board, it is a draw.
    fr: Sans victoire et avec un plateau plein, c’est un match nul.
