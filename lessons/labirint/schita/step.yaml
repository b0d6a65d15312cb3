kind: sketch

title:
  ro: 'Schița: cine ce face'
  en: 'The sketch: what does what'
  fr: 'L’esquisse : qui fait quoi'

checks:
  - kind: sketch
    title:
      ro: Trei funcții cu nume și treabă, toate folosite
      en: Three functions with a name and a job, all of them used
      fr: Trois fonctions avec un nom et un rôle, toutes utilisées
    atLeast: 3
  - kind: sketch
    title:
      ro: O funcție pornește la apăsarea unei taste
      en: One function runs when a key is pressed
      fr: Une fonction se lance à l’appui sur une touche
    runs: key

hints:
  - ro: '`DeseneazaVictorie` are nume, dar nu i-ai scris treaba. Spune într-o propoziție ce desenează.'
    en: '`DeseneazaVictorie` has a name but no job. Say in one sentence what it draws.'
    fr: '`DeseneazaVictorie` a un nom, mais pas de rôle. Dis en une phrase ce qu’elle dessine.'
  - ro: Adaugă funcția `LaTasta` și alege să pornească la apăsarea unei taste. Rolul ei este să răspundă la tastă.
    en: Add a function `LaTasta` (“on a key”) and choose to have it run when a key is pressed. Its job is to respond to the key.
    fr: Ajoute une fonction `LaTasta` (« à chaque touche ») et choisis de la lancer à l’appui sur une touche. Son rôle est de réagir à la touche.
  - ro: '`LaTasta` poate avea trei pași: „mută jucătorul”, „DeseneazaJoc” și „dacă este la ieșire, DeseneazaVictorie”.'
    en: '`LaTasta` could have three steps: “move the player”, “DeseneazaJoc” and “if at the exit, DeseneazaVictorie”.'
    fr: '`LaTasta` peut avoir trois étapes : « déplacer le joueur », « DeseneazaJoc » et « s’il est à la sortie, DeseneazaVictorie ».'

mistakes:
  - file: mistakes/never-called.yaml.diff
    message:
      ro: Victoria vine după o mutare. De aceea, un loc bun pentru apel este ultimul pas al funcției pentru taste.
      en: A victory comes after a move. So a good place for the call is the last step of the key function.
      fr: La victoire arrive après un déplacement. La dernière étape de la fonction des touches est donc un bon endroit pour cet appel.
  - file: mistakes/no-key-function.yaml.diff
    message:
      ro: Programul principal rulează o singură dată. Funcția care mută jucătorul trebuie să pornească din nou la fiecare tastă.
      en: The main program runs only once. The function that moves the player must run again on every key.
      fr: Le programme principal ne s’exécute qu’une fois. La fonction qui déplace le joueur doit se relancer à chaque touche.

words:
  clear:
    ro: șterge ecranul
    en: clear the screen
    fr: effacer l’écran
  drawMaze:
    ro: desenează zidurile și ieșirea
    en: draw the walls and the exit
    fr: dessiner les murs et la sortie
  drawPlayer:
    ro: desenează jucătorul
    en: draw the player
    fr: dessiner le joueur
  drawSign:
    ro: aprinde punctele semnului
    en: light the points of the sign
    fr: allumer les points du signe
  movePlayer:
    ro: mută jucătorul, dacă nu este zid în față
    en: move the player, if no wall is in the way
    fr: déplacer le joueur, s’il n’y a pas de mur
  ifExit:
    ro: dacă este la ieșire,
    en: if at the exit,
    fr: s’il est à la sortie,
