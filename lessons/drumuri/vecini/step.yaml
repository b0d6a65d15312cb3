title:
  ro: Cei opt vecini
  en: The eight neighbours
  fr: Les huit voisines
support:
  - ajutoare/teren.js
  - ajutoare/casute.js
goal: <4,8><6,6><9,9><12,1><8,4>
map: |
  ............
  ............
  ..##....#...
  ..##.....#..
  ............
  ............
  ......#.....
  ......#.....
  ......#.##..
  ............
  ............
  ............

hints:
  - ro: >-
      Începe cu `if (CasutaLibera(harta, l, c)) vecini.push([l, c]);`. Rulează și vezi ce mai este de reparat.
    en: >-
      Begin with `if (CasutaLibera(harta, l, c)) vecini.push([l, c]);`. Run it, and see what is left to mend.
    fr: >-
      Commence par `if (CasutaLibera(harta, l, c)) vecini.push([l, c]);`. Lance, et regarde ce qui reste à
      corriger.
  - ro: Căsuța nu este cea din mijloc dacă `l !== linie || c !== coloana`.
    en: The tile is not the middle one if `l !== linie || c !== coloana`.
    fr: La case n’est pas celle du milieu si `l !== linie || c !== coloana`.
  - ro: >-
      Un pas în diagonală trece pe lângă `[l, coloana]` și `[linie, c]`. Amândouă trebuie să fie libere. Poți
      cere asta și la pașii drepți: nu strică nimic.
    en: >-
      A diagonal step brushes past `[l, coloana]` and `[linie, c]`. Both must be free. You may ask that of
      straight steps too: it does no harm.
    fr: >-
      Un pas en diagonale frôle `[l, coloana]` et `[linie, c]`. Les deux doivent être libres. Tu peux l’exiger
      aussi des pas droits : cela ne gêne pas.

checks:
  - kind: script
    title:
      ro: Fiecare căsuță are exact vecinii în care se poate păși
      en: Each tile has exactly the neighbours that can be stepped to
      fr: Chaque case a exactement les voisines où l’on peut aller
    file: neighbours.js
    include:
      - verificari/reguli.js
    messages:
      missing:
        ro: Programul nu are o funcție numită `VeciniLiberi`.
        en: The program has no function named `VeciniLiberi`.
        fr: Le programme n’a pas de fonction nommée `VeciniLiberi`.
      notAList:
        ro: >-
          `VeciniLiberi` trebuie să întoarcă un vector de căsuțe `[linie, coloana]`, dar a întors `{value}`.
        en: '`VeciniLiberi` must return an array of tiles `[row, column]`, but it returned `{value}`.'
        fr: >-
          `VeciniLiberi` doit renvoyer un tableau de cases `[ligne, colonne]`, mais elle a renvoyé `{value}`.
      itself:
        ro: Căsuța `{cell}` apare printre propriii ei vecini.
        en: The tile `{cell}` is among its own neighbours.
        fr: La case `{cell}` figure parmi ses propres voisines.
      twice:
        ro: '`{other}` apare de două ori printre vecinii lui `{cell}`.'
        en: '`{other}` comes twice among the neighbours of `{cell}`.'
        fr: '`{other}` figure deux fois parmi les voisines de `{cell}`.'
      far:
        ro: '`{other}` nu este lângă `{cell}`. Scrie întâi linia, apoi coloana.'
        en: '`{other}` is not beside `{cell}`. Write the row first, then the column.'
        fr: '`{other}` n’est pas à côté de `{cell}`. Écris d’abord la ligne, puis la colonne.'
      blocked:
        ro: 'Din `{cell}` nu poți păși în `{other}`: este zid sau în afara hărții.'
        en: 'From `{cell}` you cannot step to `{other}`: it is a wall, or outside the map.'
        fr: 'De `{cell}`, on ne peut pas aller en `{other}` : c’est un mur, ou c’est hors de la carte.'
      corner:
        ro: Pasul din `{cell}` în `{other}` taie colțul unui zid.
        en: The step from `{cell}` to `{other}` cuts the corner of a wall.
        fr: Le pas de `{cell}` à `{other}` coupe le coin d’un mur.
      lacks:
        ro: Din `{cell}` se poate păși și în `{other}`, dar ea lipsește dintre vecini.
        en: From `{cell}` you can also step to `{other}`, but it is missing from the neighbours.
        fr: De `{cell}`, on peut aussi aller en `{other}`, mais elle manque parmi les voisines.

mistakes:
  - file: mistakes/cuts-corners.js.diff
    message:
      ro: >-
        Un singur zid ajunge ca să închidă diagonala. Și `[l, coloana]`, și `[linie, c]` trebuie să fie libere:
        leagă cele două condiții cu `&&`.
      en: >-
        One wall is enough to close a diagonal. Both `[l, coloana]` and `[linie, c]` must be free: join the two
        tests with `&&`.
      fr: >-
        Un seul mur suffit à fermer une diagonale. `[l, coloana]` et `[linie, c]` doivent être libres toutes les
        deux : relie les deux tests par `&&`.
  - file: mistakes/only-diagonals.js.diff
    message:
      ro: >-
        Vecinul de sus are aceeași coloană, și totuși este altă căsuță. Ajunge să difere linia sau coloana:
        folosește `||`.
      en: >-
        The neighbour above has the same column, yet it is another tile. It is enough for the row or the column
        to differ: use `||`.
      fr: >-
        La voisine du haut a la même colonne, et c’est pourtant une autre case. Il suffit que la ligne ou la
        colonne diffère : utilise `||`.

words:
  clicVecini:
    ro: Arată vecinii căsuței apăsate.
    en: Shows the neighbours of the clicked tile.
    fr: Montre les voisines de la case cliquée.
  apasaCasuta:
    ro: Apasă pe o căsuță liberă.
    en: Press a free tile.
    fr: Appuie sur une case libre.
  deFacutVecini:
    ro: Dacă se poate păși în [l, c], adaug-o în vecini.
    en: If you can step to [l, c], add it to vecini.
    fr: Si l’on peut aller en [l, c], ajoute-la à vecini.
