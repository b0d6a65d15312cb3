format: 2
id: arcade
version: 1
order: 3.5
level: intermediate
after: labirint
languages: [ro, en, fr]

title:
  ro: Arcade
  en: Arcade
  fr: Arcade

description:
  ro: Fă Snake și Pong, cu scor, sunet și joc online. Apoi inventează jocul tău și trimite-l prietenilor.
  en: Make Snake and Pong, with a score, sound and online play. Then invent your own game and send it to your friends.
  fr: Crée Snake et Pong, avec score, son et jeu en ligne. Puis invente ton propre jeu et envoie-le à tes amis.

picture: |
  ..........
  A.........
  A...#....R
  A........R
  .........R
  ..........
  .VVVV..R..
  .V..V.....
  .V..VVVV..
  ..........

steps:
  - bucla-jocului
  - restul
  - directia
  - sarpe-interfata
  - sarpe-variabile
  - sarpe-schita
  - push-si-shift
  - corpul
  - creste
  - muscatura
  - loc-liber
  - pong-interfata
  - pong-variabile
  - pong-schita
  - paleta
  - obiecte
  - viteza
  - mingea
  - peretii
  - lovitura
  - tot-mai-repede
  - scorul
  - sunetul
  - online
  - interfata
  - variabile
  - schita
  - coperta
  - primul-cadru
  - jocul-tau

chapters:
  - id: bucla
    from: bucla-jocului
    minutes: 50
    title:
      ro: Bucla jocului
      en: The game loop
      fr: La boucle de jeu
    goals:
      ro: Să miști ceva cadru cu cadru și să-i schimbi direcția din taste.
      en: Move something frame by frame, and steer it with keys.
      fr: Faire bouger un objet image par image et le diriger au clavier.
  - id: sarpe-proiect
    from: sarpe-interfata
    minutes: 50
    title:
      ro: "Snake: proiectul"
      en: "Snake: the design"
      fr: "Snake : la conception"
    goals:
      ro: Să proiectezi un joc care ține minte o listă de locuri.
      en: Design a game that remembers a list of places.
      fr: Concevoir un jeu qui retient une liste de positions.
  - id: sarpe
    from: corpul
    minutes: 50
    title:
      ro: "Snake: jocul"
      en: "Snake: the game"
      fr: "Snake : le jeu"
    goals:
      ro: Să folosești `push` și `shift` și să cauți într-un vector.
      en: Use `push` and `shift`, and search an array.
      fr: Utiliser `push` et `shift`, et chercher dans un tableau.
  - id: pong-proiect
    from: pong-interfata
    minutes: 50
    title:
      ro: "Pong: proiectul"
      en: "Pong: the design"
      fr: "Pong : la conception"
    goals:
      ro: Să proiectezi un joc pentru doi și să citești o tastă ținută.
      en: Design a game for two, and read a held key.
      fr: Concevoir un jeu à deux et lire une touche maintenue.
  - id: mingea
    from: obiecte
    minutes: 50
    title:
      ro: "Pong: obiecte și viteze"
      en: "Pong: objects and speeds"
      fr: "Pong : objets et vitesses"
    goals:
      ro: Să grupezi valori în obiecte și să faci mingea să ricoșeze.
      en: Group values in objects, and make a ball bounce.
      fr: Regrouper des valeurs en objets et faire rebondir une balle.
  - id: lovituri
    from: lovitura
    minutes: 50
    title:
      ro: "Pong: lovituri și scor"
      en: "Pong: hits and the score"
      fr: "Pong : frappes et score"
    goals:
      ro: Să recunoști o ciocnire, să limitezi viteza și să numeri punctele.
      en: Detect a collision, limit a speed, and count points.
      fr: Détecter une collision, limiter une vitesse et compter les points.
  - id: online
    from: sunetul
    minutes: 50
    title:
      ro: "Pong: sunet și joc online"
      en: "Pong: sound and online play"
      fr: "Pong : son et jeu en ligne"
    goals:
      ro: Să legi sunete de evenimente și să dai fiecărui jucător paleta lui.
      en: Tie sounds to events, and give each player their own paddle.
      fr: Lier des sons aux événements et donner à chaque joueur sa raquette.
  - id: proiectul-tau
    from: interfata
    minutes: 50
    title:
      ro: "Jocul tău: proiectul"
      en: "Your game: the design"
      fr: "Ton jeu : la conception"
    goals:
      ro: Să proiectezi un mic joc al tău, cu început și sfârșit.
      en: Design a small game of your own, with a start and an ending.
      fr: Concevoir son propre petit jeu, avec un début et une fin.
  - id: pornirea
    from: coperta
    minutes: 50
    title:
      ro: "Jocul tău: pornirea"
      en: "Your game: the start"
      fr: "Ton jeu : le démarrage"
    goals:
      ro: Să arăți coperta și să pornești jocul cu o variabilă de stare.
      en: Show a cover, and start the game with a state variable.
      fr: Afficher un accueil et démarrer le jeu avec une variable d’état.
  - id: jocul-tau
    from: jocul-tau
    minutes: 50
    title:
      ro: "Jocul tău: regulile"
      en: "Your game: the rules"
      fr: "Ton jeu : les règles"
    goals:
      ro: Să termini un joc, regulă cu regulă, și să-l dai altora.
      en: Finish a game one rule at a time, and share it.
      fr: Finir un jeu règle par règle et le partager.
