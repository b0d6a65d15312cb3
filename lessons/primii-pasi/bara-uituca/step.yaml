title:
  ro: Bara uitucă
  en: The forgetful bar
  fr: La barre distraite

practice: true
helpsWith: [pas-cu-pas]

goal: <dreapta><dreapta><dreapta><dreapta>

hints:
  - ro: Cât este `x` la începutul celei de-a doua apăsări?
    en: What is `x` at the start of the second press?
    fr: Que vaut `x` au début du deuxième appui ?
  - ro: O variabilă creată într-o funcție este creată din nou la fiecare apel.
    en: A variable created in a function is created afresh at each call.
    fr: Une variable créée dans une fonction est recréée à chaque appel.
  - ro: Mută `let x = 0;` deasupra funcției.
    en: Move `let x = 0;` above the function.
    fr: Déplace `let x = 0;` au-dessus de la fonction.

checks:
  - kind: same
    title:
      ro: Bara crește doar la săgeata spre dreapta
      en: The bar grows only at the right arrow
      fr: La barre ne grandit qu’avec la flèche droite
    keys: [<dreapta><dreapta><sus><dreapta>, <dreapta><dreapta><dreapta><dreapta><dreapta><dreapta><dreapta><dreapta><dreapta><dreapta><dreapta>]

mistakes:
  - file: mistakes/from-one.js.diff
    message:
      ro: Bara sare peste coloana 1. `x` crește înainte de desen, deci pornește de la 0.
      en: The bar skips column 1. `x` grows before the drawing, so it starts at 0.
      fr: 'La barre saute la colonne 1. `x` augmente avant le dessin : il part donc de 0.'
