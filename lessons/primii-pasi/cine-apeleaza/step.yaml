kind: question

title:
  ro: Cine apelează funcția?
  en: Who calls the function?
  fr: Qui appelle la fonction ?

practice: true
helpsWith: [animeaza, prinde-steaua]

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
