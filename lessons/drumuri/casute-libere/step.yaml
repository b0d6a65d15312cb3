title:
  ro: Pe unde se poate merge
  en: Where you can walk
  fr: Où l’on peut marcher
teaches: [CasutaLibera]
support:
  - ajutoare/teren.js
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
  - ro: Liniile merg de la 0 la `harta.length - 1`. Pentru orice altă linie, întoarce imediat `false`.
    en: The rows run from 0 to `harta.length - 1`. For any other row, return `false` at once.
    fr: >-
      Les lignes vont de 0 à `harta.length - 1`. Pour toute autre ligne, renvoie tout de suite `false`.
  - ro: Începe cu `if (l < 0 || l >= harta.length) return false;`. Scrie ceva asemănător pentru coloane.
    en: >-
      Begin with `if (l < 0 || l >= harta.length) return false;`. Write something like it for the columns.
    fr: >-
      Commence par `if (l < 0 || l >= harta.length) return false;`. Écris quelque chose de semblable pour les
      colonnes.
  - ro: O comparație este deja `true` sau `false`, deci poți încheia cu `return harta[l][c] === 0;`.
    en: A comparison is already `true` or `false`, so you can end with `return harta[l][c] === 0;`.
    fr: >-
      Une comparaison vaut déjà `true` ou `false` : tu peux donc finir par `return harta[l][c] === 0;`.

checks:
  - kind: function
    title:
      ro: Deosebește căsuțele libere de ziduri
      en: It tells free tiles from walls
      fr: Elle distingue les cases libres des murs
    name: CasutaLibera
    cases:
      - call: CasutaLibera([[0, 1, 0], [0, 0, 1]], 0, 1)
        returns: false
      - call: CasutaLibera([[0, 1, 0], [0, 0, 1]], 0, 0)
        returns: true
      - call: CasutaLibera([[0, 1, 0], [0, 0, 1]], 1, 0)
        returns: true
      - call: CasutaLibera([[0, 1, 0], [0, 0, 1]], 0, 2)
        returns: true
      - call: CasutaLibera([[1, 0]], 0, 1)
        returns: true
      - call: CasutaLibera([[0, 1, 0], [0, 0, 1]], 1, 2)
        returns: false
  - kind: function
    title:
      ro: Nimic din afara hărții nu este liber
      en: Nothing outside the map is free
      fr: Rien n’est libre hors de la carte
    name: CasutaLibera
    cases:
      - call: CasutaLibera([[0, 1, 0], [0, 0, 1]], -1, 0)
        returns: false
      - call: CasutaLibera([[0, 1, 0], [0, 0, 1]], 2, 0)
        returns: false
      - call: CasutaLibera([[0, 1, 0], [0, 0, 1]], 0, -1)
        returns: false
      - call: CasutaLibera([[0, 1, 0], [0, 0, 1]], 0, 3)
        returns: false
  - kind: function
    title:
      ro: Merge și pe alte hărți
      en: It works on other maps too
      fr: Elle marche aussi sur d’autres cartes
    hidden: true
    name: CasutaLibera
    cases:
      - call: CasutaLibera([[1, 0], [0, 1], [1, 0]], 2, 1)
        returns: true
      - call: CasutaLibera([[1, 0], [0, 1], [1, 0]], 2, 0)
        returns: false

mistakes:
  - file: mistakes/one-row-too-many.js.diff
    message:
      ro: >-
        Ultima linie este `harta.length - 1`. Linia `harta.length` este deja în afara hărții: folosește `>=`.
      en: 'The last row is `harta.length - 1`. Row `harta.length` is already outside the map: use `>=`.'
      fr: >-
        La dernière ligne est `harta.length - 1`. La ligne `harta.length` est déjà hors de la carte : utilise
        `>=`.
  - file: mistakes/square-map.js.diff
    message:
      ro: >-
        O căsuță liberă din dreapta hărții a fost refuzată. Numărul de coloane este `harta[0].length`, nu
        `harta.length`.
      en: >-
        A free tile on the right of the map was refused. The number of columns is `harta[0].length`, not
        `harta.length`.
      fr: >-
        Une case libre à droite de la carte a été refusée. Le nombre de colonnes est `harta[0].length`, pas
        `harta.length`.

words:
  cercetas:
    ro: >-
      Un cercetaș merge drept înainte cât timp are pe unde. dl și dc sunt pasul pe linii și pe coloane.
    en: A scout walks straight on for as long as he can. dl and dc are his step in rows and in columns.
    fr: Un éclaireur va tout droit tant qu’il le peut. dl et dc sont son pas en lignes et en colonnes.
  deFacutLibera:
    ro: Dă false pentru ziduri și pentru locurile din afara hărții.
    en: Return false for walls, and for places outside the map.
    fr: Renvoie false pour les murs et les endroits hors de la carte.
