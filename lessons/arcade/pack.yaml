format: 2
id: arcade
version: 1
order: 3.5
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
