title:
  ro: Drumul înapoi
  en: The way back
  fr: Le chemin du retour
teaches: [DrumDinParinti]
support:
  - ajutoare/teren.js
  - ajutoare/casute.js
  - ajutoare/vecini.js
  - ajutoare/urmarire.js
map: |
  ..................
  ..##.........###..
  ..##...#.......#..
  .......#.......#..
  .......#..........
  .......#####......
  ...........#......
  ...........#...##.
  .###.......#...##.
  ...#..............
  ...#....##........
  ........##........

hints:
  - ro: Ai nevoie de o buclă `while`, care merge cât timp `casuta !== 0`.
    en: You need a `while` loop that runs for as long as `casuta !== 0`.
    fr: Il te faut une boucle `while`, qui tourne tant que `casuta !== 0`.
  - ro: 'În buclă, pune mai întâi căsuța la începutul drumului: `drum.unshift(casuta);`.'
    en: 'In the loop, first put the tile at the beginning of the path: `drum.unshift(casuta);`.'
    fr: 'Dans la boucle, mets d’abord la case au début du chemin : `drum.unshift(casuta);`.'
  - ro: 'Apoi treci la părinte: `casuta = parinte[casuta[0]][casuta[1]];`.'
    en: 'Then move on to the parent: `casuta = parinte[casuta[0]][casuta[1]];`.'
    fr: 'Passe ensuite au parent : `casuta = parinte[casuta[0]][casuta[1]];`.'

checks:
  - kind: path
    title:
      ro: Drumul duce de la start la țintă, din cei mai puțini pași
      en: The path leads from the start to the goal in the fewest steps
      fr: Le chemin mène du départ à la cible avec le moins de pas possible
    shortest: steps
    routes:
      - map: |
          .......
          ...#...
          ...#...
          ...#...
        start: [3, 1]
        goal: [2, 5]
      - map: |
          ...
          ...
          ...
        start: [1, 1]
        goal: [1, 1]
    random:
      count: 12
      size: 14
      goals: any

mistakes:
  - file: mistakes/backwards.js.diff
    message:
      ro: Căsuțele sunt bune, dar le găsești pornind de la țintă. Adaugă-le cu `unshift`, nu cu `push`.
      en: >-
        The tiles are right, but you find them starting from the goal. Add them with `unshift`, not `push`.
      fr: >-
        Les cases sont les bonnes, mais tu les trouves en partant de la cible. Ajoute-les avec `unshift`, pas
        avec `push`.
  - file: mistakes/no-start.js.diff
    message:
      ro: Bucla se oprește cu un pas prea devreme. Startul nu are părinte, dar face și el parte din drum.
      en: The loop stops one step too soon. The start has no parent, but it is part of the path too.
      fr: >-
        La boucle s’arrête un pas trop tôt. Le départ n’a pas de parent, mais il fait aussi partie du chemin.

words:
  deFacutParinti:
    ro: Mergi din părinte în părinte și pune fiecare căsuță în drum.
    en: Go from parent to parent, and put each tile into the path.
    fr: Va de parent en parent, et mets chaque case dans le chemin.
