format: 2
id: labirint
version: 2
order: 2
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
