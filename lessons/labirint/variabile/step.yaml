kind: variables

title:
  ro: 'Variabilele: ce ține minte jocul'
  en: 'The variables: what the game remembers'
  fr: 'Les variables : ce que le jeu retient'

checks:
  - kind: variables
    title:
      ro: Cel puțin patru variabile, cu numele, ce țin minte și valoarea de început
      en: At least four variables, each with its name, what it remembers and its initial value
      fr: Au moins quatre variables, avec leur nom, ce qu’elles retiennent et leur valeur de départ
    atLeast: 4
  - kind: variables
    title:
      ro: O matrice de 10 × 10 pentru labirint
      en: A 10 × 10 matrix for the maze
      fr: Une matrice de 10 × 10 pour le labyrinthe
    type: matrix
    rows: 10
    columns: 10
  - kind: actions
    title:
      ro: 'Trei acțiuni: ce se întâmplă și când'
      en: 'Three actions: what happens, and when'
      fr: 'Trois actions : ce qui se passe, et quand'
    atLeast: 3

hints:
  - ro: Un punct de pe ecran are două coordonate. Tabelul ține minte doar una dintre ele.
    en: A point on the screen has two coordinates. The table remembers only one of them.
    fr: Un point de l’écran a deux coordonnées. Le tableau n’en retient qu’une.
  - ro: Completează al treilea rând după modelul celui de-al doilea, cu numele `jucatorY`. Valoarea de început este y-ul punctului roșu pictat de tine.
    en: Fill in the third row like the second, with the name `jucatorY`. Its initial value is the y of the red point that you painted.
    fr: Remplis la troisième ligne comme la deuxième, avec le nom `jucatorY`. Sa valeur de départ est le y du point rouge que tu as peint.
  - ro: Ultima variabilă se poate numi `castigat`. La pornire jocul nu este câștigat, deci valoarea de început este `false`.
    en: You can call the last variable `castigat` (“won”). The game is not won at the start, so its initial value is `false`.
    fr: 'La dernière variable peut s’appeler `castigat` (« gagné »). Au départ, la partie n’est pas gagnée : sa valeur de départ est `false`.'
  - ro: Jucătorul se mută când apeși W, A, S sau D. Victoria apare când el ajunge la ieșire.
    en: The player moves when you press W, A, S or D. The victory screen appears when the player reaches the exit.
    fr: Le joueur se déplace quand tu appuies sur W, A, S ou D. L’écran de victoire apparaît quand il atteint la sortie.

mistakes:
  - file: mistakes/word-as-value.yaml.diff
    message:
      ro: Un cuvânt fără ghilimele este citit ca numele altei variabile. Pentru „nu”, scrie `false`.
      en: A word without quotes is read as the name of another variable. For “no”, write `false`.
      fr: Un mot sans guillemets est lu comme le nom d’une autre variable. Pour « non », écris `false`.

words:
  maze:
    ro: labirintul
    en: the maze
    fr: le labyrinthe
  player:
    ro: jucătorul
    en: the player
    fr: le joueur
  state:
    ro: starea jocului
    en: the state of the game
    fr: l’état de la partie
  begin:
    ro: apare labirintul
    en: the maze appears
    fr: le labyrinthe apparaît
  beginWhen:
    ro: la pornire
    en: at the start
    fr: au démarrage
  move:
    ro: jucătorul se mută
    en: the player moves
    fr: le joueur se déplace
  moveWhen:
    ro: la W, A, S sau D, dacă nu este zid în față
    en: on W, A, S or D, if no wall is in the way
    fr: avec W, A, S ou D, s’il n’y a pas de mur
  win:
    ro: apare ecranul de victorie
    en: the victory screen appears
    fr: l’écran de victoire apparaît
  winWhen:
    ro: când jucătorul ajunge la ieșire
    en: when the player reaches the exit
    fr: quand le joueur atteint la sortie
