kind: sketch

title:
  ro: 'Pong: schița'
  en: 'Pong: the sketch'
  fr: 'Pong : l’esquisse'

checks:
  - kind: sketch
    title:
      ro: Patru funcții cu nume și treabă, toate folosite
      en: Four functions with a name and a job, all of them used
      fr: Quatre fonctions avec un nom et un rôle, toutes utilisées
    atLeast: 4
  - kind: sketch
    title:
      ro: O funcție este bucla jocului
      en: One function is the game loop
      fr: Une fonction est la boucle de jeu
    runs: timer

hints:
  - ro: 'Un cadru are trei treburi: paletele, mingea și desenul.'
    en: 'A frame has three jobs: the paddles, the ball and the drawing.'
    fr: 'À chaque image, il y a trois tâches : les raquettes, la balle et le dessin.'
  - ro: Cele două palete se mișcă la fel. Ajunge o funcție, cu un parametru.
    en: Both paddles move in the same way. One function with a parameter is enough.
    fr: Les deux raquettes bougent de la même façon. Une fonction avec un paramètre suffit.
  - ro: 'Pașii buclei pot fi: „MutaPaleta pentru fiecare”, „MutaMingea”, „Deseneaza”.'
    en: 'The loop’s steps could be: “MutaPaleta for each”, “MutaMingea”, “Deseneaza”.'
    fr: 'Les étapes de la boucle peuvent être : « MutaPaleta pour chacune », « MutaMingea », « Deseneaza ».'

mistakes:
  - file: mistakes/no-loop.yaml.diff
    message:
      ro: Fără buclă, totul stă pe loc între două taste. Funcția care mută lucrurile trebuie să pornească singură.
      en: With no loop, everything stands still between two keys. The function that moves things must run by itself.
      fr: Sans boucle, tout reste immobile entre deux touches. La fonction qui déplace les choses doit se lancer toute seule.

words:
  paddleJob:
    ro: Mută o paletă, dacă tasta ei este ținută
    en: Moves a paddle, if its key is held
    fr: Déplace une raquette, si sa touche est maintenue
  ballJob:
    ro: Mută mingea
    en: Moves the ball
    fr: Déplace la balle
  each:
    ro: pentru fiecare paletă
    en: for each paddle
    fr: pour chaque raquette
  fly:
    ro: adună viteza la loc
    en: add the speed to the place
    fr: ajouter la vitesse à la place
  bounceIf:
    ro: ricoșează la margine sau dacă
    en: bounce at an edge, or if
    fr: rebondir au bord, ou si
  ifOut:
    ro: dacă a ieșit,
    en: if it is out,
    fr: si elle est sortie,
  size:
    ro: alege mărimea ecranului
    en: choose the size of the screen
    fr: choisir la taille de l’écran
