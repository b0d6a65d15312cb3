title:
  ro: Parametri
  en: Parameters
  fr: Les paramètres

words:
  star:
    ro: Deocamdată, steaua este mereu la fel
    en: For now, the star is always the same
    fr: Pour l’instant, l’étoile est toujours la même

pointByPoint: true

hints:
  - ro: 'Scrie parametrii între paranteze: `function Stea(x, y, culoare)`.'
    en: 'Write the parameters in the brackets: `function Stea(x, y, culoare)`.'
    fr: 'Écris les paramètres entre les parenthèses : `function Stea(x, y, culoare)`.'
  - ro: În funcție, înlocuiește numerele cu calcule, ca la floare. Vecinul din stânga este `Aprinde(x - 1, y, culoare);`.
    en: In the function, replace the numbers with calculations, as for the flower. The left neighbour is `Aprinde(x - 1, y, culoare);`.
    fr: Dans la fonction, remplace les nombres par des calculs, comme pour la fleur. Le voisin de gauche est `Aprinde(x - 1, y, culoare);`.
  - ro: Ai nevoie de trei apeluri. Primul este `Stea(3, 8, GALBEN);`.
    en: You need three calls. The first is `Stea(3, 8, GALBEN);`.
    fr: Il te faut trois appels. Le premier est `Stea(3, 8, GALBEN);`.

checks:
  - kind: function
    title:
      ro: '`Stea` desenează oriunde, în orice culoare'
      en: '`Stea` draws anywhere, in any colour'
      fr: '`Stea` dessine partout, dans toutes les couleurs'
    name: Stea
    cases:
      - call: Stea(6, 4, VERDE)
        screen: |
          ..........
          ..........
          ..........
          ..........
          ..........
          .....V....
          ....VVV...
          .....V....
          ..........
          ..........
      - call: Stea(2, 9, ALBASTRU)
      - call: Stea(9, 2, NEGRU)
  - kind: play
    title:
      ro: Pe ecran sunt cele trei stele
      en: The three stars are on the screen
      fr: Les trois étoiles sont à l’écran
    screen: |
      ..........
      ..G.......
      .GGG......
      ..G....R..
      ......RRR.
      .......R..
      ...T......
      ..TTT.....
      ...T......
      ..........

mistakes:
  - file: mistakes/always-yellow.js
    message:
      ro: Steaua se mută, dar rămâne galbenă. Folosește al treilea parametru drept culoare în fiecare `Aprinde`.
      en: The star moves, but it stays yellow. Use the third parameter as the colour in each `Aprinde`.
      fr: L’étoile se déplace, mais elle reste jaune. Utilise le troisième paramètre comme couleur dans chaque `Aprinde`.
  - file: mistakes/same-place.js
    message:
      ro: Steaua își schimbă culoarea, dar rămâne în (3, 8). Calculează cele cinci puncte din primii doi parametri.
      en: The star changes colour, but it stays at (3, 8). Work out the five points from the first two parameters.
      fr: L’étoile change de couleur, mais elle reste en (3, 8). Calcule les cinq points à partir des deux premiers paramètres.
