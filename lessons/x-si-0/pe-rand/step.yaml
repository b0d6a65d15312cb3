title:
  ro: Pe rând
  en: Taking turns
  fr: Chacun son tour
startFrom: pune-piesa
goal: psdpwdpap

hints:
  - ro: Toate schimbările sunt în funcția care pune piesa.
    en: All the changes go in the function that places a piece.
    fr: Tout se passe dans la fonction qui pose le pion.
  - ro: În matrice scrie `jucator`, nu numărul 1. Schimbă jucătorul abia după aceea.
    en: Write `jucator` in the matrix, not the number 1. Change the player only after that.
    fr: Dans la matrice, écris `jucator` et non le nombre 1. Change de joueur seulement après.
  - ro: 'Ordinea este: oprește-te dacă este ocupat, scrie piesa, schimbă jucătorul.'
    en: 'The order is: stop if the cell is taken, write the piece, change the player.'
    fr: 'Dans l’ordre : arrête-toi si la case est occupée, écris le pion, change de joueur.'

checks:
  - kind: same
    title:
      ro: X și 0 mută pe rând
      en: X and 0 take turns
      fr: Les croix et les ronds jouent à tour de rôle
    message:
      ro: >-
        Jucătorul se schimbă o singură dată după fiecare piesă pusă. Atenție: două `if` fără `else` îl pot
        schimba și apoi schimba la loc.
      en: >-
        The player changes exactly once after each piece is placed. Take care: two `if`s with no `else`
        can change it and then change it back.
      fr: >-
        Le joueur change une seule fois après chaque pion posé. Attention : deux `if` sans `else` peuvent
        le changer, puis le remettre comme avant.
    keys:
      - pdpdp # X0X ... ...
      - sdpwapssddpwwp # 0.0 .X. ..X
      - pdpdpsapapddpsapap # X0X X00 0X.
      - ssddpapapwdpdpaapwdpdp # .X0 00X X0X
      - pxdqp
      - wapdddpsssp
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
      - ssddpppapdpwp

mistakes:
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

words:
  ocupat:
    ro: Oprește-te dacă este ocupată căsuța.
    en: Stop if the cell is taken.
    fr: Arrête-toi si la case est occupée.
  schimba:
    ro: Urmează celălalt jucător.
    en: It is the other player’s turn.
    fr: C’est à l’autre joueur.
