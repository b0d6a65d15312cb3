title:
  ro: Jocul complet
  en: The whole game
  fr: Le jeu complet
startFrom: sfarsit
goal: sdpwapddpssaapwpddpsapdpwwap

hints:
  - ro: >-
      Repară câte o singură greșeală, apoi apasă iar Verifică. Uită-te la ultima tastă din partida
      arătată: ce trebuia să facă?
    en: >-
      Mend one fault at a time, then press Check again. Look at the last key of the game shown: what
      should it have done?
    fr: >-
      Corrige une seule erreur à la fois, puis appuie de nouveau sur Vérifier. Regarde la dernière touche
      de la partie indiquée : que devait-elle faire ?
  - ro: Coboară cursorul, apoi urcă-l la loc. Ce condiție îl oprește?
    en: Move the cursor down, then back up. Which condition stops it?
    fr: Fais descendre le curseur, puis remonter. Quelle condition l’arrête ?
  - ro: Încearcă să câștigi pe linia de jos. Prin ce valori trece bucla care caută un câștigător?
    en: Try to win in the bottom row. Which values does the loop that looks for a winner go through?
    fr: Essaie de gagner sur la ligne du bas. Quelles valeurs parcourt la boucle qui cherche un gagnant ?
  - ro: Ce valoare rămâne în `stare` când a noua piesă umple tabla și face trei în șir?
    en: What value is left in `stare` when the ninth piece fills the board and makes three in a line?
    fr: Quelle valeur reste dans `stare` quand le neuvième pion remplit le plateau et en aligne trois ?

checks:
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
      - wwwaaap
      - dddddsssssp
  - kind: same
    title:
      ro: O căsuță ocupată nu se schimbă
      en: A taken cell does not change
      fr: Une case occupée ne change pas
    keys:
      - ppdp
      - pppdp
      - pdppdp
      - pdpapsp
      - pdpsppwppdp
      - ppdpdpspspwapapspdp # X0X X00 0XX
      - ppdppdppsppsppwappappsppdp # X0X X00 0XX
      - pdpdpspspwapapspwppspdp # X0X X00 0XX
      - ppppppppppdp
      - ppdpapdpdpaapdpdpspwaapdpdpspspwwaapdpdpspspwapwapdpdpspspwapapwpdpdpspspwapapspwwpdpdpspspwapapspdp # X0X X00 0XX
  - kind: same
    title:
      ro: Alte taste nu fac nimic
      en: Other keys do nothing
      fr: Les autres touches ne font rien
    keys:
      - '<sus><jos><stanga><dreapta><spatiu><enter>p'
      - sd<sus><jos><stanga><dreapta><spatiu><enter>p
      - sdp<sus><jos><stanga><dreapta><spatiu><enter>dp
      - sd0123456789p
      - sdpbcefghijklmnoqrtuvxyzdp
      - p<jos><dreapta>p<spatiu>d<enter>p
  - kind: same
    title:
      ro: Victorii și remize
      en: Wins and draws
      fr: Victoires et matchs nuls
    keys:
      - pspwdpspwdp # XXX 00. ...
      - spwdpspspwdp # .0. XXX .0.
      - sspwpsdpwdpsp # ... 0.0 XXX
      - psdpapsdpap # X.. X0. X0.
      - dpdpsapapsdp # .X0 0X. .X.
      - ddpapsdpsapdp # .0X ..X .0X
      - pspdpspdp # X.. 0X. .0X
      - ddpspapspap # ..X .X0 X0.
      - spwpsspwwdpspwdp # 000 XX. X..
      - pspspwdpwpsdp # XX. 000 X..
      - psspwddpspwapsp # X.. .XX 000
      - ddpaapdpsapdpsap # 0XX 0X. 0..
      - pdpsapdpsdpap # X0. X0. .0X
      - pddpapsdpapsdp # XX0 .X0 ..0
      - dpapspdpdpsp # 0X. X0X ..0
      - psspdpwpwpdp # XX0 .0. 0X.
      - pdpdpspspwapapspdp # X0X X00 0XX
      - pdpdpspapapsdpdpaap # X0X 0X0 XX0
  - kind: same
    title:
      ro: După sfârșit, tastele nu mai fac nimic
      en: After the end, keys do nothing
      fr: Après la fin, les touches ne font plus rien
    keys:
      - pspwdpspwdpspwpapspdp # XXX 00. ...
      - pdpsapdpsdpapapwpapspdp # X0. X0. .0X
      - pdpdpspspwapapspdppwpapspdp # X0X X00 0XX
      - pdpdpspapapsdpdpaappwpapspdp # X0X 0X0 XX0
      - pspwdpspwdp<sus><jos><stanga><dreapta><spatiu><enter>0123456789bcefghijklmnoqrtuvxyzp # XXX 00. ...
      - pdpsapdpsdpap<sus><jos><stanga><dreapta><spatiu><enter>0123456789bcefghijklmnoqrtuvxyzp # X0. X0. .0X
      - pdpdpspspwapapspdp<sus><jos><stanga><dreapta><spatiu><enter>0123456789bcefghijklmnoqrtuvxyzp # X0X X00 0XX
      - pdpdpspapapsdpdpaap<sus><jos><stanga><dreapta><spatiu><enter>0123456789bcefghijklmnoqrtuvxyzp # X0X 0X0 XX0
  - kind: same
    title:
      ro: Cursorul trece peste orice căsuță
      en: The cursor passes over any cell
      fr: Le curseur passe sur toutes les cases
    generator: cursor-moves.js
  - kind: same
    title:
      ro: Toate cele 5.478 de poziții
      en: All 5,478 positions
      fr: Les 5 478 positions
    generator: all-positions.js

