title:
  ro: O buclă în altă buclă
  en: A loop inside a loop
  fr: Une boucle dans une boucle

words:
  wall:
    ro: Peretele
    en: The wall
    fr: Le mur
  roof:
    ro: Acoperișul
    en: The roof
    fr: Le toit
  door:
    ro: Ușa
    en: The door
    fr: La porte

pointByPoint: true

hints:
  - ro: Programul desenează deja rândul de jos al peretelui. Repetă acea buclă pentru fiecare rând.
    en: The program already draws the wall’s bottom row. Repeat that loop for each row.
    fr: Le programme dessine déjà la rangée du bas du mur. Répète cette boucle pour chaque rangée.
  - ro: Pune bucla peretelui între acoladele unei bucle noi, în care `y` merge de la 1 la `inaltime`.
    en: Put the wall’s loop between the braces of a new loop, in which `y` goes from 1 to `inaltime`.
    fr: Mets la boucle du mur entre les accolades d’une nouvelle boucle, où `y` va de 1 à `inaltime`.
  - ro: 'În bucla din interior, folosește ambele contoare: `Aprinde(x, y, GALBEN);`.'
    en: 'In the inner loop, use both counters: `Aprinde(x, y, GALBEN);`.'
    fr: 'Dans la boucle intérieure, utilise les deux compteurs : `Aprinde(x, y, GALBEN);`.'

checks:
  - kind: play
    title:
      ro: Casa are peretele galben
      en: The house has a yellow wall
      fr: La maison a un mur jaune
    with: {latime: 8, inaltime: 5}
    screen: |
      ..........
      ..........
      ..........
      .RRRRRR...
      RRRRRRRR..
      GGGGGGGG..
      GGGGGGGG..
      GGGGGGGG..
      GGAGGGGG..
      GGAGGGGG..
  - kind: same
    title:
      ro: O casă îngustă și înaltă
      en: A tall, narrow house
      fr: Une maison haute et étroite
    with: {latime: 5, inaltime: 8}
  - kind: same
    title:
      ro: O casă lată și joasă
      en: A low, wide house
      fr: Une maison basse et large
    with: {latime: 10, inaltime: 3}

mistakes:
  - file: mistakes/swapped.js.diff
    message:
      ro: Lățimea și înălțimea sunt inversate. Primul argument merge până la `latime`, iar al doilea până la `inaltime`.
      en: The width and the height are swapped. The first argument goes up to `latime`, and the second up to `inaltime`.
      fr: La largeur et la hauteur sont inversées. Le premier argument va jusqu’à `latime`, et le deuxième jusqu’à `inaltime`.
  - file: mistakes/side-by-side.js.diff
    message:
      ro: Ai desenat un rând și o coloană. Ca să umpli peretele, o buclă trebuie să fie între acoladele celeilalte.
      en: You drew one row and one column. To fill the wall, one loop must be between the other’s braces.
      fr: Tu as dessiné une rangée et une colonne. Pour remplir le mur, une boucle doit être entre les accolades de l’autre.
  - file: mistakes/door-covered.js
    message:
      ro: 'Peretele este bun, dar ușa nu se vede. Desenează ușa după perete: rămâne ultima culoare.'
      en: 'The wall is right, but the door does not show. Draw the door after the wall: the last colour stays.'
      fr: 'Le mur est juste, mais on ne voit pas la porte. Dessine la porte après le mur : la dernière couleur reste.'
  - file: mistakes/rectangle.js.diff
    message:
      ro: Un dreptunghi se umple cu două bucle, una în alta. Scrie-le tu.
      en: A rectangle is filled by two loops, one inside the other. Write them yourself.
      fr: Un rectangle se remplit avec deux boucles, l’une dans l’autre. Écris-les toi-même.
