kind: predict
title:
  ro: Apeluri care se ramifică
  en: Calls that branch
  fr: Des appels qui se ramifient

ask:
  value: rezultat

hints:
  - ro: Începe cu cazul simplu. Cât este `Ordini(1)`?
    en: Start with the simple case. What is `Ordini(1)`?
    fr: Commence par le cas simple. Que vaut `Ordini(1)` ?
  - ro: '`Ordini(2)` adună `Ordini(1)` de două ori, deci este 2.'
    en: '`Ordini(2)` adds `Ordini(1)` twice, so it is 2.'
    fr: '`Ordini(2)` ajoute deux fois `Ordini(1)` : cela fait 2.'
  - ro: '`Ordini(3)` este 2 + 2 + 2. De câte ori adună `Ordini(4)` acest număr?'
    en: '`Ordini(3)` is 2 + 2 + 2. How many times does `Ordini(4)` add that number?'
    fr: '`Ordini(3)` vaut 2 + 2 + 2. Combien de fois `Ordini(4)` ajoute-t-elle ce nombre ?'

mistakes:
  - answer: '12'
    message:
      ro: Se adună de patru ori `Ordini(3)`, nu numărul 3. Calculează întâi ce întoarce `Ordini(3)`.
      en: >-
        It is `Ordini(3)` that is added four times, not the number 3. First work out what `Ordini(3)`
        returns.
      fr: >-
        C’est `Ordini(3)` qu’on ajoute quatre fois, et non le nombre 3. Calcule d’abord ce que renvoie
        `Ordini(3)`.
  - answer: '6'
    message:
      ro: Atât este `Ordini(3)`. Bucla din `Ordini(4)` adună acest număr de mai multe ori.
      en: That is `Ordini(3)`. The loop in `Ordini(4)` adds that number several times.
      fr: C’est la valeur de `Ordini(3)`. La boucle de `Ordini(4)` ajoute ce nombre plusieurs fois.
