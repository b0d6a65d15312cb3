title:
  ro: Cât mai aproape
  en: As near as you can
  fr: Le plus près possible
support:
  - ajutoare/teren.js
  - ajutoare/casute.js
  - ajutoare/vecini.js
  - ajutoare/urmarire.js
  - ajutoare/parinti.js
  - ajutoare/lista.js
  - ajutoare/distanta.js
map: |
  ..................
  ..##..............
  ..##.......######.
  .......#...#....#.
  .......#...#....#.
  .......#...#....#.
  .......#...#....#.
  ...........######.
  ...###............
  .....#.......##...
  .....#..##...##...
  ........##........

hints:
  - ro: Declară `aproape` înainte de bucla `while`, ca să existe și după ea.
    en: Declare `aproape` before the `while` loop, so that it still exists after it.
    fr: Déclare `aproape` avant la boucle `while`, pour qu’elle existe encore après.
  - ro: >-
      În buclă, dacă `DistantaDreapta(casuta, tinta)` este mai mică decât `DistantaDreapta(aproape, tinta)`,
      scrie `aproape = casuta;`.
    en: >-
      In the loop, if `DistantaDreapta(casuta, tinta)` is less than `DistantaDreapta(aproape, tinta)`, write
      `aproape = casuta;`.
    fr: >-
      Dans la boucle, si `DistantaDreapta(casuta, tinta)` est plus petite que `DistantaDreapta(aproape, tinta)`,
      écris `aproape = casuta;`.
  - ro: În loc de `return [];`, scrie `return DrumDinParinti(parinte, aproape);`.
    en: In place of `return [];`, write `return DrumDinParinti(parinte, aproape);`.
    fr: À la place de `return [];`, écris `return DrumDinParinti(parinte, aproape);`.

checks:
  - kind: path
    title:
      ro: 'Ținta este închisă sau este zid: drumul se oprește cât mai aproape'
      en: 'The goal is shut in, or is a wall: the path stops as near as it can'
      fr: 'La cible est enfermée ou est un mur : le chemin s’arrête au plus près'
    nearest: true
    routes:
      - map: |
          .........
          ...#####.
          ...#...#.
          ...#...#.
          ...#####.
          .........
        start: [3, 0]
        goal: [2, 6]
      - map: |
          ......
          ...##.
          ...##.
          ......
        start: [3, 0]
        goal: [1, 4]
  - kind: path
    title:
      ro: 'Soldatul este închis: merge până la zidul dinspre țintă'
      en: 'The soldier is shut in: he walks to the wall on the goal’s side'
      fr: 'Le soldat est enfermé : il va jusqu’au mur du côté de la cible'
    nearest: true
    routes:
      - map: |
          #####...
          #...#...
          #...#...
          #####...
        start: [2, 1]
        goal: [0, 7]
      - map: |
          ###..
          #.#..
          ###..
        start: [1, 1]
        goal: [1, 4]
  - kind: path
    title:
      ro: Merge pe orice hartă, cu drum sau fără
      en: It works on any map, with a way or without
      fr: Cela marche sur toute carte, avec ou sans chemin
    nearest: true
    random:
      count: 15
      size: 13
      goals: any

mistakes:
  - file: mistakes/last-explored.js.diff
    message:
      ro: >-
        Drumul nu se oprește la căsuța-record. Schimbă `aproape` numai când căsuța explorată este mai apropiată
        de țintă decât recordul de până atunci.
      en: >-
        The path does not end at the record tile. Change `aproape` only when the explored tile is nearer to the
        goal than the record so far.
      fr: >-
        Le chemin ne finit pas sur la case record. Ne change `aproape` que si la case explorée est plus proche
        de la cible que le record précédent.

words:
  deFacutRecord:
    ro: Ține minte căsuța cea mai apropiată de țintă.
    en: Remember the tile that is nearest to the goal.
    fr: Retiens la case la plus proche de la cible.
  deFacutAproape:
    ro: Ținta nu a fost găsită. Mergi măcar cât mai aproape.
    en: The goal was not found. At least go as near as you can.
    fr: La cible n’a pas été trouvée. Approche-toi au moins le plus possible.
