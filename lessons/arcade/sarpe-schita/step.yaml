kind: sketch

title:
  ro: 'Snake: schița'
  en: 'Snake: the sketch'
  fr: 'Snake : l’esquisse'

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
  - kind: sketch
    title:
      ro: O funcție pornește la apăsarea unei taste
      en: One function runs when a key is pressed
      fr: Une fonction se lance à l’appui sur une touche
    runs: key

hints:
  - ro: Ia acțiunile pe rând. Care funcție se ocupă de fiecare?
    en: Take your actions one by one. Which function looks after each?
    fr: Prends tes actions une par une. Quelle fonction s’occupe de chacune ?
  - ro: '`Pas` pornește singură, `LaTasta` pornește la o tastă. Pe celelalte le apelează cineva.'
    en: '`Pas` runs by itself, and `LaTasta` runs on a key. Something has to call the others.'
    fr: '`Pas` se lance toute seule, `LaTasta` sur une touche. Les autres doivent être appelées.'
  - ro: 'Pașii lui `Pas` pot fi: „mută capul”, „dacă a ajuns la măr, MarNou”, „Deseneaza”.'
    en: 'The steps of `Pas` could be: “move the head”, “if it has reached the apple, MarNou”, “Deseneaza”.'
    fr: 'Les étapes de `Pas` peuvent être : « déplacer la tête », « si elle atteint la pomme, MarNou », « Deseneaza ».'

mistakes:
  - file: mistakes/no-loop.yaml.diff
    message:
      ro: Fără buclă, totul stă pe loc între două taste. Funcția care mută lucrurile trebuie să pornească singură.
      en: With no loop, everything stands still between two keys. The function that moves things must run by itself.
      fr: Sans boucle, tout reste immobile entre deux touches. La fonction qui déplace les choses doit se lancer toute seule.

words:
  turnJob:
    ro: Schimbă direcția
    en: Changes the direction
    fr: Change la direction
  moveHead:
    ro: află noul loc al capului
    en: work out the head’s new place
    fr: calculer la nouvelle place de la tête
  ifBitten:
    ro: oprește jocul dacă
    en: stop the game if
    fr: arrêter la partie si
  moveBody:
    ro: adaugă capul și scoate coada
    en: add the head and take away the tail
    fr: ajouter la tête et retirer la queue
  ifApple:
    ro: la măr, crește și
    en: at the apple, grow and
    fr: sur la pomme, grandir et
