title:
  ro: Grila
  en: The grid
  fr: La grille
startFrom: design

pointByPoint: true

hints:
  - ro: 'Desenează întâi bara de jos: `y` este 1, iar `x` merge de la 1 la 10.'
    en: 'Draw the bottom bar first: `y` is 1, and `x` goes from 1 to 10.'
    fr: 'Dessine d’abord la barre du bas : `y` vaut 1, et `x` va de 1 à 10.'
  - ro: >-
      Folosește două bucle, una în alta. Prima alege bara. A doua trece cu `i` prin cele 10 puncte ale ei.
    en: >-
      Use two loops, one inside the other. The first picks the bar. The second takes `i` through its 10
      points.
    fr: >-
      Utilise deux boucles, l’une dans l’autre. La première choisit la barre. La seconde parcourt ses 10
      points avec `i`.
  - ro: >-
      `Aprinde(i, bara, GRI)` face barele orizontale. Pentru cele verticale, schimbă între ele `i` și
      `bara`.
    en: '`Aprinde(i, bara, GRI)` makes the horizontal bars. For the vertical ones, swap `i` and `bara`.'
    fr: '`Aprinde(i, bara, GRI)` trace les barres horizontales. Pour les verticales, échange `i` et `bara`.'
  - ro: Ecranul rămâne alb? Verifică dacă programul principal ajunge să apeleze funcția ta.
    en: Does the screen stay white? Check that the main program leads to a call of your function.
    fr: L’écran reste blanc ? Vérifie que le programme principal finit par appeler ta fonction.

checks:
  - kind: play
    title:
      ro: Grila gri, cu nouă căsuțe
      en: The grey grid, with nine cells
      fr: La grille grise, avec neuf cases
    screen: |
      ++++++++++
      +..+..+..+
      +..+..+..+
      ++++++++++
      +..+..+..+
      +..+..+..+
      ++++++++++
      +..+..+..+
      +..+..+..+
      ++++++++++

mistakes:
  - file: mistakes/stops-before-ten.js.diff
    message:
      ro: >-
        Lipsesc barele de la 10: cea de sus și cea din dreapta. O buclă cu `< 10` se oprește înainte de
        10; una cu `<= 10` îl cuprinde.
      en: >-
        The bars at 10 are missing: the top one and the right one. A loop with `< 10` stops before 10; one
        with `<= 10` includes it.
      fr: >-
        Il manque les barres en 10 : celle du haut et celle de droite. Une boucle avec `< 10` s’arrête
        avant 10 ; avec `<= 10`, elle y arrive.
  - file: mistakes/no-colour.js.diff
    message:
      ro: Forma este bună, dar grila este neagră. Dă-i lui `Aprinde` culoarea `GRI`, după `x` și `y`.
      en: The shape is right, but the grid is black. Give `Aprinde` the colour `GRI`, after `x` and `y`.
      fr: >-
        La forme est bonne, mais la grille est noire. Donne à `Aprinde` la couleur `GRI`, après `x` et
        `y`.
  - file: mistakes/lines.js.diff
    message:
      ro: Desenează fiecare bară cu o buclă care trece prin cele 10 puncte ale ei.
      en: Draw each bar with a loop that goes through its 10 points.
      fr: Dessine chaque barre avec une boucle qui parcourt ses 10 points.

words:
  deFacut:
    ro: Desenează aici cele opt bare gri.
    en: Draw the eight grey bars here.
    fr: Dessine ici les huit barres grises.
