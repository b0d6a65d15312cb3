kind: sketch
title:
  ro: 'Schița: ce face fiecare funcție'
  en: 'The sketch: what each function does'
  fr: 'L’esquisse : le rôle de chaque fonction'

hints:
  - ro: Pornește de la acțiunile tale. Ce funcție se ocupă de fiecare?
    en: Start from your actions. Which function looks after each?
    fr: Pars de tes actions. Quelle fonction s’occupe de chacune ?
  - ro: La funcția pentru taste alege că rulează la o tastă. Pe ea nu trebuie s-o apelezi tu.
    en: For the key function, choose that it runs on a key. You do not call that one yourself.
    fr: >-
      Pour la fonction des touches, indique qu’elle s’exécute sur une touche. Tu n’as pas à l’appeler
      toi-même.
  - ro: >-
      Un pas care conține numele unei funcții devine un apel. De exemplu: „dacă tasta este P, PunePiesa”.
    en: >-
      A step that holds the name of a function becomes a call. For example: ‘if the key is P, PunePiesa’.
    fr: >-
      Une étape qui contient le nom d’une fonction devient un appel. Par exemple : « si la touche est P,
      PunePiesa ».

checks:
  - kind: sketch
    title:
      ro: Trei funcții folosite, dintre care una pentru taste
      en: Three functions in use, one of them for keys
      fr: Trois fonctions utilisées, dont une pour les touches
    atLeast: 3
    runs: key

mistakes:
  - file: mistakes/never-called.yaml.diff
    message:
      ro: >-
        O funcție pe care n-o apelează nimeni nu rulează niciodată. Scrie-i numele în pasul în care ai
        nevoie de ea.
      en: A function that nothing calls never runs. Write its name in the step where you need it.
      fr: >-
        Une fonction que rien n’appelle ne s’exécute jamais. Écris son nom dans l’étape où tu en as
        besoin.
  - file: mistakes/no-key-function.yaml.diff
    message:
      ro: >-
        Jocul trebuie să răspundă la fiecare apăsare. Alege, la una dintre funcții, că rulează la o tastă.
      en: The game must answer every key press. Mark one of the functions as running on a key.
      fr: Le jeu doit répondre à chaque appui. Indique qu’une des fonctions s’exécute sur une touche.

words:
  jGrila:
    ro: desenează barele dintre căsuțe
    en: draws the bars between the cells
    fr: trace les barres entre les cases
  jDeseneaza:
    ro: arată tot jocul
    en: shows the whole game
    fr: affiche tout le jeu
  jPune:
    ro: face o mutare
    en: makes a move
    fr: joue un coup
  jTasta:
    ro: răspunde la o tastă
    en: answers a key
    fr: répond à une touche
  sPiese:
    ro: arată piesele
    en: draw the pieces
    fr: dessiner les pions
  sCursor:
    ro: arată cursorul
    en: draw the cursor
    fr: dessiner le curseur
  sScrie:
    ro: scrie piesa în căsuța liberă
    en: write the piece in the free cell
    fr: écrire le pion dans la case libre
  sFinal:
    ro: verifică dacă partida s-a terminat
    en: check whether the game is over
    fr: regarder si la partie est finie
  sSchimba:
    ro: schimbă jucătorul
    en: change the player
    fr: changer de joueur
  sMuta:
    ro: la W, A, S, D, mută cursorul
    en: on W, A, S, D, move the cursor
    fr: avec W, A, S, D, déplacer le curseur
  sPune:
    ro: la P, PunePiesa
    en: on P, PunePiesa
    fr: avec P, PunePiesa
