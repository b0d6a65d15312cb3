title:
  ro: Doar cotiturile
  en: Only the turning points
  fr: Seulement les virages
support:
  - ajutoare/teren.js
  - ajutoare/casute.js
  - ajutoare/vecini.js
  - ajutoare/urmarire.js
  - ajutoare/parinti.js
  - ajutoare/lista.js
  - ajutoare/distanta.js
  - ajutoare/best-first.js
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
  - ro: >-
      Liniile se schimbă altfel dacă `b[0] - a[0] !== c[0] - b[0]`. Scrie la fel pentru coloane. Ajunge una
      dintre cele două.
    en: >-
      The rows change differently if `b[0] - a[0] !== c[0] - b[0]`. Write the same for the columns. One of the
      two is enough.
    fr: >-
      Les lignes changent autrement si `b[0] - a[0] !== c[0] - b[0]`. Écris la même chose pour les colonnes.
      L’une des deux suffit.
  - ro: Pentru căsuța `drum[i]`, cele trei căsuțe sunt `drum[i - 1]`, `drum[i]` și `drum[i + 1]`.
    en: For the tile `drum[i]`, the three tiles are `drum[i - 1]`, `drum[i]` and `drum[i + 1]`.
    fr: Pour la case `drum[i]`, les trois cases sont `drum[i - 1]`, `drum[i]` et `drum[i + 1]`.
  - ro: >-
      Păstrează căsuța dacă `i === 0 || i === drum.length - 1 || DrumulCoteste(…)`. După prima condiție
      adevărată, `||` nu le mai încearcă pe celelalte.
    en: >-
      Keep the tile if `i === 0 || i === drum.length - 1 || DrumulCoteste(…)`. After the first true condition,
      `||` does not try the others.
    fr: >-
      Garde la case si `i === 0 || i === drum.length - 1 || DrumulCoteste(…)`. Après la première condition
      vraie, `||` n’essaie pas les autres.

checks:
  - kind: function
    title:
      ro: Rămân capetele și cotiturile
      en: The ends and the turning points are left
      fr: Il reste les bouts et les virages
    name: PuncteDeCotitura
    cases:
      - call: PuncteDeCotitura([[0, 0], [0, 1], [0, 2], [0, 3]])
        returns: [[0, 0], [0, 3]]
      - call: PuncteDeCotitura([[0, 0], [1, 1], [2, 2], [2, 3], [2, 4]])
        returns: [[0, 0], [2, 2], [2, 4]]
      - call: PuncteDeCotitura([[4, 1], [3, 1], [2, 1], [1, 2], [0, 3]])
        returns: [[4, 1], [2, 1], [0, 3]]
      - call: PuncteDeCotitura([[0, 3], [1, 2], [2, 3], [2, 4], [1, 4]])
        returns: [[0, 3], [1, 2], [2, 3], [2, 4], [1, 4]]
  - kind: function
    title:
      ro: Merge și cu drumuri foarte scurte
      en: It works on very short paths too
      fr: Cela marche aussi sur des chemins très courts
    name: PuncteDeCotitura
    cases:
      - call: PuncteDeCotitura([[2, 2], [2, 3]])
        returns: [[2, 2], [2, 3]]
      - call: PuncteDeCotitura([[2, 2]])
        returns: [[2, 2]]
      - call: PuncteDeCotitura([])
        returns: []
  - kind: function
    title:
      ro: Merge și cu alte drumuri
      en: It works on other paths too
      fr: Cela marche aussi sur d’autres chemins
    hidden: true
    name: PuncteDeCotitura
    cases:
      - call: PuncteDeCotitura([[1, 5], [2, 5], [3, 5], [3, 6], [3, 7]])
        returns: [[1, 5], [3, 5], [3, 7]]

mistakes:
  - file: mistakes/both-must-change.js.diff
    message:
      ro: >-
        Ai pierdut o cotitură. Drumul cotește și când doar pasul pe linii sau doar cel pe coloane se schimbă.
        Leagă comparațiile cu `||`.
      en: >-
        You missed a turning point. The path also turns when only the step in rows changes, or only the step in
        columns. Join the comparisons with `||`.
      fr: >-
        Tu as manqué un virage. Le chemin tourne aussi quand seul le pas en lignes change, ou seul le pas en
        colonnes. Relie les comparaisons par `||`.
  - file: mistakes/no-last.js.diff
    message:
      ro: Lipsește ultima căsuță. Nu este o cotitură, dar fără ea soldatul nu ajunge la țintă.
      en: >-
        The last tile is missing. It is no turning point, but without it the soldier never gets to the goal.
      fr: >-
        Il manque la dernière case. Ce n’est pas un virage, mais sans elle le soldat n’arrive pas à la cible.

words:
  inDrum:
    ro: 'Căsuțe în drum:'
    en: 'Tiles in the path:'
    fr: 'Cases du chemin :'
  pastrate:
    ro: 'Păstrate:'
    en: 'Kept:'
    fr: 'Gardées :'
  deFacutCotituri:
    ro: Păstrează căsuța doar dacă este un capăt sau o cotitură.
    en: Keep the tile only if it is an end, or a turning point.
    fr: Ne garde la case que si c’est un bout ou un virage.
  deFacutCoteste:
    ro: Compară cei doi pași, pe linii și pe coloane.
    en: Compare the two steps, in rows and in columns.
    fr: Compare les deux pas, en lignes et en colonnes.
