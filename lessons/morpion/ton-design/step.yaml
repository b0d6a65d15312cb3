title:
  ro: Desenul tău
  en: Your own design
  fr: Ton propre décor
startFrom: rejouer
open: true
goal: <2,9><5,9><5,6><8,9><8,3>

hints:
  - ro: Pune `MODELE` la începutul programului și alege culorile tale.
    en: Put `MODELE` at the top of the program, and choose your own colours.
    fr: Mets `MODELE` au début du programme, et choisis tes couleurs.
  - ro: În `DeseneazaCasuta`, scrie `const model = MODELE[tabla[l][c]];`.
    en: In `DeseneazaCasuta`, write `const model = MODELE[tabla[l][c]];`.
    fr: Dans `DeseneazaCasuta`, écris `const model = MODELE[tabla[l][c]];`.
  - ro: Cele patru apeluri `Aprinde` folosesc, pe rând, `model[0]`, `model[1]`, `model[2]` și `model[3]`.
    en: The four calls to `Aprinde` use `model[0]`, `model[1]`, `model[2]` and `model[3]` in turn.
    fr: >-
      Les quatre appels à `Aprinde` utilisent tour à tour `model[0]`, `model[1]`, `model[2]` et
      `model[3]`.

checks:
  - kind: script
    title:
      ro: Piese noi, ușor de deosebit
      en: New pieces that can be told apart
      fr: De nouveaux pions, faciles à distinguer
    file: pieces.js
    include: [games.js]
    messages:
      size:
        ro: Ecranul trebuie să rămână de 10 × 10.
        en: The screen must stay 10 × 10.
        fr: L’écran doit rester en 10 × 10.
      unseen:
        ro: Piesa {piece} arată ca o căsuță liberă.
        en: The {piece} piece looks like a free cell.
        fr: Le dessin de {piece} ressemble à une case libre.
      spills:
        ro: O mutare a schimbat și altă căsuță.
        en: A move changed another cell too.
        fr: Un coup a aussi changé une autre case.
      alike:
        ro: X și 0 arată la fel.
        en: X and 0 look the same.
        fr: Les croix et les ronds sont identiques.
      plain:
        ro: Fiecare piesă are o singură culoare. Dă-i uneia cel puțin două.
        en: Each piece has only one colour. Give one of them at least two.
        fr: Chaque pion n’a qu’une couleur. Donnes-en au moins deux à l’un d’eux.
      replay:
        ro: După clicul pe buton, ecranul nu este cel de la început.
        en: After a click on the button, the screen is not the first one.
        fr: Après un clic sur le bouton, l’écran n’est pas celui du début.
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

mistakes:
  - file: mistakes/not-erased.js.diff
    message:
      ro: 'Piesele vechi au rămas pe ecran. Desenează și căsuțele libere: așa se șterg piesele.'
      en: 'The old pieces stayed on the screen. Draw the free cells too: that is what removes the pieces.'
      fr: >-
        Les anciens pions sont restés à l’écran. Dessine aussi les cases libres : c’est ce qui efface les
        pions.

words:
  deFacut:
    ro: Dă fiecărui punct al căsuței culoarea lui.
    en: Give each point of the cell its own colour.
    fr: Donne à chaque point de la case sa propre couleur.
