title:
  ro: Jocul complet
  en: The whole game
  fr: Le jeu complet
startFrom: rejouer
goal: <5,6><2,9><8,9><2,3><2,6><8,6><5,9><5,3><8,3><5,1>

hints:
  - ro: Repară câte o greșeală, apoi verifică din nou. Uită-te la ultimul clic din partida arătată.
    en: Mend one fault at a time, then check again. Look at the last click of the game shown.
    fr: >-
      Corrige une erreur à la fois, puis vérifie de nouveau. Regarde le dernier clic de la partie
      indiquée.
  - ro: Apasă în jumătatea din dreapta a unei căsuțe. Ce coloană calculează programul?
    en: Press the right half of a cell. Which column does the program work out?
    fr: Appuie dans la moitié droite d’une case. Quelle colonne le programme calcule-t-il ?
  - ro: Care sunt cele trei căsuțe ale diagonalei care pornește din dreapta sus?
    en: Which three cells make the diagonal from the top right?
    fr: Quelles sont les trois cases de la diagonale qui part d’en haut à droite ?
  - ro: Încearcă toate cele patru puncte ale butonului.
    en: Try all four points of the button.
    fr: Essaie les quatre points du bouton.

checks:
  - kind: same
    accept: { TURCOAZ: ALBASTRU, ROZ: VERDE }
    title:
      ro: Fiecare clic ajunge unde trebuie
      en: Each click goes to the right place
      fr: Chaque clic arrive au bon endroit
    keys:
      - <3,9><2,8><6,8><9,9><3,5><5,5><9,5><2,2><6,3><9,2>
      - <1,9><4,6><7,3><10,5><2,10><5,7><8,4><5,1><5,6><5,1><2,9>
  - kind: same
    accept: { TURCOAZ: ALBASTRU, ROZ: VERDE }
    title:
      ro: Toate felurile de a câștiga
      en: Every way to win
      fr: Toutes les façons de gagner
    keys:
      - <2,9><2,6><5,9><5,6><8,9> # XXX 00. ...
      - <2,6><2,9><5,6><5,9><8,6> # 00. XXX ...
      - <2,3><2,9><5,3><5,9><8,3> # 00. ... XXX
      - <2,9><5,9><2,6><8,9><2,3> # X00 X.. X..
      - <5,9><2,9><5,6><8,9><5,3> # 0X0 .X. .X.
      - <8,9><2,9><8,6><5,9><8,3> # 00X ..X ..X
      - <2,9><5,9><5,6><8,9><8,3> # X00 .X. ..X
      - <8,9><2,9><5,6><5,9><2,3> # 00X .X. X..
      - <2,6><2,9><5,6><5,9><2,3><8,9> # 000 XX. X..
      - <2,9><2,6><5,9><5,6><2,3><8,6> # XX. 000 X..
      - <2,9><2,3><5,9><5,3><2,6><8,3> # XX. X.. 000
      - <5,9><2,9><8,9><2,6><5,6><2,3> # 0XX 0X. 0..
      - <2,9><5,9><8,9><5,6><2,6><5,3> # X0X X0. .0.
      - <2,9><8,9><5,9><8,6><2,6><8,3> # XX0 X.0 ..0
      - <5,9><2,9><8,9><5,6><2,6><8,3> # 0XX X0. ..0
      - <2,9><8,9><5,9><5,6><2,6><2,3> # XX0 X0. 0..
  - kind: same
    accept: { TURCOAZ: ALBASTRU, ROZ: VERDE }
    title:
      ro: Remize și victorii la a noua mutare
      en: Draws, and wins on the ninth move
      fr: Matchs nuls et victoires au neuvième coup
    keys:
      - <2,9><5,9><8,9><5,6><2,6><8,6><5,3><2,3><8,3> # X0X X00 0XX
      - <2,9><8,3><2,6><8,6><5,3><5,9><8,9><2,3><5,6> # X0X XX0 0X0
      - <2,9><5,9><8,9><2,6><5,6><8,6><5,3><2,3><8,3> # X0X 0X0 0XX
      - <8,3><8,6><2,3><5,6><5,9><2,9><2,6><8,9><5,3> # 0X0 X00 XXX
  - kind: same
    accept: { TURCOAZ: ALBASTRU, ROZ: VERDE }
    title:
      ro: Mai multe partide la rând
      en: Several games in a row
      fr: Plusieurs parties de suite
    keys:
      - <2,9><2,6><5,9><5,6><8,9><3,1><8,1><5,2><5,4><4,1><5,6> # XXX 00. ...
      - <2,9><2,6><5,9><5,6><8,3><8,6><7,1><5,6> # XX. 000 ..X
      - <2,9><5,9><8,9><5,6><2,6><8,6><5,3><2,3><8,3><6,1><5,6> # X0X X00 0XX
    random: { keys: '<2,9><5,9><8,9><2,6><5,6><8,6><2,3><5,3><8,3><5,1>', count: 10, length: 45 }
  - kind: script
    title:
      ro: Mesajele spun cine mută și cine a câștigat
      en: The captions give the turn and the result
      fr: Les messages annoncent le tour et le résultat
    file: captions.js
    include: [games.js]
    cases: 4
    messages:
      noResult:
        ro: Partida s-a terminat, dar „{caption}” nu spune cum. Anunță cine a câștigat sau că este remiză.
        en: The game is over, but “{caption}” does not say how it ended. Announce who has won, or that it is a draw.
        fr: La partie est finie, mais « {caption} » ne dit pas comment. Annonce qui a gagné, ou le match nul.
      stale:
        ro: A început o partidă nouă, dar sub ecran scrie tot „{caption}”. Mesajul trebuie să spună iar cine mută.
        en: A new game has begun, but the caption still says “{caption}”. It must say whose turn it is again.
        fr: Une nouvelle partie a commencé, mais le message dit encore « {caption} ». Il doit de nouveau dire qui joue.
      turn:
        ro: >-
          Este rândul lui {piece}, dar sub ecran scrie „{caption}”. Mesajul trebuie să îl numească doar pe
          {piece}, ca un cuvânt separat.
        en: >-
          It is {piece} to move, but the caption says “{caption}”. It must name only {piece}, as a word of
          its own.
        fr: >-
          C’est au tour de {piece}, mais le message dit « {caption} ». Il doit nommer seulement {piece},
          comme un mot à part.
      win:
        ro: >-
          A câștigat {piece}, dar sub ecran scrie „{caption}”. Anunță victoria cu un mesaj nou, care îl
          numește doar pe {piece}.
        en: >-
          {piece} has won, but the caption says “{caption}”. Announce the win with a new caption that
          names only {piece}.
        fr: >-
          La victoire revient à {piece}, mais le message dit « {caption} ». Annonce la victoire par un nouveau message,
          qui nomme seulement {piece}.
      draw:
        ro: >-
          Este remiză, dar sub ecran scrie „{caption}”. Remiza are nevoie de un mesaj al ei, fără niciun
          câștigător.
        en: >-
          It is a draw, but the caption says “{caption}”. A draw needs a caption of its own, which names
          no winner.
        fr: >-
          C’est un match nul, mais le message dit « {caption} ». Le match nul doit avoir son propre
          message, sans nom de gagnant.

mistakes:
  - file: mistakes/hides-win.js.diff
    message:
      ro: >-
        A noua piesă a făcut trei în șir, dar jocul arată remiză. Declară remiza doar dacă `stare` este
        încă 0.
      en: >-
        The ninth piece made three in a line, but the game shows a draw. Declare a draw only if `stare` is
        still 0.
      fr: >-
        Le neuvième pion en aligne trois, mais le jeu affiche un match nul. Ne déclare le match nul que si
        `stare` vaut encore 0.
  - file: mistakes/wrong-starter.js.diff
    message:
      ro: În partida nouă a început 0. Pune și `jucator` înapoi la 1.
      en: The new game started with 0. Set `jucator` back to 1 too.
      fr: Les ronds ont commencé la nouvelle partie. Remets aussi `jucator` à 1.

words:
  schimb:
    ro: Online, acum începe celălalt.
    en: Online, the other player now starts.
    fr: En ligne, c’est l’autre qui commence.
  deFacut:
    ro: Acest joc are trei greșeli. Găsește-le și repară-le.
    en: This game has three faults. Find them and mend them.
    fr: Ce jeu contient trois erreurs. Trouve-les et corrige-les.