mistakes:
  - file: mistakes/loses-a-turn.js.diff
    message:
      ro: >-
        După un P pe o căsuță ocupată, a mutat jucătorul greșit. Schimbă jucătorul doar când o piesă chiar
        a fost pusă.
      en: >-
        After a P on a taken cell, the wrong player moved. Change the player only when a piece really was
        placed.
      fr: >-
        Après un P sur une case occupée, c’est le mauvais joueur qui a joué. Ne change de joueur que si un
        pion a vraiment été posé.
  - file: mistakes/overwrites.js.diff
    message:
      ro: >-
        Piesa dintr-o căsuță ocupată a fost înlocuită. Scrie în matrice doar dacă acolo este 0, adică
        liber.
      en: >-
        The piece in a taken cell was replaced. Write in the matrix only if the cell holds 0, meaning
        free.
      fr: >-
        Le pion d’une case occupée a été remplacé. N’écris dans la matrice que si la case vaut 0,
        c’est-à-dire libre.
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
  - file: mistakes/short-loop.js.diff
    message:
      ro: >-
        Aceste trei piese în șir nu sunt recunoscute. Verifică dacă sunt încercate toate liniile și
        coloanele: 0, 1 și 2.
      en: 'These three in a line are not noticed. Check that every row and column is tried: 0, 1 and 2.'
      fr: >-
        Ces trois pions alignés ne sont pas reconnus. Vérifie que toutes les lignes et toutes les colonnes
        sont essayées : 0, 1 et 2.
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
  - file: mistakes/keeps-listening.js.diff
    message:
      ro: >-
        Partida s-a terminat, dar P încă pune piese. Când `stare` nu mai este 0, oprește tastele cu
        `AscultaTaste()`, fără nimic între paranteze.
      en: >-
        The game is over, but P still places pieces. When `stare` is no longer 0, stop the keys with
        `AscultaTaste()`, with nothing in the brackets.
      fr: >-
        La partie est finie, mais P pose encore des pions. Quand `stare` ne vaut plus 0, arrête les
        touches avec `AscultaTaste()`, sans rien entre les parenthèses.
  - file: mistakes/cursor-stays.js.diff
    message:
      ro: >-
        Partida s-a terminat, dar cursorul se vede încă. Desenează-l doar cât timp se joacă, adică atunci
        când `stare` este 0.
      en: The game is over, but the cursor still shows. Draw it only during play, when `stare` is 0.
      fr: >-
        La partie est finie, mais le curseur se voit encore. Ne le dessine que pendant la partie, quand
        `stare` vaut 0.

words:
  treiGreseli:
    ro: Acest joc are trei greșeli. Găsește-le și repară-le.
    en: This game has three faults. Find them and mend them.
    fr: Ce jeu contient trois erreurs. Trouve-les et corrige-les.
  colt:
    ro: Cursorul nu acoperă niciodată colțul din dreapta jos al unei căsuțe.
    en: The cursor never covers a cell’s bottom right corner.
    fr: Le curseur ne couvre jamais le coin en bas à droite d’une case.
