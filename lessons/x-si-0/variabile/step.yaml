kind: variables
title:
  ro: 'Variabilele: ce ține minte jocul'
  en: 'The variables: what the game remembers'
  fr: 'Les variables : ce que le jeu retient'

hints:
  - ro: Compară ecranele pictate de tine. Ce se schimbă de la unul la altul?
    en: Compare the screens you painted. What changes from one to the next?
    fr: Compare les écrans que tu as peints. Qu’est-ce qui change de l’un à l’autre ?
  - ro: Valoarea de început se scrie ca în program. O tablă goală este `Matrice(3, 3)`.
    en: An initial value is written as in a program. An empty board is `Matrice(3, 3)`.
    fr: La valeur de départ s’écrit comme dans un programme. Un plateau vide, c’est `Matrice(3, 3)`.
  - ro: 'Acțiunile vin din lista de taste: cursorul se mută, iar o piesă este pusă pe tablă.'
    en: 'The actions come from your list of keys: the cursor moves, and a piece is placed.'
    fr: 'Les actions viennent de ta liste de touches : le curseur se déplace, et un pion est posé.'

checks:
  - kind: variables
    title:
      ro: Cel puțin trei variabile complete
      en: At least three complete variables
      fr: Au moins trois variables complètes
    atLeast: 3
  - kind: variables
    title:
      ro: O matrice pentru piese
      en: A matrix for the pieces
      fr: Une matrice pour les pions
    type: matrix
    rows: 3
    columns: 3
  - kind: actions
    title:
      ro: Cel puțin două acțiuni
      en: At least two actions
      fr: Au moins deux actions
    atLeast: 2

mistakes:
  - file: mistakes/board-is-a-number.yaml.diff
    message:
      ro: >-
        Tabla ține minte nouă căsuțe, pe 3 linii și 3 coloane. `Matrice(3, 3)` le creează pe toate, cu 0
        în fiecare.
      en: >-
        The board remembers nine cells, in 3 rows and 3 columns. `Matrice(3, 3)` makes them all, with 0 in
        each.
      fr: >-
        Le plateau retient neuf cases, sur 3 lignes et 3 colonnes. `Matrice(3, 3)` les crée toutes, avec 0
        dans chacune.
  - file: mistakes/no-actions.yaml.diff
    message:
      ro: >-
        Variabilele sunt gata. Acum scrie ce le schimbă: fiecare acțiune spune ce se întâmplă și la ce
        tastă.
      en: >-
        The variables are ready. Now say what changes them: each action says what happens, and on which
        key.
      fr: >-
        Les variables sont prêtes. Écris maintenant ce qui les modifie : chaque action dit ce qui se
        passe, et avec quelle touche.

words:
  oPiese:
    ro: piesele
    en: the pieces
    fr: les pions
  oCursor:
    ro: cursorul
    en: the cursor
    fr: le curseur
  oJucator:
    ro: jucătorii
    en: the players
    fr: les joueurs
  oPartida:
    ro: partida
    en: the game
    fr: la partie
  mTabla:
    ro: ce este în fiecare căsuță
    en: what is in each cell
    fr: le contenu de chaque case
  mLinie:
    ro: linia cursorului
    en: the cursor’s row
    fr: la ligne du curseur
  mColoana:
    ro: coloana cursorului
    en: the cursor’s column
    fr: la colonne du curseur
  mLoc:
    ro: numărul căsuței alese
    en: the number of the chosen cell
    fr: le numéro de la case choisie
  mJucator:
    ro: cine mută
    en: whose turn it is
    fr: qui doit jouer
  mStare:
    ro: dacă s-a terminat și cum
    en: whether it has ended, and how
    fr: si elle est finie, et comment
  aMuta:
    ro: cursorul trece în căsuța vecină
    en: the cursor goes to the next cell
    fr: le curseur passe dans la case voisine
  aPune:
    ro: jucătorul pune o piesă
    en: the player places a piece
    fr: le joueur pose un pion
