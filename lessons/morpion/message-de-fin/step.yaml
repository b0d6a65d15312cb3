title:
  ro: Mesajul de sfârșit
  en: The end message
  fr: Le message de fin
startFrom: match-nul
goal: <2,9><2,6><5,9><5,6><8,3><8,6>

hints:
  - ro: În `Deseneaza`, înlocuiește vechiul `Mesaj` cu `Anunta();`.
    en: In `Deseneaza`, replace the old `Mesaj` with `Anunta();`.
    fr: Dans `Deseneaza`, remplace l’ancien `Mesaj` par `Anunta();`.
  - ro: Dacă `stare` nu este nici 0, nici 3, cineva a câștigat. Adaugă un `else`.
    en: If `stare` is neither 0 nor 3, somebody has won. Add an `else`.
    fr: Si `stare` ne vaut ni 0 ni 3, quelqu’un a gagné. Ajoute un `else`.
  - ro: Numele câștigătorului este `NUME[stare]`.
    en: The winner’s name is `NUME[stare]`.
    fr: Le nom du gagnant est `NUME[stare]`.

checks:
  - kind: script
    title:
      ro: Mesajul anunță rezultatul
      en: The caption gives the result
      fr: Le message annonce le résultat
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
  - file: mistakes/names-the-loser.js.diff
    message:
      ro: >-
        Mesajul îl numește pe cel care a pierdut. `jucator` s-a schimbat după mutare; câștigătorul este în
        `stare`.
      en: The caption names the loser. `jucator` changed after the move; the winner is in `stare`.
      fr: Le message nomme le perdant. `jucator` a changé après le coup ; le gagnant est dans `stare`.

words:
  deFacut:
    ro: Alege mesajul după stare.
    en: Choose the caption from stare.
    fr: Choisis le message selon stare.
