title:
  ro: 'A*: drumul cel mai scurt'
  en: 'A*: the shortest path'
  fr: 'A* : le plus court chemin'
support:
  - ajutoare/teren.js
  - ajutoare/casute.js
  - ajutoare/vecini.js
  - ajutoare/urmarire.js
  - ajutoare/parinti.js
  - ajutoare/distanta.js
  - ajutoare/heap.js
map: |
  ........................
  ..............##........
  ..............##........
  ........................
  .....##############.....
  .....#...#...#....#.....
  .......#.#.#.#.##.#.....
  .......#.#.#.#.#........
  .......#.#.#.#.#..#.....
  .....#.#...#...#..#.....
  .....##############.....
  ..........##............
  ..##......##.......##...
  ..##...............##...
  ........................

hints:
  - ro: >-
      Pasul este drept când vecinul are aceeași linie sau aceeași coloană: `l === linie || c === coloana`.
      Altfel este în diagonală.
    en: >-
      The step is straight when the neighbour has the same row or the same column: `l === linie || c ===
      coloana`. Otherwise it is diagonal.
    fr: >-
      Le pas est droit quand la voisine a la même ligne ou la même colonne : `l === linie || c === coloana`.
      Sinon, il est en diagonale.
  - ro: Noul cost este `cost[linie][coloana] + pas`. Păstrează-l într-o constantă, `costNou`.
    en: >-
      The new cost is `cost[linie][coloana] + pas`, where `pas` is the cost of the step. Keep it in a constant,
      `costNou`.
    fr: >-
      Le nouveau coût est `cost[linie][coloana] + pas`, où `pas` est le coût du pas. Garde-le dans une
      constante, `costNou`.
  - ro: Condiția este `parinte[l][c] === 0 || costNou < cost[l][c]`.
    en: The condition is `parinte[l][c] === 0 || costNou < cost[l][c]`.
    fr: La condition est `parinte[l][c] === 0 || costNou < cost[l][c]`.
  - ro: >-
      În heap intră `{ casuta: vecin, scor: costNou + Estimare(vecin, tinta) }`. În `cost` scrii doar `costNou`,
      fără estimare.
    en: >-
      Into the heap goes `{ casuta: vecin, scor: costNou + Estimare(vecin, tinta) }`. In `cost` you write only
      `costNou`, without the estimate.
    fr: >-
      Dans le tas, mets `{ casuta: vecin, scor: costNou + Estimare(vecin, tinta) }`. Dans `cost`, écris
      seulement `costNou`, sans l’estimation.

checks:
  - kind: path
    title:
      ro: Nu se lasă păcălită de cărarea întortocheată
      en: It is not fooled by the winding lane
      fr: Elle ne se laisse pas tromper par le sentier tortueux
    message:
      ro: >-
        Pe această hartă, cărarea de jos pornește drept spre țintă, dar șerpuiește. O căutare best-first, care
        se uită doar la distanța rămasă, o alege pe ea. A* adună la scor și costul drumului deja făcut, așa că
        găsește ocolul mai scurt de sus.
      en: >-
        On this map, the lower lane sets off straight for the goal, but it winds. A best-first search, which
        looks only at the distance left, takes it. A* adds the cost of the way already walked to the score, and
        so finds the shorter way over the top.
      fr: >-
        Sur cette carte, le sentier du bas part droit vers la cible, mais il serpente. Une recherche best-first,
        qui ne regarde que la distance restante, le choisit. A* ajoute au score le coût du chemin déjà fait, et
        trouve ainsi le passage plus court par le haut.
    shortest: cost
    routes:
      - map: |
          ...........
          .#########.
          ...#...#...
          ##.#.#.#.##
          ##...#...##
        start: [2, 0]
        goal: [2, 10]
  - kind: path
    title:
      ro: Întoarce `[start]` când startul este chiar ținta și `[]` când nu există drum
      en: It returns `[start]` when the start is the goal, and `[]` when there is no path
      fr: Elle renvoie `[start]` si le départ est la cible, et `[]` s’il n’y a pas de chemin
    shortest: cost
    routes:
      - map: |
          ...
          ...
          ...
        start: [1, 1]
        goal: [1, 1]
      - map: |
          ...#..
          ...#..
          ..#...
          ..#...
        start: [1, 0]
        goal: [2, 5]
      - map: |
          ....
          ..#.
          ....
        start: [0, 0]
        goal: [1, 2]
  - kind: path
    title:
      ro: Găsește drumul cel mai ieftin pe multe alte hărți
      en: It finds the cheapest path on many other maps
      fr: Elle trouve le chemin le moins cher sur bien d’autres cartes
    shortest: cost
    routes:
      - map: |
          .....
          ..#.#
          .....
        start: [2, 0]
        goal: [0, 4]
      - map: |
          .....
          ...#.
          .....
        start: [2, 0]
        goal: [1, 4]
      - map: |
          ......
          ..#...
          ......
        start: [0, 0]
        goal: [2, 5]
    random:
      count: 24
      size: 20
      goals: any

