title:
  ro: Calcule
  en: Arithmetic
  fr: Les calculs

words:
  petals:
    ro: Aici vin celelalte trei petale
    en: The other three petals go here
    fr: Les trois autres pétales vont ici

pointByPoint: true

hints:
  - ro: Petala din dreapta este în coloana `x + 1`. În ce coloană este cea din stânga?
    en: The right petal is in column `x + 1`. Which column is the left one in?
    fr: Le pétale de droite est dans la colonne `x + 1`. Dans quelle colonne est celui de gauche ?
  - ro: Petalele de sus și de jos rămân în coloana `x`. Se schimbă doar rândul.
    en: The petals above and below stay in column `x`. Only the row changes.
    fr: Les pétales du haut et du bas restent dans la colonne `x`. Seule la rangée change.
  - ro: Petala de sus este `Aprinde(x, y + 1, ROSU);`.
    en: The petal above is `Aprinde(x, y + 1, ROSU);`.
    fr: Le pétale du haut est `Aprinde(x, y + 1, ROSU);`.

checks:
  - kind: play
    title:
      ro: Floarea are patru petale
      en: The flower has four petals
      fr: La fleur a quatre pétales
    with: {x: 4, y: 7}
    screen: |
      ..........
      ..........
      ...R......
      ..RGR.....
      ...R......
      ..........
      ..........
      ..........
      ..........
      ..........
  - kind: play
    title:
      ro: Se mută întreagă în (8, 2)
      en: All of it moves to (8, 2)
      fr: Elle se déplace tout entière en (8, 2)
    with: {x: 8, y: 2}
    screen: |
      ..........
      ..........
      ..........
      ..........
      ..........
      ..........
      ..........
      .......R..
      ......RGR.
      .......R..

mistakes:
  - file: mistakes/fixed-numbers.js
    message:
      ro: Mijlocul s-a mutat, dar trei petale au rămas pe loc. Calculează coordonatele lor din `x` și `y`.
      en: The middle moved, but three petals stayed behind. Work out their coordinates from `x` and `y`.
      fr: Le centre s’est déplacé, mais trois pétales sont restés sur place. Calcule leurs coordonnées à partir de `x` et de `y`.
  - file: mistakes/swapped.js
    message:
      ro: Două petale au coordonatele inversate. Calculul cu `y` stă pe locul al doilea, după coloană.
      en: Two petals have their coordinates swapped. The calculation with `y` goes second, after the column.
      fr: Deux pétales ont leurs coordonnées inversées. Le calcul avec `y` vient en deuxième, après la colonne.
