format: 2
id: morpion
version: 2
order: 4
level: intermediate
after: x-si-0
languages: [ro, en, fr]
title:
  ro: X și 0 online
  en: Noughts and crosses online
  fr: Le morpion en ligne
description:
  ro: Programează un X și 0 care se joacă cu mouse-ul. Apoi provoacă un coleg la o partidă online.
  en: >-
    Program a noughts and crosses that is played with the mouse. Then challenge a classmate to a game
    online.
  fr: Programme un morpion qui se joue à la souris. Défie ensuite un camarade en ligne.
picture: |
  AAAAAAAAAA
  AVVA..AAAA
  AVVA..AAAA
  AAAAAAAAAA
  A..AAAAVVA
  A..AAAAVVA
  AAAAAAAAAA
  AAAA..A..A
  AAAA..A..A
  AAAGGGGAAA
game: jeu-complet

steps:
  - la-carte
  - le-clic
  - sur-la-grille
  - du-clic-a-la-case
  - a-qui-le-tour
  - les-sommes
  - match-nul
  - message-de-fin
  - neuvieme-coup
  - rejouer
  - ton-design
  - jeu-complet
  - chacun-son-tour
  - le-salon

chapters:
  - id: clic
    from: la-carte
    minutes: 50
    title:
      ro: De la clic la căsuță
      en: From a click to a cell
      fr: Du clic à la case
    goals:
      ro: Să afli căsuța apăsată, cu rest și rotunjire.
      en: Find the cell that was clicked, with remainders and rounding.
      fr: Trouver la case cliquée, avec le reste et l’arrondi.
  - id: sume
    from: a-qui-le-tour
    minutes: 50
    title:
      ro: Reguli din sume
      en: Rules from sums
      fr: Des règles par les sommes
    goals:
      ro: Să găsești victoria și remiza prin sume și să anunți rezultatul.
      en: Find a win and a draw by sums, and announce the result.
      fr: Trouver la victoire et le match nul par des sommes, et annoncer le résultat.
  - id: rejucare
    from: neuvieme-coup
    minutes: 50
    title:
      ro: Repară și joacă din nou
      en: Mend it and play again
      fr: Corriger et rejouer
    goals:
      ro: Să găsești o greșeală rară, să adaugi un buton și să schimbi aspectul.
      en: Find a rare fault, add a button, and change the look.
      fr: Trouver une erreur rare, ajouter un bouton et changer l’aspect.
  - id: online
    from: jeu-complet
    minutes: 50
    title:
      ro: Meciul online
      en: The online match
      fr: Le match en ligne
    goals:
      ro: Să deosebești doi jucători și să trimiți fiecăruia mesajul lui.
      en: Tell two players apart, and send each their own caption.
      fr: Distinguer deux joueurs et envoyer à chacun son message.

words:
  valoriTabla:
    ro: '0 = liber, 1 = X, 2 = piesa 0'
    en: '0 = free, 1 = X, 2 = a 0 piece'
    fr: '0 = libre, 1 = croix, 2 = rond'
  valoriJucator:
    ro: '1 = mută X, 2 = mută 0'
    en: '1 = X to move, 2 = 0 to move'
    fr: '1 = aux croix de jouer, 2 = aux ronds'
  valoriCastigator:
    ro: '0 = se joacă, 1 sau 2 = câștigătorul'
    en: '0 = in play, 1 or 2 = the winner'
    fr: '0 = en cours, 1 ou 2 = le gagnant'
  valoriStare:
    ro: '0 = se joacă, 1 sau 2 = câștigătorul, 3 = remiză'
    en: '0 = in play, 1 or 2 = the winner, 3 = a draw'
    fr: '0 = en cours, 1 ou 2 = le gagnant, 3 = match nul'
  online:
    ro: Pentru jocul online, explicat în pașii următori.
    en: For playing online, which the next steps explain.
    fr: Pour le jeu en ligne, expliqué dans les étapes suivantes.
  laMutare:
    ro: 'La mutare:'
    en: 'To move:'
    fr: Au tour de
  victorie:
    ro: A câștigat
    en: The winner is
    fr: Victoire de
  remiza:
    ro: Remiză!
    en: A draw!
    fr: Match nul !
  esti:
    ro: Ești
    en: You are
    fr: Tu as les
  randulTau:
    ro: E rândul tău!
    en: Your move!
    fr: À toi !
  asteapta:
    ro: Așteaptă.
    en: Please wait.
    fr: Patiente.
