title:
  ro: Cine este la mutare?
  en: Whose turn is it?
  fr: À qui le tour ?
startFrom: du-clic-a-la-case
goal: <5,6><2,9><8,9><8,3>

hints:
  - ro: Scrie `jucator` în hartă, în loc de 1, dar numai dacă acolo este 0.
    en: Write `jucator` in the map instead of 1, but only if the cell holds 0.
    fr: Écris `jucator` dans la carte à la place de 1, mais seulement si la case vaut 0.
  - ro: 'După ce ai pus piesa, schimbă jucătorul: `jucator = 3 - jucator;`.'
    en: 'Once the piece is placed, change the player: `jucator = 3 - jucator;`.'
    fr: 'Une fois le pion posé, change de joueur : `jucator = 3 - jucator;`.'
  - ro: Pune `Mesaj` la sfârșitul funcției `Deseneaza`. Așa apare și la pornire, și după fiecare mutare.
    en: Put `Mesaj` at the end of `Deseneaza`. Then it shows at the start and after each move.
    fr: Mets `Mesaj` à la fin de `Deseneaza`. Il apparaît alors au départ et après chaque coup.

checks:
  - kind: same
    title:
      ro: X și 0 mută pe rând
      en: X and 0 take turns
      fr: Les croix et les ronds jouent à tour de rôle
    keys:
      - <2,9><5,9><8,9><5,6><2,6><8,6><5,3><2,3><8,3> # X0X X00 0XX
  - kind: same
    title:
      ro: Un clic greșit nu schimbă nimic
      en: A wrong click changes nothing
      fr: Un mauvais clic ne change rien
    keys:
      - <2,9><3,8><5,6><6,5><8,3>
      - <4,9><2,9><5,7><5,6><10,1><9,2>
  - kind: script
    title:
      ro: Mesajul spune cine este la mutare
      en: The caption says whose turn it is
      fr: Le message dit à qui est le tour
    file: captions.js
    include: [games.js]
    messages:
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

mistakes:
  - file: mistakes/loses-a-turn.js.diff
    message:
      ro: Un clic pe o căsuță ocupată a schimbat jucătorul. Schimbă-l doar când o piesă chiar a fost pusă.
      en: A click on a taken cell changed the player. Change the player only when a piece really was placed.
      fr: >-
        Un clic sur une case occupée a changé le joueur. Ne change de joueur que si un pion a vraiment été
        posé.
  - file: mistakes/silent-start.js.diff
    message:
      ro: La pornire nu apare niciun mesaj. Apelează `Mesaj` și înainte de primul clic.
      en: There is no caption at the start. Call `Mesaj` before the first click too.
      fr: Il n’y a aucun message au départ. Appelle aussi `Mesaj` avant le premier clic.

words:
  deFacut:
    ro: Pune piesa jucătorului, treci la celălalt și spune cine urmează.
    en: Place the player’s piece, change player, and say who is next.
    fr: Pose le pion du joueur, change de joueur et annonce le suivant.
