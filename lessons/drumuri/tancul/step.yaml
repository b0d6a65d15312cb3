title:
  ro: Tancul nu încape
  en: The tank does not fit
  fr: Le char ne passe pas
teaches: [HartaTancului]
support:
  - ajutoare/teren.js
  - ajutoare/casute.js
  - ajutoare/vecini.js
  - ajutoare/urmarire.js
  - ajutoare/parinti.js
  - ajutoare/lista.js
  - ajutoare/distanta.js
  - ajutoare/aproape.js
  - ajutoare/plimbare.js
map: |
  .........#..........
  .........#..........
  .........#..........
  ....................
  .........#..........
  .........#....#.....
  ...##....#....#.....
  ...##....#....#..##.
  .........#..........
  ....................
  ....................
  .........#..........
  ..#......#....###...
  ..#......#..........

hints:
  - ro: Cele patru căsuțe sunt `[l, c]`, `[l, c + 1]`, `[l + 1, c]` și `[l + 1, c + 1]`.
    en: The four tiles are `[l, c]`, `[l, c + 1]`, `[l + 1, c]` and `[l + 1, c + 1]`.
    fr: Les quatre cases sont `[l, c]`, `[l, c + 1]`, `[l + 1, c]` et `[l + 1, c + 1]`.
  - ro: Întreabă `CasutaLibera` pentru fiecare. Ea știe și de marginile hărții.
    en: Ask `CasutaLibera` about each. It knows about the map’s edges too.
    fr: Interroge `CasutaLibera` pour chacune. Elle connaît aussi les bords de la carte.
  - ro: >-
      Leagă cele patru răspunsuri cu `&&`, într-o constantă `incape`. Semnul `!` înseamnă „nu”: `if (!incape)
      noua[l][c] = 1;`.
    en: >-
      Join the four answers with `&&`, in a constant `incape` (“fits”). The sign `!` means “not”: `if (!incape)
      noua[l][c] = 1;`.
    fr: >-
      Relie les quatre réponses par `&&`, dans une constante `incape` (« tient »). Le signe `!` veut dire
      « non » : `if (!incape) noua[l][c] = 1;`.

checks:
  - kind: function
    title:
      ro: Harta tancului are 0 doar unde încap toate cele patru căsuțe
      en: The tank’s map has 0 only where all four tiles fit
      fr: La carte du char n’a de 0 que là où les quatre cases tiennent
    name: HartaTancului
    cases:
      - call: HartaTancului([[0, 0, 0], [0, 0, 1], [0, 0, 0]])
        returns: [[0, 1, 1], [0, 1, 1], [1, 1, 1]]
      - call: HartaTancului([[1, 0, 0, 0], [0, 0, 0, 0]])
        returns: [[1, 0, 0, 1], [1, 1, 1, 1]]
  - kind: path
    title:
      ro: Tancul ocolește trecerile înguste și ajunge cât mai aproape
      en: The tank avoids narrow gaps, and gets as near as it can
      fr: Le char évite les passages étroits et s’approche au plus près
    unit: 2
    nearest: true
    routes:
      - map: |
          ....#....
          .........
          ....#....
          ....#....
          .........
          .........
        start: [0, 0]
        goal: [0, 7]
      - map: |
          ....#....
          .........
          ....#....
          ....#....
        start: [1, 0]
        goal: [1, 7]
    random:
      count: 9
      size: 13
      goals: any

mistakes:
  - file: mistakes/three-tiles.js.diff
    message:
      ro: 'Ai uitat a patra căsuță, cea din dreapta jos: `[l + 1, c + 1]`.'
      en: 'You forgot the fourth tile, at the bottom right: `[l + 1, c + 1]`.'
      fr: 'Tu as oublié la quatrième case, en bas à droite : `[l + 1, c + 1]`.'
  - file: mistakes/past-the-edge.js.diff
    message:
      ro: >-
        Sub ultima linie nu mai este nimic de citit. Folosește `CasutaLibera`, care întoarce `false` în afara hărții.
      en: >-
        Below the last row there is nothing to read. Use `CasutaLibera`, which returns `false` outside the map.
      fr: >-
        Sous la dernière ligne, il n’y a rien à lire. Utilise `CasutaLibera`, qui renvoie `false` hors de la
        carte.

words:
  deFacutTanc:
    ro: Aici se verifică doar o căsuță. Tancul are patru.
    en: This tests only one tile. The tank has four.
    fr: Ici, une seule case est testée. Le char en a quatre.
