title:
  ro: Online, fiecare la rândul lui
  en: Taking turns online
  fr: En ligne, chacun son tour
startFrom: jeu-complet
goal: <2,9><5,9><5,6><8,9><8,3>

hints:
  - ro: >-
      Adaugă parametrul `cine` la `LaClic`. Nu îl numi `jucator`: ar ascunde variabila care spune cine
      este la mutare.
    en: >-
      Add the parameter `cine` to `LaClic`. Do not call it `jucator`: that would hide the variable that
      says whose turn it is.
    fr: >-
      Ajoute le paramètre `cine` à `LaClic`. Ne l’appelle pas `jucator` : il cacherait la variable qui dit
      à qui est le tour.
  - ro: >-
      O mutare este permisă în două cazuri: se joacă la un singur calculator, sau a dat clic cel care este
      la mutare.
    en: 'A move is allowed in two cases: the game is at one computer, or the player to move has clicked.'
    fr: >-
      Un coup est permis dans deux cas : on joue sur un seul ordinateur, ou le clic vient de celui qui
      doit jouer.
  - ro: >-
      Pune piesa doar dacă `NumarJucatori() === 1 || cine === jucator`. Butonul nu are nevoie de acest
      test.
    en: >-
      Place the piece only if `NumarJucatori() === 1 || cine === jucator`. The button does not need this
      test.
    fr: >-
      Ne pose le pion que si `NumarJucatori() === 1 || cine === jucator`. Le bouton n’a pas besoin de ce
      test.

checks:
  - kind: same
    accept: { TURCOAZ: ALBASTRU, ROZ: VERDE }
    title:
      ro: Online, mută doar cel care este la rând
      en: Online, only the right player moves
      fr: En ligne, seul le bon joueur joue
    players: 2
    keys:
      - <2:3,9><1:3,9><1:5,9><2:5,9><2:5,6><1:5,6>
      - <1:2,9><2:5,9><1:8,9><2:5,6><1:2,6><2:8,6><1:5,3><2:2,3><1:8,3>
  - kind: same
    accept: { TURCOAZ: ALBASTRU, ROZ: VERDE }
    title:
      ro: Oricare poate porni o partidă nouă
      en: Either player can start a new game
      fr: Chacun peut lancer une nouvelle partie
    players: 2
    keys:
      - <1:2,9><2:2,6><1:5,9><2:5,6><1:8,9><1:5,1>
      - <1:2,9><2:2,6><1:5,9><2:5,6><1:8,9><2:5,1>
      - <1:2,9><2:2,6><1:5,9><2:5,6><1:8,3><2:8,6><1:5,1>
      - <1:2,9><2:2,6><1:5,9><2:5,6><1:8,3><2:8,6><2:5,1>
  - kind: script
    title:
      ro: În partida nouă, fiecare are iar piesa lui
      en: In the new game, each player again has one piece
      fr: À la partie suivante, chacun a de nouveau son pion
    file: new-game.js
    include: [games.js]
    players: 2
    cases: 4
    messages:
      start:
        ro: După buton, unul dintre jucători trebuie să poată pune un X. Pune `jucator` înapoi la 1.
        en: After the button, one of the players must be able to place an X. Set `jucator` back to 1.
        fr: Après le bouton, l’un des joueurs doit pouvoir poser une croix. Remets `jucator` à 1.
      twice:
        ro: În partida nouă, jucătorul {player} a putut muta de două ori la rând.
        en: In the new game, player {player} could move twice in a row.
        fr: Dans la nouvelle partie, le joueur {player} a pu jouer deux fois de suite.
      answer:
        ro: În partida nouă, după primul X, jucătorul {player} trebuie să poată pune un 0.
        en: In the new game, after the first X, player {player} must be able to place a 0.
        fr: Dans la nouvelle partie, après la première croix, le joueur {player} doit pouvoir poser un rond.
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

mistakes:
  - file: mistakes/online-only.js.diff
    message:
      ro: >-
        La un singur calculator, 0 nu mai poate muta: acolo toate clicurile sunt ale jucătorului 1.
        Compară jucătorii doar când `NumarJucatori()` este 2.
      en: >-
        At one computer, 0 can no longer move: every click there is player 1’s. Compare the players only
        when `NumarJucatori()` is 2.
      fr: >-
        Sur un seul ordinateur, les ronds ne peuvent plus jouer : tous les clics y viennent du joueur 1. Ne compare
        les joueurs que si `NumarJucatori()` vaut 2.
  - file: mistakes/button-locked.js.diff
    message:
      ro: Doar unul dintre jucători poate apăsa butonul. Verifică rândul numai când se pune o piesă.
      en: Only one of the players can press the button. Check the turn only when a piece is placed.
      fr: Un seul des joueurs peut appuyer sur le bouton. Ne vérifie le tour que pour poser un pion.

words:
  deFacut:
    ro: Online, lasă-l să mute doar pe cel care este la rând.
    en: Online, let only the right player move.
    fr: En ligne, ne laisse jouer que le bon joueur.
