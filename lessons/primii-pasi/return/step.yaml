title:
  ro: O funcție care întoarce o valoare
  en: A function that returns a value
  fr: Une fonction qui renvoie une valeur

words:
  choose:
    ro: Alege culoarea după valoarea lui y
    en: Choose the colour from the value of y
    fr: Choisis la couleur selon la valeur de y
  paint:
    ro: Fiecare punct primește culoarea rândului său
    en: Each point gets the colour of its row
    fr: Chaque point prend la couleur de sa rangée
  sun:
    ro: Soarele
    en: The sun
    fr: Le soleil

pointByPoint: true

hints:
  - ro: '`Nuanta` nu desenează nimic. Ea compară `y` cu niște numere și întoarce o culoare.'
    en: '`Nuanta` draws nothing. It compares `y` with some numbers and returns a colour.'
    fr: '`Nuanta` ne dessine rien. Elle compare `y` à des nombres et renvoie une couleur.'
  - ro: 'Începe cu nisipul: dacă `y <= 2`, scrie `return GALBEN;`.'
    en: 'Start with the sand: if `y <= 2`, write `return GALBEN;`.'
    fr: 'Commence par le sable : si `y <= 2`, écris `return GALBEN;`.'
  - ro: Pune apoi un `if` pentru `y <= 5`. Ultima linie a funcției este `return TURCOAZ;`.
    en: Then add an `if` for `y <= 5`. The function’s last line is `return TURCOAZ;`.
    fr: Ajoute ensuite un `if` pour `y <= 5`. La dernière ligne de la fonction est `return TURCOAZ;`.

checks:
  - kind: function
    title:
      ro: '`Nuanta` întoarce culoarea fiecărui rând'
      en: '`Nuanta` returns each row’s colour'
      fr: '`Nuanta` renvoie la couleur de chaque rangée'
    name: Nuanta
    cases:
      - {call: Nuanta(1), returns: GALBEN}
      - {call: Nuanta(2), returns: GALBEN}
      - {call: Nuanta(3), returns: ALBASTRU}
      - {call: Nuanta(4), returns: ALBASTRU}
      - {call: Nuanta(5), returns: ALBASTRU}
      - {call: Nuanta(6), returns: TURCOAZ}
      - {call: Nuanta(7), returns: TURCOAZ}
      - {call: Nuanta(8), returns: TURCOAZ}
      - {call: Nuanta(9), returns: TURCOAZ}
      - {call: Nuanta(10), returns: TURCOAZ}
  - kind: play
    title:
      ro: Pe ecran apare plaja
      en: The screen shows the beach
      fr: L’écran montre la plage
    screen: |
      TTTTTTTTTT
      TTTTTTTGTT
      TTTTTTTTTT
      TTTTTTTTTT
      TTTTTTTTTT
      AAAAAAAAAA
      AAAAAAAAAA
      AAAAAAAAAA
      GGGGGGGGGG
      GGGGGGGGGG
  - kind: uses
    title:
      ro: Plaja este desenată tot de bucle
      en: The loops still draw the beach
      fr: Les boucles dessinent toujours la plage
    what: loop

mistakes:
  - file: mistakes/one-short.js.diff
    message:
      ro: 'Rândul 2 iese albastru, dar este tot nisip. Condiția nisipului trebuie să îl includă pe 2: `y <= 2`.'
      en: 'Row 2 comes out blue, but it is still sand. The sand’s condition must include 2: `y <= 2`.'
      fr: 'La rangée 2 est bleue, mais elle fait partie du sable. La condition du sable doit comprendre 2 : `y <= 2`.'
  - file: mistakes/sea-first.js.diff
    message:
      ro: Rândul 1 iese albastru. Primul `return` executat încheie funcția, așa că verifică nisipul înaintea mării.
      en: Row 1 comes out blue. The first `return` that runs ends the function, so test for sand before sea.
      fr: La rangée 1 est bleue. Le premier `return` exécuté termine la fonction, alors teste le sable avant la mer.
