format: 2
id: x-si-0
version: 2
order: 3
game: joc-complet
languages: [ro, en, fr]
title:
  ro: X și 0
  en: Noughts and crosses
  fr: Le morpion

description:
  ro: >-
    Proiectează și programează un joc întreg, pas cu pas. Apoi construiește un adversar care nu pierde
    niciodată.
  en: Design and program a whole game, step by step. Then build an opponent that never loses.
  fr: Conçois et programme un jeu complet, pas à pas. Construis ensuite un adversaire qui ne perd jamais.
picture: |
  ++++++++++
  +AA+..+VV+
  +AA+..+VV+
  ++++++++++
  +..+AA+..+
  +..+AA+..+
  ++++++++++
  +VV+..+R.+
  +VV+..+..+
  ++++++++++

steps:
  - interfata
  - variabile
  - schita
  - grila
  - din-casuta-in-punct
  - piese
  - cursor
  - miscare
  - pune-piesa
  - pe-rand
  - linii
  - diagonale
  - remiza
  - sfarsit
  - joc-complet
  - culorile-tale
  - tabla-mare
  - cursor-patrat
  - calculatorul-muta
  - castiga-sau-blocheaza
  - recursivitate
  - minimax
  - invincibil

words:
  valoriTabla:
    ro: '0 = liber, 1 = X, 2 = piesa 0'
    en: '0 = free, 1 = X, 2 = a 0 piece'
    fr: '0 = libre, 1 = X, 2 = pion 0'
  valoriJucator:
    ro: '1 = mută X, 2 = mută 0'
    en: '1 = X to move, 2 = 0 to move'
    fr: '1 = X joue, 2 = 0 joue'
  valoriStare:
    ro: '0 = se joacă, 1 sau 2 = câștigătorul, 3 = remiză'
    en: '0 = in play, 1 or 2 = the winner, 3 = a draw'
    fr: '0 = en cours, 1 ou 2 = le gagnant, 3 = match nul'
  pieseDeProba:
    ro: Piese de probă
    en: Test pieces
    fr: Pions d’essai
  castiga:
    ro: Câștigă, dacă poți.
    en: Win, if you can.
    fr: Gagne, si tu peux.
  blocheaza:
    ro: Altfel, blochează-l pe X.
    en: Otherwise, block X.
    fr: Sinon, bloque X.
  oricare:
    ro: Altfel, ia prima căsuță liberă.
    en: Otherwise, take the first free cell.
    fr: Sinon, prends la première case libre.
