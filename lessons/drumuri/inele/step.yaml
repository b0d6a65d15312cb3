title:
  ro: Inele în jurul țintei
  en: Rings round the goal
  fr: Des anneaux autour de la cible
support:
  - ajutoare/teren.js
  - ajutoare/casute.js
  - ajutoare/vecini.js
  - ajutoare/urmarire.js
  - ajutoare/parinti.js
  - ajutoare/lista.js
  - ajutoare/distanta.js
  - ajutoare/aproape.js
  - ajutoare/cercetare.js
map: |
  ....................
  ....................
  ..........#######...
  ...##....#########..
  ...##....#########..
  ...........#######..
  .........#########..
  .........#########..
  ..........#######...
  ....###.............
  ......#.............
  ......#.......##....
  ..............##....
  ....................

hints:
  - ro: În bucla razei mai pui două, una în alta. Prima este `for (let dl = -raza; dl <= raza; dl++)`.
    en: >-
      Inside the radius loop go two more, one inside the other. The first is `for (let dl = -raza; dl <= raza;
      dl++)`.
    fr: >-
      Dans la boucle du rayon, mets-en deux autres, l’une dans l’autre. La première est `for (let dl = -raza; dl
      <= raza; dl++)`.
  - ro: >-
      Căsuța este `[tinta[0] + dl, tinta[1] + dc]`. Ea este pe inel dacă `Math.abs(dl) === raza || Math.abs(dc)
      === raza`.
    en: >-
      The tile is `[tinta[0] + dl, tinta[1] + dc]`. It is on the ring if `Math.abs(dl) === raza || Math.abs(dc)
      === raza`.
    fr: >-
      La case est `[tinta[0] + dl, tinta[1] + dc]`. Elle est sur l’anneau si `Math.abs(dl) === raza ||
      Math.abs(dc) === raza`.
  - ro: >-
      Inelele pot ieși de pe hartă, așa că întreabă `CasutaLibera(harta, casuta[0], casuta[1])`. Dacă întoarce
      `true`, scrie `return casuta;`.
    en: >-
      Rings can stick out of the map, so ask `CasutaLibera(harta, casuta[0], casuta[1])`. If it returns `true`,
      write `return casuta;`.
    fr: >-
      Les anneaux peuvent sortir de la carte : demande donc `CasutaLibera(harta, casuta[0], casuta[1])`. Si elle
      renvoie `true`, écris `return casuta;`.

checks:
  - kind: script
    title:
      ro: Găsește o căsuță liberă pe cel mai mic inel
      en: It finds a free tile on the smallest ring
      fr: Elle trouve une case libre sur le plus petit anneau
    file: rings.js
    include:
      - verificari/reguli.js
    messages:
      missing:
        ro: Programul nu are o funcție numită `LiberaDinInele`.
        en: The program has no function named `LiberaDinInele`.
        fr: Le programme n’a pas de fonction nommée `LiberaDinInele`.
      notACell:
        ro: '`LiberaDinInele` trebuie să întoarcă o căsuță `[linie, coloana]`, dar a întors `{value}`.'
        en: '`LiberaDinInele` must return a tile `[row, column]`, but it returned `{value}`.'
        fr: '`LiberaDinInele` doit renvoyer une case `[ligne, colonne]`, mais elle a renvoyé `{value}`.'
      blocked:
        ro: Pentru ținta `{goal}` ai ales `{cell}`, care nu este o căsuță liberă.
        en: For the goal `{goal}` you chose `{cell}`, which is not a free tile.
        fr: Pour la cible `{goal}`, tu as choisi `{cell}`, qui n’est pas une case libre.
      far:
        ro: Pentru ținta `{goal}` ai ales `{cell}`, dar `{best}` este liberă și se află pe un inel mai mic.
        en: For the goal `{goal}` you chose `{cell}`, but `{best}` is free, and lies on a smaller ring.
        fr: >-
          Pour la cible `{goal}`, tu as choisi `{cell}`, mais `{best}` est libre et se trouve sur un anneau plus
          petit.
  - kind: path
    title:
      ro: Un clic pe un zid nu mai umple toată harta
      en: A click on a wall no longer fills the whole map
      fr: Un clic sur un mur ne remplit plus toute la carte
    message:
      ro: Caută drumul spre căsuța dată de `LiberaDinInele`, nu spre ținta veche.
      en: Search for the tile that `LiberaDinInele` returns, not for the old goal.
      fr: Cherche le chemin vers la case renvoyée par `LiberaDinInele`, pas vers l’ancienne cible.
    nearest: true
    routes:
      - map: |
          ................
          ................
          ................
          ...........#####
          ...........#####
          ............####
          ...........#####
          ...........#####
          ................
          ................
          ................
          ................
        start: [5, 1]
        goal: [5, 12]
        looksAtMost: 90

mistakes:
  - file: mistakes/only-corners.js.diff
    message:
      ro: >-
        Cercetezi doar cele patru colțuri ale inelului. Ajunge ca una dintre depărtări să fie egală cu raza:
        folosește `||`.
      en: >-
        You look only at the four corners of the ring. It is enough for one of the two offsets to equal the
        radius: use `||`.
      fr: >-
        Tu n’examines que les quatre coins de l’anneau. Il suffit qu’un des deux écarts soit égal au rayon :
        utilise `||`.
  - file: mistakes/off-the-map.js.diff
    message:
      ro: Lângă margine, inelul iese de pe hartă. Folosește `CasutaLibera`, care verifică și marginile.
      en: Near an edge, the ring sticks out of the map. Use `CasutaLibera`, which tests the edges too.
      fr: Près d’un bord, l’anneau sort de la carte. Utilise `CasutaLibera`, qui vérifie aussi les bords.

words:
  deFacutInele:
    ro: Cercetează inelul cu această rază. Întoarce prima căsuță liberă.
    en: Go through the ring of this radius. Return the first free tile.
    fr: Parcours l’anneau de ce rayon. Renvoie la première case libre.
