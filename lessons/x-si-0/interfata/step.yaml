kind: interface
title:
  ro: 'Interfața: cum arată jocul'
  en: 'The interface: how the game looks'
  fr: 'L’interface : l’aspect du jeu'

hints:
  - ro: La început nu este nicio piesă pe tablă. Se văd doar grila și cursorul.
    en: At the start there are no pieces. Only the grid and the cursor show.
    fr: Au début, il n’y a aucun pion. On ne voit que la grille et le curseur.
  - ro: >-
      Pe ultimul ecran trebuie să se vadă cine a câștigat. De exemplu, grila poate lua culoarea
      câștigătorului.
    en: The last screen should show who won. For example, the grid can take the winner’s colour.
    fr: >-
      Le dernier écran doit montrer qui a gagné. Par exemple, la grille peut prendre la couleur du
      gagnant.
  - ro: 'Jucătorul face două lucruri: alege o căsuță și pune o piesă. Cu ce taste face fiecare lucru?'
    en: 'A player does two things: chooses a cell and places a piece. Which keys do each?'
    fr: 'Le joueur fait deux choses : choisir une case et poser un pion. Avec quelles touches ?'

checks:
  - kind: screens
    title:
      ro: Trei ecrane diferite, cu nume
      en: Three different screens, with names
      fr: Trois écrans différents, avec un nom
    atLeast: 3
  - kind: screens
    title:
      ro: Un ecran are cel puțin trei culori
      en: One screen has at least three colours
      fr: Un écran a au moins trois couleurs
    colours: 3
  - kind: keys
    title:
      ro: Cel puțin două taste sunt explicate
      en: At least two keys are explained
      fr: Au moins deux touches sont expliquées
    atLeast: 2

mistakes:
  - file: mistakes/one-colour.yaml
    message:
      ro: >-
        Jucătorul trebuie să deosebească grila, piesele X și piesele 0. Arată-le pe același ecran, fiecare
        cu altă culoare.
      en: >-
        A player must tell the grid, the X pieces and the 0 pieces apart. Show them on one screen, each in
        its own colour.
      fr: >-
        Le joueur doit distinguer la grille, les croix et les ronds. Montre-les sur un même écran,
        avec trois couleurs.
  - file: mistakes/no-keys.yaml.diff
    message:
      ro: >-
        Ecranele sunt gata. Și tastele fac parte din interfață: scrie cum alege jucătorul o căsuță și cum
        pune o piesă.
      en: >-
        The screens are ready. Keys are part of the interface too: say how a player chooses a cell and
        places a piece.
      fr: >-
        Les écrans sont prêts. Les touches font aussi partie de l’interface : écris comment on choisit une
        case et comment on pose un pion.

words:
  inceput:
    ro: Început
    en: Start
    fr: Début
  mijloc:
    ro: În timpul partidei
    en: During the game
    fr: Pendant la partie
  final:
    ro: X a câștigat
    en: X has won
    fr: Les croix ont gagné
  sus:
    ro: mută cursorul în sus
    en: moves the cursor up
    fr: déplace le curseur vers le haut
  jos:
    ro: mută cursorul în jos
    en: moves the cursor down
    fr: déplace le curseur vers le bas
  stanga:
    ro: mută cursorul la stânga
    en: moves the cursor left
    fr: déplace le curseur à gauche
  dreapta:
    ro: mută cursorul la dreapta
    en: moves the cursor right
    fr: déplace le curseur à droite
  pune:
    ro: pune o piesă în căsuța cursorului
    en: places a piece in the cursor’s cell
    fr: pose un pion dans la case du curseur
  urmatoarea:
    ro: trece la căsuța următoare
    en: goes to the next cell
    fr: passe à la case suivante
