format: 2
id: primii-pasi
version: 2
order: 1
level: beginner
languages: [ro, en, fr]

title:
  ro: Primii pași
  en: First steps
  fr: Premiers pas

description:
  ro: De la un punct aprins la primul tău joc. Nu trebuie să fi programat înainte.
  en: From one lit point to your first game. You need no experience of programming.
  fr: D’un point allumé à ton premier jeu. Pas besoin d’avoir déjà programmé.

picture: |
  ..........
  .....GG...
  ....GGGG..
  ....GGGGG.
  .G...GG...
  .GGGGGGG..
  .GGGGGGG..
  ..GGGGG...
  AAAAAAAAAA
  AAAAAAAAAA

steps:
  - primul-punct
  - culori
  - ghiceste-desenul
  - prima-tasta
  - unde-e-punctul
  - steagul
  - variabile
  - calcule
  - ghiceste-valoarea
  - vecinii
  - pusculita
  - perimetrul
  - daca-altfel
  - si-sau
  - la-limita
  - apa-din-cada
  - cel-mai-mare
  - bucla-while
  - bucla-for
  - bucla-in-bucla
  - lansarea
  - scara
  - cate-puncte
  - divizorii
  - suma-cifrelor
  - functii
  - parametri
  - return
  - refrenul
  - trei-copaci
  - apel-in-apel
  - indici
  - baloanele
  - vectori
  - golurile
  - ziua-cea-mai-calda
  - ghiceste-matricea
  - matrice
  - din-matrice-pe-ecran
  - taste
  - margini
  - pas-cu-pas
  - liftul
  - bara-uituca
  - pauza
  - animeaza
  - prinde-steaua
  - racheta
  - cine-apeleaza

chapters:
  - id: puncte
    from: primul-punct
    minutes: 50
    title:
      ro: Puncte și culori
      en: Points and colours
      fr: Points et couleurs
    goals:
      ro: Să aprinzi puncte după coordonate, să citești un program linie cu linie și să-l faci să răspundă la o tastă.
      en: Light points by their coordinates, read a program line by line, and make it answer a key.
      fr: Allumer des points par leurs coordonnées, lire un programme ligne par ligne et le faire répondre à une touche.
  - id: variabile
    from: variabile
    minutes: 50
    title:
      ro: Variabile și calcule
      en: Variables and arithmetic
      fr: Variables et calculs
    goals:
      ro: Să muți un desen schimbând o singură valoare și să urmărești o variabilă.
      en: Move a picture by changing one value, and follow a variable as it changes.
      fr: Déplacer un dessin en changeant une seule valeur et suivre une variable.
  - id: conditii
    from: daca-altfel
    minutes: 50
    title:
      ro: Condiții
      en: Conditions
      fr: Les conditions
    goals:
      ro: Să alegi cu `if` și `else` și să legi două comparații.
      en: Choose with `if` and `else`, and join two comparisons.
      fr: Choisir avec `if` et `else` et relier deux comparaisons.
  - id: bucle
    from: bucla-while
    minutes: 50
    title:
      ro: Bucle
      en: Loops
      fr: Les boucles
    goals:
      ro: Să desenezi o dungă cu o buclă și un dreptunghi cu două.
      en: Draw a line with one loop, and a rectangle with two.
      fr: Dessiner un trait avec une boucle, et un rectangle avec deux.
  - id: functii
    from: functii
    minutes: 50
    title:
      ro: Funcții
      en: Functions
      fr: Les fonctions
    goals:
      ro: Să definești și să apelezi o funcție, cu parametri și cu rezultat.
      en: Define and call a function, with parameters and with a result.
      fr: Définir et appeler une fonction, avec des paramètres et un résultat.
  - id: vectori
    from: indici
    minutes: 50
    title:
      ro: Vectori
      en: Arrays
      fr: Les tableaux
    goals:
      ro: Să alegi o valoare după indice și să parcurgi un vector.
      en: Pick a value by its index, and go through an array.
      fr: Choisir une valeur par son indice et parcourir un tableau.
  - id: matrice
    from: ghiceste-matricea
    minutes: 50
    title:
      ro: Matrice
      en: Matrices
      fr: Les matrices
    goals:
      ro: Să citești o matrice și să o desenezi pe ecran.
      en: Read a matrix, and draw it on the screen.
      fr: Lire une matrice et la dessiner à l’écran.
  - id: taste
    from: taste
    minutes: 50
    title:
      ro: Taste și greșeli
      en: Keys and mistakes
      fr: Touches et erreurs
    goals:
      ro: Să conduci un punct din taste și să găsești o greșeală pas cu pas.
      en: Steer a point with keys, and find a mistake with the debugger.
      fr: Diriger un point au clavier et trouver une erreur avec le débogueur.
  - id: joc
    from: pauza
    minutes: 50
    title:
      ro: Mișcare și primul joc
      en: Movement and a first game
      fr: Mouvement et premier jeu
    goals:
      ro: Să faci o animație și să termini un joc.
      en: Make an animation, and finish a game.
      fr: Créer une animation et terminer un jeu.