mistakes:
  - file: mistakes/best-first.js
    message:
      ro: >-
        Aceasta este încă o căutare best-first: scorul spune doar cât a mai rămas până la țintă, așa că
        șerpuirea nu o costă nimic. Adună la scor și costul de la start: `costNou + Estimare(vecin, tinta)`.
      en: >-
        This is still a best-first search: the score says only how far it is to the goal, so the winding costs
        it nothing. Add the cost from the start to the score: `costNou + Estimare(vecin, tinta)`.
      fr: >-
        C’est encore une recherche best-first : le score dit seulement ce qui reste jusqu’à la cible, donc les
        lacets ne lui coûtent rien. Ajoute au score le coût depuis le départ : `costNou + Estimare(vecin,
        tinta)`.
  - file: mistakes/diagonal-costs-one.js.diff
    message:
      ro: >-
        Verifică prețul pașilor. Un pas în diagonală este mai lung decât unul drept: costă `Math.SQRT2`, nu 1.
      en: >-
        Check the price of the steps. A diagonal step is longer than a straight one: it costs `Math.SQRT2`, not
        1.
      fr: >-
        Vérifie le prix des pas. Un pas en diagonale est plus long qu’un pas droit : il coûte `Math.SQRT2`, pas
        1.
  - file: mistakes/keeps-first-parent.js.diff
    message:
      ro: >-
        Primul drum găsit spre o căsuță nu este mereu cel mai ieftin. Dacă `costNou < cost[l][c]`, schimbă-i
        costul și părintele, chiar dacă este deja în frontieră.
      en: >-
        The first way that is found to a tile is not always the cheapest. If `costNou < cost[l][c]`, change its
        cost and its parent, even when it is in the frontier already.
      fr: >-
        Le premier chemin trouvé vers une case n’est pas toujours le moins cher. Si `costNou < cost[l][c]`,
        change son coût et son parent, même si elle est déjà dans la frontière.
  - file: mistakes/overestimates.js.diff
    message:
      ro: >-
        Verifică estimarea: nu are voie să fie mai mare decât drumul adevărat. `dl + dc` exagerează, fiindcă
        uită de diagonale, și atunci A* poate rata drumul cel mai scurt.
      en: >-
        Check the estimate: it must never be more than the real way. `dl + dc` is too much, because it forgets
        the diagonals, and then A* can miss the shortest path.
      fr: >-
        Vérifie l’estimation : elle ne doit jamais dépasser le vrai chemin. `dl + dc` exagère, car cela oublie
        les diagonales, et A* peut alors manquer le plus court chemin.

words:
  estimare:
    ro: 'Cât ar costa drumul dacă n-ar fi ziduri: întâi în diagonală, apoi drept.'
    en: 'What the path would cost if there were no walls: diagonally first, then straight.'
    fr: 'Ce que coûterait le chemin sans aucun mur : d’abord en diagonale, puis tout droit.'
  dubluri:
    ro: O căsuță poate fi în heap de mai multe ori. Contează doar prima ieșire, cea mai ieftină.
    en: 'A tile can be in the heap more than once. Only its first time out counts: the cheapest.'
    fr: Une case peut être plusieurs fois dans le tas. Seule compte sa première sortie, la moins chère.
  deFacutStea:
    ro: >-
      Află costul prin casuta. Dacă este cel mai bun de până acum, ține-l minte și pune vecinul în heap.
    en: >-
      Find the cost through casuta. If it is the best so far, note it and put the neighbour into the heap.
    fr: >-
      Calcule le coût par casuta. Si c’est le meilleur jusqu’ici, note-le et mets la voisine dans le tas.
