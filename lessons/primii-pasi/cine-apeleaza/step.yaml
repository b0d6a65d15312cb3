kind: question

title:
  ro: Cine apelează funcția?
  en: Who calls the function?
  fr: Qui appelle la fonction ?

practice: true
helpsWith: [animeaza, prinde-steaua]

hints:
  - ro: O secundă are 1000 de milisecunde. Câte trec între două mișcări?
    en: A second has 1000 milliseconds. How many pass between two moves?
    fr: Une seconde compte 1000 millisecondes. Combien s’écoulent entre deux mouvements ?
  - ro: '`Pas()` apelează funcția pe loc. `Pas`, fără paranteze, o dă altcuiva, ca s-o apeleze mai târziu.'
    en: '`Pas()` calls the function at once. `Pas`, with no brackets, hands it over to be called later.'
    fr: '`Pas()` appelle la fonction tout de suite. `Pas`, sans parenthèses, la confie pour qu’elle soit appelée plus tard.'

choices:
  - text: '`Animeaza(Pas, 4);`'
    explanation:
      ro: Numărul este timpul dintre două apeluri, în milisecunde. O secundă are 1000.
      en: The number is the time between two calls, in milliseconds. A second has 1000.
      fr: Le nombre est le temps entre deux appels, en millisecondes. Une seconde en compte 1000.
  - text: '`Animeaza(Pas(), 250);`'
    explanation:
      ro: Cu paranteze, o apelezi tu pe `Pas`, o singură dată. `Animeaza` are nevoie doar de nume.
      en: With brackets, you call `Pas` yourself, just once. `Animeaza` needs only its name.
      fr: Avec des parenthèses, tu appelles `Pas` toi-même, une seule fois. `Animeaza` n’a besoin que du nom.
  - text: '`Animeaza(Pas, 4000);`'
    explanation:
      ro: Așa, mingea se mișcă o dată la patru secunde.
      en: That moves the ball once every four seconds.
      fr: Ainsi, la balle bouge une fois toutes les quatre secondes.
  - text: '`Animeaza(Pas, 250);`'
    right: true
