format: 2
id: primii-pasi
version: 1
order: 1
languages: [ro, en, fr]

title:
  ro: Primii pași
  en: First steps
  fr: Premiers pas

description:
  ro: De la un punct aprins la primul tău joc. Nu trebuie să fi programat înainte.
  en: From one lit point to your first game. You need no experience of programming.
  fr: D’un point allumé à ton premier jeu. Pas besoin d’avoir déjà programmé.

picture: |
  ..........
  .....GG...
  ....GGGG..
  ....GGGGG.
  .G...GG...
  .GGGGGGG..
  .GGGGGGG..
  ..GGGGG...
  AAAAAAAAAA
  AAAAAAAAAA

steps:
  - primul-punct
  - culori
  - ghiceste-desenul
  - variabile
  - calcule
  - ghiceste-valoarea
  - daca-altfel
  - si-sau
  - bucla-while
  - bucla-for
  - bucla-in-bucla
  - functii
  - parametri
  - return
  - vectori
  - ghiceste-matricea
  - matrice
  - taste
  - margini
  - pas-cu-pas
  - pauza
  - animeaza
  - prinde-steaua
