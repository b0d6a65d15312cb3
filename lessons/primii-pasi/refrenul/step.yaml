kind: order

title:
  ro: Refrenul
  en: The chorus
  fr: Le refrain

practice: true
helpsWith: [functii]

hints:
  - ro: Definește întâi funcția, cu două linii între acolade.
    en: Define the function first, with two lines between its braces.
    fr: Définis d’abord la fonction, avec deux lignes entre ses accolades.
  - ro: Cele două apeluri stau în afara funcției, cu „hei” între ele.
    en: The two calls stand outside the function, with “hei” between them.
    fr: Les deux appels sont hors de la fonction, avec « hei » entre eux.

checks:
  - kind: play
    title: tra, la, hei, tra, la
    console: [tra, la, hei, tra, la]

mistakes:
  - file: mistakes/all-inside.js
    message:
      ro: „hei” apare de două ori, fiindcă stă în funcție. Mută-l între apeluri.
      en: “hei” comes twice, because it is in the function. Move it between the calls.
      fr: « hei » vient deux fois, car il est dans la fonction. Place-le entre les appels.
