title:
  ro: Încă o partidă
  en: Play again
  fr: Rejouer
startFrom: message-de-fin
goal: <2,9><2,6><5,9><5,6><8,9><5,1><5,6><8,3>

hints:
  - ro: În `Deseneaza`, după grilă, desenează butonul dacă `stare !== 0`.
    en: In `Deseneaza`, after the grid, draw the button if `stare !== 0`.
    fr: Dans `Deseneaza`, après la grille, dessine le bouton si `stare !== 0`.
  - ro: În `JocNou`, pune 0 în toate căsuțele, cu două bucle. Apoi scrie `jucator = 1;` și `stare = 0;`.
    en: In `JocNou`, put 0 in every cell, with two loops. Then write `jucator = 1;` and `stare = 0;`.
    fr: >-
      Dans `JocNou`, mets 0 dans toutes les cases, avec deux boucles. Écris ensuite `jucator = 1;` et
      `stare = 0;`.
  - ro: În `LaClic`, apelează `JocNou()` când `stare !== 0 && PeButon(x, y)`. Apoi desenează din nou.
    en: In `LaClic`, call `JocNou()` when `stare !== 0 && PeButon(x, y)`. Then draw again.
    fr: Dans `LaClic`, appelle `JocNou()` quand `stare !== 0 && PeButon(x, y)`. Redessine ensuite.

checks:
  - kind: same
    accept: { TURCOAZ: ALBASTRU, ROZ: VERDE }
    title:
      ro: Butonul pornește o partidă nouă
      en: The button starts a new game
      fr: Le bouton lance une nouvelle partie
    keys:
      - <2,9><2,6><5,9><5,6><8,9><4,1><5,6><2,9> # XXX 00. ...
      - <2,9><2,6><5,9><5,6><8,3><8,6><7,1><5,6><2,9> # XX. 000 ..X
      - <2,9><5,9><8,9><5,6><2,6><8,6><5,3><2,3><8,3><5,1><5,6> # X0X X00 0XX
      - <2,9><2,6><5,9><5,6><8,9><6,1><2,9><5,9><8,9><5,6><2,6><8,6><5,3><2,3><8,3><6,1>
  - kind: same
    accept: { TURCOAZ: ALBASTRU, ROZ: VERDE }
    title:
      ro: Doar butonul, și doar după sfârșit
      en: Only the button, and only after the end
      fr: Seulement le bouton, et seulement après la fin
    keys:
      - <2,9><2,6><5,9><5,6><8,9><3,1><8,1><5,2><5,4><1,1><10,10> # XXX 00. ...
      - <2,9><5,1><5,6><4,1><8,3>
  - kind: script
    title:
      ro: Mesajul o ia de la început
      en: The caption starts again
      fr: Le message repart du début
    file: captions.js
    include: [games.js]
    messages:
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
  - kind: same
    accept: { TURCOAZ: ALBASTRU, ROZ: VERDE }
    title:
      ro: Restul jocului merge ca înainte
      en: The rest of the game works as before
      fr: Le reste du jeu marche comme avant
    keys:
      - <2,9><2,6><5,9><5,6><8,9><8,3> # XXX 00. ...
      - <2,9><2,6><5,9><5,6><8,3><8,6><2,3> # XX. 000 ..X
      - <2,3><5,3><5,6><8,3><8,9> # ..X .X. X00
      - <4,5><5,7><3,8><2,9><6,5><9,2>
    random: { keys: '<2,9><5,9><8,9><2,6><5,6><8,6><2,3><5,3><8,3>', count: 25, length: 20 }

mistakes:
  - file: mistakes/wrong-starter.js.diff
    message:
      ro: În partida nouă a început 0. Pune și `jucator` înapoi la 1.
      en: The new game started with 0. Set `jucator` back to 1 too.
      fr: Les ronds ont commencé la nouvelle partie. Remets aussi `jucator` à 1.
  - file: mistakes/always-on.js.diff
    message:
      ro: Butonul a golit tabla în timpul partidei, deși nu se vedea. Testează și `stare !== 0`.
      en: The button emptied the board during a game, although it did not show. Test `stare !== 0` too.
      fr: >-
        Le bouton a vidé le plateau en pleine partie, alors qu’il était invisible. Teste aussi
        `stare !== 0`.

words:
  deFacut:
    ro: După sfârșit, un clic pe buton pornește o partidă nouă.
    en: After the end, a click on the button starts a new game.
    fr: Après la fin, un clic sur le bouton lance une nouvelle partie.
