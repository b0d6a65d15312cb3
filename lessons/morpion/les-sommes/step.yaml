title:
  ro: Victoria, prin sume
  en: Finding a win by sums
  fr: La victoire par les sommes
startFrom: a-qui-le-tour
goal: <2,9><5,9><5,6><8,9><8,3>

hints:
  - ro: Dacă `a`, `b` sau `c` este 0, ieși din `VerificaSir` cu `return`, înainte de adunare.
    en: If `a`, `b` or `c` is 0, leave `VerificaSir` with `return`, before you add.
    fr: Si `a`, `b` ou `c` vaut 0, quitte `VerificaSir` avec `return`, avant l’addition.
  - ro: >-
      Pentru linia `i`, apelează `VerificaSir(tabla[i][0], tabla[i][1], tabla[i][2])`. Fă la fel pentru
      coloane și diagonale.
    en: >-
      For row `i`, call `VerificaSir(tabla[i][0], tabla[i][1], tabla[i][2])`. Do the same for the columns
      and diagonals.
    fr: >-
      Pour la ligne `i`, appelle `VerificaSir(tabla[i][0], tabla[i][1], tabla[i][2])`. Fais de même pour
      les colonnes et les diagonales.
  - ro: Cu `const CULORI_GRILA = [GRI, TURCOAZ, ROZ];`, culoarea grilei este `CULORI_GRILA[stare]`.
    en: >-
      With `const CULORI_GRILA = [GRI, TURCOAZ, ROZ];`, the colour of the grid is
      `CULORI_GRILA[stare]`.
    fr: >-
      Avec `const CULORI_GRILA = [GRI, TURCOAZ, ROZ];`, la couleur de la grille est
      `CULORI_GRILA[stare]`.
  - ro: În `LaClic`, pune piesa doar când `stare === 0`.
    en: In `LaClic`, place the piece only when `stare === 0`.
    fr: Dans `LaClic`, ne pose le pion que si `stare === 0`.

checks:
  - kind: same
    accept: { TURCOAZ: ALBASTRU, ROZ: VERDE }
    title:
      ro: '1 + 2 + 0 nu este o victorie'
      en: '1 + 2 + 0 is not a win'
      fr: '1 + 2 + 0 n’est pas une victoire'
    keys:
      - <2,9><5,9> # X0. ... ...
      - <2,9><8,9> # X.0 ... ...
      - <5,9><8,9> # .X0 ... ...
      - <5,9><2,9> # 0X. ... ...
      - <8,9><2,9> # 0.X ... ...
      - <8,9><5,9> # .0X ... ...
  - kind: same
    accept: { TURCOAZ: ALBASTRU, ROZ: VERDE }
    title:
      ro: Cele opt victorii ale lui X
      en: The eight wins for X
      fr: Les huit victoires des croix
    keys:
      - <2,9><2,6><5,9><5,6><8,9> # XXX 00. ...
      - <2,6><2,9><5,6><5,9><8,6> # 00. XXX ...
      - <2,3><2,9><5,3><5,9><8,3> # 00. ... XXX
      - <2,9><5,9><2,6><8,9><2,3> # X00 X.. X..
      - <5,9><2,9><5,6><8,9><5,3> # 0X0 .X. .X.
      - <8,9><2,9><8,6><5,9><8,3> # 00X ..X ..X
      - <2,9><5,9><5,6><8,9><8,3> # X00 .X. ..X
      - <8,9><2,9><5,6><5,9><2,3> # 00X .X. X..
  - kind: same
    accept: { TURCOAZ: ALBASTRU, ROZ: VERDE }
    title:
      ro: Cele opt victorii ale lui 0
      en: The eight wins for 0
      fr: Les huit victoires des ronds
    keys:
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
      ro: Partida se oprește doar la victorie
      en: Only a win stops the game
      fr: Seule une victoire arrête la partie
    keys:
      - <2,9><2,6><5,9><5,6><8,9><8,3><2,3> # XXX 00. ...
      - <2,9><2,6><5,9><5,6><8,3><8,6><2,3><5,3> # XX. 000 ..X
      - <2,9><3,8><4,5><5,7><6,5>
    random: { keys: '<2,9><5,9><8,9><2,6><5,6><8,6><2,3><5,3><8,3>', count: 12, length: 14 }

mistakes:
  - file: mistakes/trap.js.diff
    message:
      ro: X a câștigat cu 1 + 2 + 0. Înainte să aduni, verifică dacă toate cele trei căsuțe sunt ocupate.
      en: X won with 1 + 2 + 0. Before you add, check that all three cells are taken.
      fr: Les croix ont gagné avec 1 + 2 + 0. Avant d’additionner, vérifie que les trois cases sont occupées.
  - file: mistakes/plays-on.js.diff
    message:
      ro: Partida este câștigată, dar clicurile încă pun piese. Pune o piesă doar când `stare` este 0.
      en: The game is won, but clicks still place pieces. Place a piece only when `stare` is 0.
      fr: >-
        La partie est gagnée, mais les clics posent encore des pions. Ne pose un pion que si `stare` vaut
        0.

words:
  deFacut:
    ro: Dacă aceste trei căsuțe arată un câștigător, ține-l minte în stare.
    en: If these three cells show a winner, remember it in stare.
    fr: Si ces trois cases désignent un gagnant, retiens-le dans stare.
