title:
  ro: Ieși prin dreapta, intri prin stânga
  en: Out on the right, in on the left
  fr: Sortir à droite, revenir à gauche
startFrom: bucla-jocului
teaches: [Pas]
goal: <wait 4000>

checks:
  - kind: script
    title:
      ro: După x = 10 vine x = 1, la fiecare tură
      en: After x = 10 comes x = 1, on every lap
      fr: Après x = 10 vient x = 1, à chaque tour
    file: check.js
    alongside: true
    include:
      - checks/head.js
    messages:
      place:
        ro: Acum trebuie să se vadă doar capul verde, la ({x}, 5).
        en: Only the green head should show now, at ({x}, 5).
        fr: À ce moment, on doit voir seulement la tête verte, en ({x}, 5).
      still:
        ro: Capul s-a oprit, deși trebuia să ajungă la ({x}, 5). Îl mai oprește un `if` de la pasul trecut?
        en: The head has stopped, but it should have reached ({x}, 5). Is an `if` from the last step still holding it back?
        fr: La tête s’est arrêtée, alors qu’elle devait arriver en ({x}, 5). Un `if` de l’étape précédente la retient-il encore ?

hints:
  - ro: Cât este `9 % 10`? Dar `10 % 10`?
    en: What is `9 % 10`? And `10 % 10`?
    fr: Combien vaut `9 % 10` ? Et `10 % 10` ?
  - ro: Restul merge de la 0 la 9, iar ecranul de la 1 la 10.
    en: The remainder goes from 0 to 9, and the screen from 1 to 10.
    fr: Le reste va de 0 à 9, et l’écran de 1 à 10.
  - ro: Ia întâi restul lui `x`, apoi adună 1.
    en: Take the remainder of `x` first, then add 1.
    fr: Prends d’abord le reste de `x`, puis ajoute 1.

mistakes:
  - file: mistakes/zero.js.diff
    message:
      ro: '`(x + 1) % 10` dă 0 în loc de 10, iar coloana 0 nu există. Adună 1 după ce iei restul.'
      en: '`(x + 1) % 10` gives 0 instead of 10, and there is no column 0. Add the 1 after taking the remainder.'
      fr: '`(x + 1) % 10` donne 0 au lieu de 10, et la colonne 0 n’existe pas. Ajoute 1 après avoir pris le reste.'
  - file: mistakes/nine.js.diff
    message:
      ro: Capul sare peste ultima coloană. Ecranul are 10 coloane, deci împarte la 10.
      en: The head skips the last column. The screen has 10 columns, so divide by 10.
      fr: 'La tête saute la dernière colonne. L’écran a 10 colonnes : divise donc par 10.'

words:
  todo:
    ro: După 10 vine 1.
    en: After 10 comes 1.
    fr: Après 10 vient 1.
