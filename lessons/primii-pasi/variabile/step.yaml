title:
  ro: Variabile
  en: Variables
  fr: Les variables

words:
  lights:
    ro: Aici vin celelalte două lumini
    en: The other two lights go here
    fr: Les deux autres lumières vont ici
  pole:
    ro: Stâlpul
    en: The pole
    fr: Le poteau

pointByPoint: true

hints:
  - ro: Ai nevoie de două linii noi, asemănătoare cu cea a luminii roșii.
    en: You need two new lines, like the one for the red light.
    fr: Il te faut deux nouvelles lignes, comme celle de la lumière rouge.
  - ro: Primul argument este `coloana`, nu numărul 3.
    en: The first argument is `coloana`, not the number 3.
    fr: Le premier argument est `coloana`, pas le nombre 3.
  - ro: Lumina galbenă este `Aprinde(coloana, 6, GALBEN);`.
    en: The yellow light is `Aprinde(coloana, 6, GALBEN);`.
    fr: La lumière jaune est `Aprinde(coloana, 6, GALBEN);`.

checks:
  - kind: play
    title:
      ro: Semaforul are trei lumini
      en: The traffic light has three lights
      fr: Le feu a trois lumières
    with: {coloana: 3}
    screen: |
      ..........
      ..........
      ..........
      ..R.......
      ..G.......
      ..V.......
      ..+.......
      ..+.......
      ..........
      ..........
  - kind: play
    title:
      ro: Se mută când `coloana` este 8
      en: It moves when `coloana` is 8
      fr: Il se déplace quand `coloana` vaut 8
    with: {coloana: 8}
    screen: |
      ..........
      ..........
      ..........
      .......R..
      .......G..
      .......V..
      .......+..
      .......+..
      ..........
      ..........

mistakes:
  - file: mistakes/fixed-column.js
    message:
      ro: Semaforul s-a mutat, dar două lumini au rămas în coloana 3. Scrie `coloana` ca prim argument, ca să se mute și ele.
      en: The traffic light moved, but two lights stayed in column 3. Write `coloana` as their first argument, so that they move too.
      fr: Le feu s’est déplacé, mais deux lumières sont restées dans la colonne 3. Écris `coloana` en premier argument pour qu’elles se déplacent aussi.
  - file: mistakes/swapped.js
    message:
      ro: Luminile noi sunt una lângă alta, nu una sub alta. `coloana` este primul argument, iar rândul este al doilea.
      en: The new lights are side by side, not one below the other. `coloana` is the first argument, and the row is the second.
      fr: Les nouvelles lumières sont côte à côte, pas l’une sous l’autre. `coloana` est le premier argument, et la rangée le deuxième.
