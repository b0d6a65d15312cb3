title:
  ro: 'Provocare: un cursor pătrat'
  en: 'Challenge: a square cursor'
  fr: 'Défi : un curseur carré'
startFrom: joc-complet
goal: psdpwdpssa

hints:
  - ro: Colțul din stânga sus al ramei are `x = 1 + 3 * cursorC` și `y = 10 - 3 * cursorL`.
    en: The frame’s top left corner has `x = 1 + 3 * cursorC` and `y = 10 - 3 * cursorL`.
    fr: Le coin en haut à gauche du cadre est en `x = 1 + 3 * cursorC` et `y = 10 - 3 * cursorL`.
  - ro: Latura din dreapta este la `x + 3`, iar cea de jos la `y - 3`.
    en: The right side is at `x + 3`, and the bottom side at `y - 3`.
    fr: Le côté droit est en `x + 3`, et celui du bas en `y - 3`.
  - ro: >-
      O singură buclă, cu `i` de la 0 la 3, poate desena toate laturile. Cea de sus este `Aprinde(x + i,
      y, ROSU)`.
    en: One loop, with `i` from 0 to 3, can draw all four sides. The top one is `Aprinde(x + i, y, ROSU)`.
    fr: >-
      Une seule boucle, avec `i` de 0 à 3, peut tracer les quatre côtés. Celui du haut est `Aprinde(x + i,
      y, ROSU)`.

checks:
  - kind: same
    title:
      ro: Rama înconjoară orice căsuță
      en: The frame goes round any cell
      fr: Le cadre entoure n’importe quelle case
    keys:
      - ddsaasdd
      - ssdwwdss
      - wsw
      - ada
      - ddda
      - sssw
      - ddwwss
      - ssaadd
      - ssddsdwa
  - kind: same
    title:
      ro: Piesele se văd întregi
      en: Pieces show whole
      fr: Les pions se voient en entier
    keys:
      - pda
      - pdpapsp
  - kind: same
    title:
      ro: La sfârșit, rama dispare
      en: At the end, the frame disappears
      fr: À la fin, le cadre disparaît
    keys:
      - pspwdpspwdpspwpapspdp # XXX 00. ...
      - pdpsapdpsdpapapwpapspdp # X0. X0. .0X
      - pdpdpspspwapapspdppwpapspdp # X0X X00 0XX
      - pdpdpspapapsdpdpaappwpapspdp # X0X 0X0 XX0
      - pspdpspdpwpwpapspdp # X.. 0X. .0X
      - psspdpwpwpdpspwpapspdp # XX0 .0. 0X.
      - sspwpdspwpsdp # ... 00. XXX
      - dspapwpdpdssapap # X0. 0X. 0X.

mistakes:
  - file: mistakes/missing-corner.js.diff
    message:
      ro: >-
        Ramei îi lipsește colțul din dreapta jos. O latură are patru puncte: de la 0 până la 3, inclusiv.
      en: 'The frame has no bottom right corner. A side has four points: from 0 up to and including 3.'
      fr: 'Il manque au cadre son coin en bas à droite. Un côté a quatre points : de 0 à 3 inclus.'
  - file: mistakes/point-left-in.js.diff
    message:
      ro: Rama este bună, dar în căsuță este încă un punct roșu. Șterge desenarea vechiului cursor.
      en: >-
        The frame is right, but there is still a red point in the cell. Remove the drawing of the old
        cursor.
      fr: >-
        Le cadre est bon, mais il reste un point rouge dans la case. Supprime le dessin de l’ancien
        curseur.

words:
  deFacut:
    ro: Desenează o ramă în locul acestui punct.
    en: Draw a frame in place of this point.
    fr: Dessine un cadre à la place de ce point.
