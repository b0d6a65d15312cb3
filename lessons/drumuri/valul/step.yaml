title:
  ro: Valul
  en: The wave
  fr: La vague
support:
  - ajutoare/teren.js
  - ajutoare/casute.js
  - ajutoare/vecini.js
  - ajutoare/urmarire.js
map: |
  ..................
  ..##........####..
  ..##...#....#...#.
  .......#....#...#.
  .......#....#####.
  .......#..........
  .......####.......
  ..........#....##.
  .###......#....##.
  ...#..............
  ...#....##........
  ........##........

hints:
  - ro: '`vecin` este o căsuță, deci locul lui din matrice este `vazuta[vecin[0]][vecin[1]]`.'
    en: '`vecin` is a tile, so its place in the matrix is `vazuta[vecin[0]][vecin[1]]`.'
    fr: '`vecin` est une case, donc sa place dans la matrice est `vazuta[vecin[0]][vecin[1]]`.'
  - ro: Toate cele trei instrucțiuni stau într-un `if`, care verifică dacă în acel loc este `0`.
    en: All three instructions go inside an `if` that tests whether that place holds `0`.
    fr: Les trois instructions vont dans un `if` qui vérifie que cette place contient `0`.
  - ro: >-
      În `if`, scrie `vazuta[vecin[0]][vecin[1]] = 1;`, apoi `frontiera.push(vecin);` și
      `MarcheazaFrontiera(vecin);`.
    en: >-
      Inside the `if`, write `vazuta[vecin[0]][vecin[1]] = 1;`, then `frontiera.push(vecin);` and
      `MarcheazaFrontiera(vecin);`.
    fr: >-
      Dans le `if`, écris `vazuta[vecin[0]][vecin[1]] = 1;`, puis `frontiera.push(vecin);` et
      `MarcheazaFrontiera(vecin);`.

checks:
  - kind: script
    title:
      ro: Valul ajunge o singură dată peste tot unde se poate, de aproape spre departe
      en: The wave reaches every tile that it can, once, from near to far
      fr: La vague atteint une fois chaque case accessible, de la plus proche à la plus lointaine
    file: wave.js
    include:
      - verificari/reguli.js
    messages:
      missing:
        ro: Programul nu are o funcție numită `InundaHarta`.
        en: The program has no function named `InundaHarta`.
        fr: Le programme n’a pas de fonction nommée `InundaHarta`.
      notAList:
        ro: '`InundaHarta` trebuie să întoarcă un vector de căsuțe `[linie, coloana]`, dar a întors `{value}`.'
        en: '`InundaHarta` must return an array of tiles `[row, column]`, but it returned `{value}`.'
        fr: >-
          `InundaHarta` doit renvoyer un tableau de cases `[ligne, colonne]`, mais elle a renvoyé `{value}`.
      outside:
        ro: Valul a ajuns în `{cell}`, deși nu are pe unde.
        en: The wave got to `{cell}`, although there is no way there.
        fr: La vague est arrivée en `{cell}`, alors qu’aucun chemin n’y mène.
      twice:
        ro: >-
          Căsuța `{cell}` a fost explorată de două ori. Notează un vecin în `vazuta` chiar când îl pui la coadă.
        en: >-
          The tile `{cell}` was explored twice. Note a neighbour in `vazuta` at the moment when you queue it.
        fr: >-
          La case `{cell}` a été explorée deux fois. Note une voisine dans `vazuta` au moment où tu la mets dans
          la file.
      dry:
        ro: Valul nu a ajuns în `{cell}`, deși are pe unde.
        en: The wave did not get to `{cell}`, although there is a way.
        fr: La vague n’est pas arrivée en `{cell}`, alors qu’un chemin y mène.
      early:
        ro: Valul a explorat o căsuță îndepărtată înaintea uneia mai apropiate.
        en: The wave explored a far tile before a nearer one.
        fr: La vague a exploré une case lointaine avant une case plus proche.

mistakes:
  - file: mistakes/forgets.js.diff
    message:
      ro: >-
        Aceleași căsuțe intră mereu în coadă. Când pui un vecin la coadă, scrie `1` în locul lui din `vazuta`.
      en: >-
        The same tiles keep joining the queue. When you queue a neighbour, write `1` at its place in `vazuta`.
      fr: >-
        Les mêmes cases reviennent sans cesse dans la file. Quand tu y mets une voisine, écris `1` à sa place
        dans `vazuta`.
  - file: mistakes/newest-first.js.diff
    message:
      ro: >-
        Căutarea ia căsuța sosită ultima, așa că fuge ca un șarpe în loc să se întindă ca un val. Adaugă cu
        `push` și scoate cu `shift`.
      en: >-
        The search takes the tile that came last, so it darts off like a snake instead of spreading like a wave.
        Add with `push`, and take with `shift`.
      fr: >-
        La recherche prend la dernière case arrivée : elle file comme un serpent au lieu de s’étendre comme une
        vague. Ajoute avec `push`, et retire avec `shift`.

words:
  deFacutVal:
    ro: Dacă vecinul este nou, notează-l și pune-l la coadă.
    en: If the neighbour is new, note it and put it in the queue.
    fr: Si la voisine est nouvelle, note-la et mets-la dans la file.
