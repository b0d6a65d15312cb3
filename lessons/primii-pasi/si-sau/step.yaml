title:
  ro: Și, sau
  en: And, or
  fr: Et, ou

words:
  goal:
    ro: Poarta
    en: The goal
    fr: Le but
  ball:
    ro: Mingea
    en: The ball
    fr: Le ballon

pointByPoint: true

hints:
  - ro: 'Sunt trei cazuri: unul pentru `if`, unul pentru `else if` și unul pentru `else`.'
    en: 'There are three cases: one for `if`, one for `else if` and one for `else`.'
    fr: 'Il y a trois cas : un pour `if`, un pour `else if` et un pour `else`.'
  - ro: Este gol când `x` este cel puțin 4 **și** cel mult 7.
    en: It is a goal when `x` is at least 4 **and** at most 7.
    fr: Il y a but quand `x` vaut au moins 4 **et** au plus 7.
  - ro: Condițiile sunt `x >= 4 && x <= 7` și `x === 3 || x === 8`.
    en: The conditions are `x >= 4 && x <= 7` and `x === 3 || x === 8`.
    fr: Les conditions sont `x >= 4 && x <= 7` et `x === 3 || x === 8`.

checks:
  - kind: play
    title:
      ro: 'Coloana 5: minge verde'
      en: 'Column 5: a green ball'
      fr: 'Colonne 5 : ballon vert'
    with: {x: 5}
    screen: |
      ..######..
      ..#....#..
      ....V.....
      ..........
      ..........
      ..........
      ..........
      ..........
      ..........
      ..........
  - kind: same
    title:
      ro: 'Coloana 1: minge roșie'
      en: 'Column 1: a red ball'
      fr: 'Colonne 1 : ballon rouge'
    with: {x: 1}
  - kind: same
    title:
      ro: 'Coloana 2: minge roșie'
      en: 'Column 2: a red ball'
      fr: 'Colonne 2 : ballon rouge'
    with: {x: 2}
  - kind: same
    title:
      ro: 'Coloana 3: minge galbenă'
      en: 'Column 3: a yellow ball'
      fr: 'Colonne 3 : ballon jaune'
    with: {x: 3}
  - kind: same
    title:
      ro: 'Coloana 4: minge verde'
      en: 'Column 4: a green ball'
      fr: 'Colonne 4 : ballon vert'
    with: {x: 4}
  - kind: same
    title:
      ro: 'Coloana 6: minge verde'
      en: 'Column 6: a green ball'
      fr: 'Colonne 6 : ballon vert'
    with: {x: 6}
  - kind: same
    title:
      ro: 'Coloana 7: minge verde'
      en: 'Column 7: a green ball'
      fr: 'Colonne 7 : ballon vert'
    with: {x: 7}
  - kind: same
    title:
      ro: 'Coloana 8: minge galbenă'
      en: 'Column 8: a yellow ball'
      fr: 'Colonne 8 : ballon jaune'
    with: {x: 8}
  - kind: same
    title:
      ro: 'Coloana 9: minge roșie'
      en: 'Column 9: a red ball'
      fr: 'Colonne 9 : ballon rouge'
    with: {x: 9}
  - kind: same
    title:
      ro: 'Coloana 10: minge roșie'
      en: 'Column 10: a red ball'
      fr: 'Colonne 10 : ballon rouge'
    with: {x: 10}

mistakes:
  - file: mistakes/half-a-comparison.js.diff
    message:
      ro: 'Mingea este galbenă, deși nu lovește bara. Verifică acea condiție: `x === 3 || x === 8` are o comparație întreagă de fiecare parte.'
      en: 'The ball is yellow although it misses the post. Check that condition: `x === 3 || x === 8` has a whole comparison on each side.'
      fr: 'Le ballon est jaune sans toucher le poteau. Vérifie cette condition : `x === 3 || x === 8` a une comparaison entière de chaque côté.'
  - file: mistakes/or-for-and.js.diff
    message:
      ro: Mingea este verde în afara porții. Pentru gol trebuie să fie adevărate două comparații, legate cu `&&`. Nici `||`, nici `4 <= x <= 7` nu fac asta.
      en: The ball is green outside the goal. A goal needs two true comparisons, joined by `&&`. Neither `||` nor `4 <= x <= 7` does that.
      fr: Le ballon est vert hors du but. Il faut deux comparaisons vraies, reliées par `&&`. Ni `||` ni `4 <= x <= 7` ne font cela.
