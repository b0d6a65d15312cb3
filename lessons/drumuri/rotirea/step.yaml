title:
  ro: Pe partea mai scurtă
  en: The short way round
  fr: Par le côté le plus court
teaches: [RotesteUnPas]
support:
  - ajutoare/busola.js
  - ajutoare/directie.js
goal: <wait 900><14,10><wait 1300><6,2><wait 1300><2,11><wait 1000>

hints:
  - ro: 'Sunt trei cazuri: `spreDreapta` este 0, este cel mult 8, sau este mai mare.'
    en: 'There are three cases: `spreDreapta` (“to the right”) is 0, it is at most 8, or it is more.'
    fr: 'Il y a trois cas : `spreDreapta` (« vers la droite ») vaut 0, vaut au plus 8, ou vaut davantage.'
  - ro: Un pas spre dreapta este `(directie + 1) % 16`. Așa, după 15 vine 0.
    en: A notch to the right is `(directie + 1) % 16`. That way 0 comes after 15.
    fr: Un cran vers la droite, c’est `(directie + 1) % 16`. Ainsi, 0 vient après 15.
  - ro: 'Un pas spre stânga te duce în același loc ca 15 pași spre dreapta: `(directie + 15) % 16`.'
    en: 'One notch to the left ends in the same place as 15 to the right: `(directie + 15) % 16`.'
    fr: >-
      Un cran vers la gauche mène au même endroit que 15 crans vers la droite : `(directie + 15) % 16`.

checks:
  - kind: script
    title:
      ro: 'Din orice direcție spre oricare alta: un pas, pe partea scurtă'
      en: 'From any direction to any other: one notch, the short way'
      fr: 'De toute direction vers toute autre : un cran, du côté le plus court'
    file: turns.js
    messages:
      missing:
        ro: Programul nu are o funcție numită `RotesteUnPas`.
        en: The program has no function named `RotesteUnPas`.
        fr: Le programme n’a pas de fonction nommée `RotesteUnPas`.
      range:
        ro: '`RotesteUnPas({from}, {wanted})` a întors `{value}`. O direcție este un număr întreg de la 0 la 15.'
        en: '`RotesteUnPas({from}, {wanted})` returned `{value}`. A direction is a whole number from 0 to 15.'
        fr: '`RotesteUnPas({from}, {wanted})` a renvoyé `{value}`. Une direction est un entier de 0 à 15.'
      restless:
        ro: '`RotesteUnPas({from}, {wanted})` a întors `{value}`. Soldatul privea deja unde trebuie.'
        en: '`RotesteUnPas({from}, {wanted})` returned `{value}`. The soldier already faced the right way.'
        fr: '`RotesteUnPas({from}, {wanted})` a renvoyé `{value}`. Le soldat regardait déjà du bon côté.'
      notOne:
        ro: '`RotesteUnPas({from}, {wanted})` a întors `{value}`. Soldatul trebuie să se rotească exact un pas.'
        en: '`RotesteUnPas({from}, {wanted})` returned `{value}`. The soldier must turn exactly one notch.'
        fr: >-
          `RotesteUnPas({from}, {wanted})` a renvoyé `{value}`. Le soldat doit tourner d’exactement un cran.
      longWay:
        ro: '`RotesteUnPas({from}, {wanted})` a întors `{value}`. Pe partea cealaltă este mai scurt.'
        en: '`RotesteUnPas({from}, {wanted})` returned `{value}`. The other way round is shorter.'
        fr: '`RotesteUnPas({from}, {wanted})` a renvoyé `{value}`. C’est plus court de l’autre côté.'

mistakes:
  - file: mistakes/below-zero.js.diff
    message:
      ro: 'Înainte de 0 vine 15, nu -1. Adună 16 înainte să iei restul: `(directie - 1 + 16) % 16`.'
      en: 'Before 0 comes 15, not -1. Add 16 before you take the remainder: `(directie - 1 + 16) % 16`.'
      fr: 'Avant 0 vient 15, pas -1. Ajoute 16 avant de prendre le reste : `(directie - 1 + 16) % 16`.'
  - file: mistakes/never-rests.js.diff
    message:
      ro: Soldatul tremură în jurul direcției bune. Când `spreDreapta` este 0, funcția trebuie să întoarcă direcția primită.
      en: >-
        The soldier jitters round the right direction. When `spreDreapta` is 0, return the same direction.
      fr: >-
        Le soldat tremble autour de la bonne direction. Quand `spreDreapta` vaut 0, renvoie la même direction.

words:
  deFacutRotire:
    ro: Așa nu trece niciodată de la 0 la 15. Alege partea mai scurtă.
    en: This never crosses from 0 to 15. Pick the shorter way.
    fr: Ainsi, on ne passe jamais de 0 à 15. Choisis le côté le plus court.
