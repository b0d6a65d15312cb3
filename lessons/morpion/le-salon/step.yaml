title:
  ro: Un meci în sală
  en: A match in the lobby
  fr: Un match dans le salon
startFrom: chacun-son-tour
goal: <2,9><5,9><5,6><8,9><8,3>

hints:
  - ro: >-
      Lasă `Anunta` cum este. La sfârșitul ei, adaugă un `if` pentru
      `NumarJucatori() === 2 && stare === 0`.
    en: Leave `Anunta` as it is. At its end, add an `if` for `NumarJucatori() === 2 && stare === 0`.
    fr: >-
      Laisse `Anunta` comme elle est. À la fin, ajoute un `if` pour
      `NumarJucatori() === 2 && stare === 0`.
  - ro: Scrie o funcție `AnuntaPe(cine)` și apeleaz-o pentru 1 și pentru 2.
    en: Write a function `AnuntaPe(cine)`, and call it for 1 and for 2.
    fr: Écris une fonction `AnuntaPe(cine)`, et appelle-la pour 1 et pour 2.
  - ro: >-
      Piesa lui este `NUME[cine]`. Este rândul lui dacă `cine === jucator`. Trimite-i textul cu
      `Mesaj(text, cine)`.
    en: >-
      That player’s piece is `NUME[cine]`. It is their turn if `cine === jucator`. Send them the text with
      `Mesaj(text, cine)`.
    fr: >-
      Son pion est `NUME[cine]`. C’est son tour si `cine === jucator`. Envoie-lui le texte avec
      `Mesaj(text, cine)`.

checks:
  - kind: script
    title:
      ro: Online, fiecare are mesajul lui
      en: Online, each player has their own caption
      fr: En ligne, chacun a son message
    file: own-captions.js
    include: [games.js]
    players: 2
    cases: 3
    messages:
      piece:
        ro: Jucătorul {player} vede „{caption}”. Mesajul lui trebuie să numească doar piesa {piece}.
        en: Player {player} sees “{caption}”. Their caption must name only the {piece} piece.
        fr: Le joueur {player} voit « {caption} ». Son message doit nommer seulement {piece}.
      unchanged:
        ro: Jucătorul {player} vede „{caption}” și când mută, și când așteaptă.
        en: Player {player} sees “{caption}” both when moving and when waiting.
        fr: Le joueur {player} voit « {caption} » quand il doit jouer, mais aussi quand il attend.
      result:
        ro: Partida s-a terminat, dar jucătorul {player} vede „{caption}” în locul rezultatului.
        en: The game is over, but player {player} sees “{caption}” instead of the result.
        fr: La partie est finie, mais le joueur {player} voit « {caption} » au lieu du résultat.
  - kind: same
    accept: { TURCOAZ: ALBASTRU, ROZ: VERDE }
    title:
      ro: Online, regulile rămân aceleași
      en: Online, the rules stay the same
      fr: En ligne, les règles ne changent pas
    players: 2
    keys:
      - <2:3,9><1:3,9><1:5,9><2:5,9><2:5,6><1:5,6>
      - <1:2,9><2:2,6><1:5,9><2:5,6><1:8,9><1:5,1>
      - <1:2,9><2:2,6><1:5,9><2:5,6><1:8,3><2:8,6><2:5,1>
  - kind: same
    accept: { TURCOAZ: ALBASTRU, ROZ: VERDE }
    title:
      ro: La un singur calculator, jocul merge ca înainte
      en: At one computer, the game works as before
      fr: Sur un seul ordinateur, le jeu marche comme avant
    keys:
      - <2,9><2,6><5,9><5,6><8,9><3,1><8,1><5,2><4,1><5,6> # XXX 00. ...
      - <2,9><2,6><5,9><5,6><8,3><8,6><7,1><5,6> # XX. 000 ..X
      - <2,9><5,9><8,9><5,6><2,6><8,6><5,3><2,3><8,3><6,1><5,6> # X0X X00 0XX
      - <2,9><5,9><8,9><2,6><5,6><8,6><5,3><2,3><8,3> # X0X 0X0 0XX
      - <4,5><5,7><3,8><2,9><6,5><9,2>
    random: { keys: '<2,9><5,9><8,9><2,6><5,6><8,6><2,3><5,3><8,3><5,1>', count: 12, length: 45 }
  - kind: script
    title:
      ro: La un singur calculator, mesajele rămân aceleași
      en: At one computer, the captions stay the same
      fr: Sur un seul ordinateur, les messages ne changent pas
    file: captions.js
    include: [games.js]
    cases: 4
    messages:
      noResult:
        ro: Partida s-a terminat, dar „{caption}” nu spune cum. Anunță cine a câștigat sau că este remiză.
        en: The game is over, but “{caption}” does not say how it ended. Announce who has won, or that it is a draw.
        fr: La partie est finie, mais « {caption} » ne dit pas comment. Annonce qui a gagné, ou le match nul.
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
  - file: mistakes/to-everyone.js.diff
    message:
      ro: >-
        Amândoi jucătorii văd ultimul mesaj trimis. Spune-i lui `Mesaj` și pentru cine este:
        `Mesaj(text, cine)`.
      en: 'Both players see the last caption that was sent. Tell `Mesaj` who it is for: `Mesaj(text, cine)`.'
      fr: >-
        Les deux joueurs voient le dernier message envoyé. Dis aussi à `Mesaj` à qui il est destiné :
        `Mesaj(text, cine)`.
  - file: mistakes/hides-result.js.diff
    message:
      ro: Mesajele personale au înlocuit rezultatul. Trimite-le doar cât timp `stare` este 0.
      en: The personal captions replaced the result. Send them only while `stare` is 0.
      fr: Les messages personnels ont remplacé le résultat. Ne les envoie que tant que `stare` vaut 0.

words:
  deFacut:
    ro: Online, spune-i fiecăruia ce piesă are și dacă este rândul lui.
    en: Online, tell each player their piece, and whether it is their turn.
    fr: En ligne, dis à chacun quel est son pion et si c’est son tour.
