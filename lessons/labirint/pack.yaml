format: 2
id: labirint
version: 2
order: 2
level: beginner
after: primii-pasi
languages: [ro, en, fr]

title:
  ro: Labirintul
  en: The maze
  fr: Le labyrinthe

description:
  ro: Proiectează un joc în trei mișcări, apoi programează-l pas cu pas. La sfârșit ai propriul tău labirint.
  en: Design a game in three moves, then program it step by step. You finish with a maze of your own.
  fr: Conçois un jeu en trois temps, puis programme-le pas à pas. À la fin, tu as ton propre labyrinthe.

picture: |
  ##########
  #.....##V#
  ###.#.##.#
  #...#..#.#
  #.####.#.#
  #.####.#.#
  #...#..#.#
  ###.#.##.#
  #.R.#....#
  ##########

steps:
  - interfata
  - variabile
  - schita
  - schelet
  - matricea
  - linii-si-y
  - iesirea
  - jucatorul
  - miscarea
  - zidurile
  - victoria
  - labirintul-tau

chapters:
  - id: proiect
    from: interfata
    minutes: 50
    title:
      ro: Proiectul jocului
      en: Designing the game
      fr: Concevoir le jeu
    goals:
      ro: Să descrii un joc prin ecrane, variabile și funcții.
      en: Describe a game by its screens, variables and functions.
      fr: Décrire un jeu par ses écrans, ses variables et ses fonctions.
  - id: desen
    from: schelet
    minutes: 50
    title:
      ro: De la proiect la desen
      en: From design to picture
      fr: De la conception au dessin
    goals:
      ro: Să completezi un schelet și să desenezi zidurile dintr-o matrice.
      en: Fill in a skeleton, and draw walls from a matrix.
      fr: Compléter un squelette et dessiner les murs d’une matrice.
  - id: jucator
    from: iesirea
    minutes: 50
    title:
      ro: Jucătorul
      en: The player
      fr: Le joueur
    goals:
      ro: Să treci de la matrice la ecran și să muți jucătorul din taste.
      en: Go from matrix to screen, and move the player with keys.
      fr: Passer de la matrice à l’écran et déplacer le joueur au clavier.
  - id: reguli
    from: zidurile
    minutes: 50
    title:
      ro: Ziduri și victorie
      en: Walls and victory
      fr: Murs et victoire
    goals:
      ro: Să verifici o mutare înainte s-o faci și să închei jocul.
      en: Test a move before making it, and end the game.
      fr: Tester un déplacement avant de le faire et terminer le jeu.

words:
  mazeMeaning:
    ro: ce se află în fiecare loc
    en: what is in each place
    fr: ce qui se trouve dans chaque case
  mazeValues:
    ro: 0 liber, 1 zid, 2 ieșire
    en: 0 free, 1 wall, 2 exit
    fr: 0 libre, 1 mur, 2 sortie
  xMeaning:
    ro: x-ul jucătorului pe ecran
    en: the player’s x on the screen
    fr: le x du joueur à l’écran
  yMeaning:
    ro: y-ul jucătorului pe ecran
    en: the player’s y on the screen
    fr: le y du joueur à l’écran
  wonMeaning:
    ro: dacă jucătorul a ajuns la ieșire
    en: whether the player has reached the exit
    fr: si le joueur a atteint la sortie
  gameJob:
    ro: Desenează labirintul și jucătorul
    en: Draws the maze and the player
    fr: Dessine le labyrinthe et le joueur
  winJob:
    ro: Desenează ecranul de victorie
    en: Draws the victory screen
    fr: Dessine l’écran de victoire
  keyJob:
    ro: Răspunde la o tastă
    en: Responds to a key
    fr: Réagit à une touche
