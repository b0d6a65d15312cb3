kind: variables

title:
  ro: 'Snake: variabilele'
  en: 'Snake: the variables'
  fr: 'Snake : les variables'

checks:
  - kind: variables
    title:
      ro: Cel puțin patru variabile, cu numele, ce țin minte și valoarea de început
      en: At least four variables, each with its name, what it remembers and its initial value
      fr: Au moins quatre variables, avec leur nom, ce qu’elles retiennent et leur valeur de départ
    atLeast: 4
  - kind: variables
    title:
      ro: Un vector pentru corp
      en: An array for the body
      fr: Un tableau pour le corps
    type: vector
  - kind: actions
    title:
      ro: 'Trei acțiuni: ce se întâmplă și când'
      en: 'Three actions: what happens, and when'
      fr: 'Trois actions : ce qui se passe, et quand'
    atLeast: 3

hints:
  - ro: Ce trebuie să știi ca să pictezi cadrul următor? Unde este capul, încotro merge…
    en: What must you know to paint the next frame? Where the head is, which way it goes…
    fr: Que faut-il savoir pour peindre l’image suivante ? Où est la tête, où elle va…
  - ro: La început, corpul are o singură bucată, la (2, 5). Deci `corpX` pornește cu `[2]`.
    en: At first the body has one piece, at (2, 5). So `corpX` starts as `[2]`.
    fr: Au départ, le corps a un seul morceau, en (2, 5). `corpX` vaut donc `[2]`.
  - ro: Ce se întâmplă la o tastă? Dar când capul ajunge la măr? Dar când intră în corp?
    en: What happens on a key? When the head reaches the apple? When it runs into the body?
    fr: Que se passe-t-il sur une touche ? Quand la tête atteint la pomme ? Quand elle entre dans le corps ?

mistakes:
  - file: mistakes/body-is-a-number.yaml.diff
    message:
      ro: 'Un număr ține minte un singur loc, iar corpul are multe. Scrie valoarea lui între paranteze drepte: `[2]`.'
      en: 'A number remembers one place, and the body has many. Write its value in square brackets: `[2]`.'
      fr: 'Un nombre retient une seule case, et le corps en a beaucoup. Écris sa valeur entre crochets : `[2]`.'

words:
  head:
    ro: capul
    en: the head
    fr: la tête
  body:
    ro: corpul
    en: the body
    fr: le corps
  apple:
    ro: mărul
    en: the apple
    fr: la pomme
  game:
    ro: jocul
    en: the game
    fr: la partie
  column:
    ro: coloana
    en: the column
    fr: la colonne
  row:
    ro: rândul
    en: the row
    fr: la rangée
  dx:
    ro: cât se adună la x
    en: what is added to x
    fr: ce qu’on ajoute à x
  dy:
    ro: cât se adună la y
    en: what is added to y
    fr: ce qu’on ajoute à y
  columns:
    ro: coloana fiecărei bucăți
    en: the column of each piece
    fr: la colonne de chaque morceau
  rows:
    ro: rândul fiecărei bucăți
    en: the row of each piece
    fr: la rangée de chaque morceau
  length:
    ro: câte bucăți are voie să aibă
    en: how many pieces it may have
    fr: combien de morceaux il peut avoir
  score:
    ro: câte mere a mâncat
    en: how many apples were eaten
    fr: combien de pommes ont été mangées
  turn:
    ro: direcția se schimbă
    en: the direction changes
    fr: la direction change
  turnWhen:
    ro: la W, A, S sau D
    en: on W, A, S or D
    fr: avec W, A, S ou D
  grow:
    ro: șarpele crește și apare alt măr
    en: the snake grows, and another apple appears
    fr: le serpent grandit, et une autre pomme apparaît
  growWhen:
    ro: când capul ajunge la măr
    en: when the head reaches the apple
    fr: quand la tête atteint la pomme
  lose:
    ro: jocul se termină
    en: the game ends
    fr: la partie se termine
  loseWhen:
    ro: când capul intră în corp
    en: when the head runs into the body
    fr: quand la tête entre dans le corps
