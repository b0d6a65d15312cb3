title:
  ro: Busola cu 16 direcții
  en: A compass of 16 directions
  fr: La boussole à 16 directions
teaches: [DirectiaSpre]
support:
  - ajutoare/busola.js
goal: <11,14><14,14><14,8><13,3><6,2><2,6><2,11><5,14>

hints:
  - ro: >-
      `unghi / (2 * Math.PI)` spune ce parte dintr-un cerc este unghiul. Spre dreapta este un sfert, iar un
      sfert din 16 face 4.
    en: >-
      `unghi / (2 * Math.PI)` says what part of a circle the angle is. To the right it is a quarter, and a
      quarter of 16 is 4.
    fr: >-
      `unghi / (2 * Math.PI)` dit quelle part d’un tour fait l’angle. Vers la droite, c’est un quart, et le
      quart de 16 vaut 4.
  - ro: >-
      `Math.round((unghi / (2 * Math.PI)) * 16)` dă un număr de la -8 la 8. Jumătatea din dreapta a busolei
      merge deja.
    en: >-
      `Math.round((unghi / (2 * Math.PI)) * 16)` gives a number from -8 to 8. The right half of the compass
      already works.
    fr: >-
      `Math.round((unghi / (2 * Math.PI)) * 16)` donne un nombre de -8 à 8. La moitié droite de la boussole
      marche déjà.
  - ro: 'Adună un cerc întreg, apoi ia restul: `(directie + 16) % 16`. Așa, -1 devine 15, iar 3 rămâne 3.'
    en: >-
      Add a whole circle, then take the remainder: `(directie + 16) % 16`. So -1 becomes 15, and 3 stays 3.
    fr: >-
      Ajoute un tour complet, puis prends le reste : `(directie + 16) % 16`. Ainsi, -1 devient 15, et 3 reste 3.

checks:
  - kind: script
    title:
      ro: Dă direcția cea mai apropiată, de jur împrejur
      en: It gives the nearest direction, all the way round
      fr: Elle donne la direction la plus proche, sur tout le tour
    file: directions.js
    messages:
      missing:
        ro: Programul nu are o funcție numită `DirectiaSpre`.
        en: The program has no function named `DirectiaSpre`.
        fr: Le programme n’a pas de fonction nommée `DirectiaSpre`.
      wrong:
        ro: '`DirectiaSpre({dx}, {dy})` trebuie să întoarcă {wanted}, dar a întors `{value}`.'
        en: '`DirectiaSpre({dx}, {dy})` must return {wanted}, but it returned `{value}`.'
        fr: '`DirectiaSpre({dx}, {dy})` doit renvoyer {wanted}, mais elle a renvoyé `{value}`.'

mistakes:
  - file: mistakes/negative.js.diff
    message:
      ro: >-
        Spre stânga ies numere negative, iar `%` singur le lasă negative. Adună 16 înainte să iei restul.
      en: >-
        Towards the left the numbers come out negative, and `%` alone leaves them so. Add 16 before you take the
        remainder.
      fr: >-
        Vers la gauche, les nombres sont négatifs, et `%` seul les laisse négatifs. Ajoute 16 avant de prendre
        le reste.
  - file: mistakes/rounds-down.js.diff
    message:
      ro: >-
        `Math.floor` rotunjește mereu în jos, chiar și pe 3,9. Pentru direcția cea mai apropiată, folosește
        `Math.round`.
      en: '`Math.floor` always rounds down, even 3.9. For the nearest direction, use `Math.round`.'
      fr: >-
        `Math.floor` arrondit toujours vers le bas, même 3,9. Pour la direction la plus proche, utilise
        `Math.round`.

words:
  clicBusola:
    ro: Soldatul stă în (8, 8) și privește spre punctul apăsat.
    en: The soldier stands at (8, 8), and faces the clicked point.
    fr: Le soldat se tient en (8, 8) et regarde le point cliqué.
  directia:
    ro: 'Direcția:'
    en: 'Direction:'
    fr: 'Direction :'
  deFacutDirectie:
    ro: Transformă unghiul într-un număr întreg de la 0 la 15.
    en: Turn the angle into a whole number from 0 to 15.
    fr: Transforme l’angle en un entier de 0 à 15.
