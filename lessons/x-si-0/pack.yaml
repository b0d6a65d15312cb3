format: 2
id: x-si-0
version: 2
order: 3
level: intermediate
after: labirint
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
  - apeluri-in-lant
  - foaia-indoita
  - recursivitate
  - betisoarele
  - cel-mai-bun-raspuns
  - minimax
  - invincibil

chapters:
  - id: proiect
    from: interfata
    minutes: 50
    title:
      ro: Proiectul jocului
      en: Designing the game
      fr: Concevoir le jeu
    goals:
      ro: Să proiectezi un joc în care regulile sunt separate de desen.
      en: Design a game whose rules are kept apart from its drawing.
      fr: Concevoir un jeu dont les règles sont séparées du dessin.
  - id: tabla
    from: grila
    minutes: 50
    title:
      ro: Tabla pe ecran
      en: The board on the screen
      fr: Le plateau à l’écran
    goals:
      ro: Să desenezi grila, piesele și cursorul din variabile.
      en: Draw the grid, the pieces and the cursor from variables.
      fr: Dessiner la grille, les pions et le curseur à partir des variables.
  - id: mutari
    from: miscare
    minutes: 50
    title:
      ro: Mutările
      en: Making moves
      fr: Les coups
    goals:
      ro: Să muți cursorul, să pui o piesă și să schimbi jucătorul.
      en: Move the cursor, place a piece, and change the player.
      fr: Déplacer le curseur, poser un pion et changer de joueur.
  - id: castig
    from: linii
    minutes: 50
    title:
      ro: Cine a câștigat?
      en: Who has won?
      fr: Qui a gagné ?
    goals:
      ro: Să recunoști cele opt feluri de a câștiga și remiza.
      en: Recognise the eight ways to win, and a draw.
      fr: Reconnaître les huit façons de gagner et le match nul.
  - id: complet
    from: sfarsit
    minutes: 50
    title:
      ro: Jocul complet și provocări
      en: The whole game, and challenges
      fr: Le jeu complet et des défis
    goals:
      ro: Să termini jocul, să repari ce găsește testul complet și să alegi o provocare.
      en: Finish the game, mend what the full test finds, and pick a challenge.
      fr: Finir le jeu, corriger ce que trouve le test complet et choisir un défi.
  - id: adversar
    from: calculatorul-muta
    minutes: 50
    title:
      ro: Calculatorul joacă
      en: The computer plays
      fr: L’ordinateur joue
    goals:
      ro: Să scrii un adversar care încearcă o mutare înainte s-o facă.
      en: Write an opponent that tries a move before making it.
      fr: Écrire un adversaire qui essaie un coup avant de le jouer.
  - id: recursivitate
    from: apeluri-in-lant
    minutes: 50
    title:
      ro: Recursivitate
      en: Recursion
      fr: La récursivité
    goals:
      ro: Să urmărești și să scrii o funcție care se apelează singură.
      en: Follow and write a function that calls itself.
      fr: Suivre et écrire une fonction qui s’appelle elle-même.
  - id: minimax
    from: cel-mai-bun-raspuns
    minutes: 50
    title:
      ro: Adversarul de neînvins
      en: The unbeatable opponent
      fr: L’adversaire imbattable
    goals:
      ro: Să dai un scor fiecărei poziții și să alegi mutarea cu minimax.
      en: Score each position, and choose a move by minimax.
      fr: Donner un score à chaque position et choisir un coup par minimax.

words:
  valoriTabla:
    ro: '0 = liber, 1 = X, 2 = piesa 0'
    en: '0 = free, 1 = X, 2 = a 0 piece'
    fr: '0 = libre, 1 = croix, 2 = rond'
  valoriJucator:
    ro: '1 = mută X, 2 = mută 0'
    en: '1 = X to move, 2 = 0 to move'
    fr: '1 = aux croix de jouer, 2 = aux ronds'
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
    fr: Sinon, bloque les croix.
  oricare:
    ro: Altfel, ia prima căsuță liberă.
    en: Otherwise, take the first free cell.
    fr: Sinon, prends la première case libre.