game: online

words:
  frameJob:
    ro: 'Un cadru: schimbă variabilele, apoi desenează'
    en: 'One frame: changes the variables, then draws'
    fr: 'Une image : change les variables, puis dessine'
  apples:
    ro: 'Mere:'
    en: 'Apples:'
    fr: 'Pommes :'
  appleJob:
    ro: Pune mărul în alt loc
    en: Puts the apple in another place
    fr: Place la pomme ailleurs
  wrap:
    ro: După 10 vine 1, iar înainte de 1 vine 10.
    en: After 10 comes 1, and before 1 comes 10.
    fr: Après 10 vient 1, et avant 1 vient 10.
  bodyMeaning:
    ro: Bucățile corpului, de la coadă la cap
    en: The pieces of the body, from tail to head
    fr: Les morceaux du corps, de la queue à la tête
  onSnakeJob:
    ro: Spune dacă o bucată a corpului stă în acest loc
    en: Says whether a piece of the body is at this place
    fr: Dit si un morceau du corps est à cet endroit
  gameOver:
    ro: Jocul s-a terminat!
    en: Game over!
    fr: Partie terminée !
  full:
    ro: Un șarpe cât tot ecranul nu mai lasă niciun loc liber.
    en: A snake that fills the screen leaves no free place.
    fr: Un serpent qui remplit l’écran ne laisse aucune case libre.
  paddleMeaning:
    ro: Punctul de jos al paletei
    en: The lowest point of the paddle
    fr: Le point le plus bas de la raquette
  touchJob:
    ro: Spune dacă mingea atinge această paletă
    en: Says whether the ball touches this paddle
    fr: Dit si la balle touche cette raquette
  pointJob:
    ro: Dă un punct paletei și pune mingea la mijloc
    en: Gives the paddle a point, and puts the ball in the middle
    fr: Donne un point à la raquette et remet la balle au milieu
  coverJob:
    ro: Desenează coperta
    en: Draws the cover
    fr: Dessine l’accueil
  drawJob:
    ro: Desenează jocul
    en: Draws the game
    fr: Dessine la partie
  endJob:
    ro: Încheie jocul și arată sfârșitul
    en: Ends the game and shows the ending
    fr: Termine la partie et affiche la fin
  newJob:
    ro: Începe un joc nou
    en: Begins a new game
    fr: Commence une nouvelle partie
  keyJob:
    ro: Răspunde la o tastă
    en: Responds to a key
    fr: Réagit à une touche
  later:
    ro: Aici vei scrie mai târziu.
    en: You will write this later.
    fr: Tu écriras ceci plus tard.
  pressSpace:
    ro: Apasă Spațiu, apoi prinde stelele cu A și D.
    en: Press Space, then catch the stars with A and D.
    fr: Appuie sur Espace, puis attrape les étoiles avec A et D.
  stars:
    ro: 'Stele:'
    en: 'Stars:'
    fr: 'Étoiles :'
