title:
  ro: Întâi cea mai promițătoare
  en: The most promising first
  fr: La plus prometteuse d’abord
teaches: [DistantaDreapta, CautaDrum]
support:
  - ajutoare/teren.js
  - ajutoare/casute.js
  - ajutoare/vecini.js
  - ajutoare/urmarire.js
  - ajutoare/parinti.js
  - ajutoare/lista.js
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
  - ro: Diferența liniilor este `a[0] - b[0]`, iar a coloanelor `a[1] - b[1]`. Numește-le `dl` și `dc`.
    en: >-
      The difference of the rows is `a[0] - b[0]`, and that of the columns `a[1] - b[1]`. Call them `dl` and
      `dc`.
    fr: >-
      La différence des lignes est `a[0] - b[0]`, et celle des colonnes `a[1] - b[1]`. Appelle-les `dl` et `dc`.
  - ro: >-
      Distanța este `Math.sqrt(dl * dl + dc * dc)`. Nu contează dacă o diferență e negativă: înmulțită cu ea
      însăși, devine pozitivă.
    en: >-
      The distance is `Math.sqrt(dl * dl + dc * dc)`. A negative difference does no harm: multiplied by itself,
      it turns positive.
    fr: >-
      La distance est `Math.sqrt(dl * dl + dc * dc)`. Une différence négative ne gêne pas : multipliée par
      elle-même, elle devient positive.
  - ro: 'Nodul vecinului este `{ casuta: vecin, scor: DistantaDreapta(vecin, tinta) }`.'
    en: 'The neighbour’s node is `{ casuta: vecin, scor: DistantaDreapta(vecin, tinta) }`.'
    fr: 'Le nœud de la voisine est `{ casuta: vecin, scor: DistantaDreapta(vecin, tinta) }`.'

checks:
  - kind: function
    title:
      ro: '`DistantaDreapta` măsoară în linie dreaptă'
      en: '`DistantaDreapta` measures in a straight line'
      fr: '`DistantaDreapta` mesure en ligne droite'
    name: DistantaDreapta
    cases:
      - call: DistantaDreapta([1, 2], [4, 6])
        returns: 5
      - call: DistantaDreapta([14, 1], [2, 6])
        returns: 13
      - call: DistantaDreapta([3, 3], [2, 2])
        returns: 1.4142135623730951
  - kind: path
    title:
      ro: Pe teren deschis, căutarea merge drept spre țintă
      en: On open ground, the search heads straight for the goal
      fr: En terrain dégagé, la recherche va droit vers la cible
    message:
      ro: Scorul unui vecin trebuie să fie distanța de la el până la țintă.
      en: A neighbour’s score must be the distance from that neighbour to the goal.
      fr: Le score d’une voisine doit être la distance entre cette voisine et la cible.
    routes:
      - map: |
          ...............
          ...............
          ...............
          ...............
          ...............
          ...............
          ...............
          ...............
          ...............
          ...............
          ...............
          ...............
          ...............
          ...............
          ...............
        start: [7, 7]
        goal: [0, 14]
        looksAtMost: 44
      - map: |
          ...............
          ...............
          ...............
          ...............
          ...............
          ...............
          ...............
          ...............
          ...............
          ...............
          ...............
          ...............
          ...............
          ...............
          ...............
        start: [5, 12]
        goal: [5, 1]
        looksAtMost: 44
  - kind: path
    title:
      ro: Găsește drumul și printre ziduri
      en: It finds the way among walls too
      fr: Elle trouve aussi le chemin parmi les murs
    random:
      count: 12
      size: 14
      goals: any
  - kind: script
    title:
      ro: Frontiera se vede pe hartă
      en: The frontier shows on the map
      fr: La frontière se voit sur la carte
    file: frontier.js
    messages:
      unmarked:
        ro: Când pui un vecin în frontieră, fă-l galben cu `MarcheazaFrontiera(vecin)`.
        en: When you add a neighbour to the frontier, turn it yellow with `MarcheazaFrontiera(vecin)`.
        fr: Quand tu ajoutes une voisine à la frontière, colorie-la en jaune avec `MarcheazaFrontiera(vecin)`.

mistakes:
  - file: mistakes/no-root.js.diff
    message:
      ro: Acesta este pătratul distanței. Mai trebuie să scoți rădăcina, cu `Math.sqrt`.
      en: That is the square of the distance. You still need its root, with `Math.sqrt`.
      fr: C’est le carré de la distance. Il reste à en prendre la racine, avec `Math.sqrt`.
  - file: mistakes/from-the-start.js.diff
    message:
      ro: >-
        Căutarea se întinde în toate părțile, deci nimic nu o atrage spre țintă. Scorul este
        `DistantaDreapta(vecin, tinta)`: de la vecin până la țintă.
      en: >-
        The search spreads every way, so nothing pulls it towards the goal. The score is `DistantaDreapta(vecin,
        tinta)`: from the neighbour to the goal.
      fr: >-
        La recherche s’étend de tous les côtés : rien ne l’attire vers la cible. Le score est
        `DistantaDreapta(vecin, tinta)` : de la voisine à la cible.

words:
  deFacutDistanta:
    ro: Folosește diferența liniilor și diferența coloanelor.
    en: Use the difference of the rows, and that of the columns.
    fr: Utilise la différence des lignes et celle des colonnes.
  deFacutScor:
    ro: În loc de 0, pune scorul vecinului.
    en: In place of 0, put the neighbour’s score.
    fr: À la place de 0, mets le score de la voisine.
