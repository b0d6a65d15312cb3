kind: sketch

title:
  ro: 'Jocul tău: schița'
  en: 'Your game: the sketch'
  fr: 'Ton jeu : l’esquisse'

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
  - ro: Fiecare ecran pictat poate avea funcția lui.
    en: Each painted screen can have its own function.
    fr: Chaque écran peint peut avoir sa fonction.
  - ro: 'Funcția pentru taste poate avea un singur pas: „la Spațiu, JocNou”.'
    en: 'The key function can have a single step: “on Space, JocNou”.'
    fr: 'La fonction des touches peut n’avoir qu’une étape : « avec Espace, JocNou ».'
  - ro: 'Pașii buclei pot fi: „mută tot”, „Deseneaza”, „dacă ai pierdut, Sfarsit”.'
    en: 'The loop’s steps could be: “move everything”, “Deseneaza”, “if you have lost, Sfarsit”.'
    fr: 'Les étapes de la boucle peuvent être : « tout déplacer », « Deseneaza », « si tu as perdu, Sfarsit ».'

mistakes:
  - file: mistakes/never-ends.yaml.diff
    message:
      ro: Cine observă că jocul s-a terminat? De obicei bucla, după ce a mutat tot. Scrie apelul printre pașii ei.
      en: What notices that the game is over? Usually the loop, after it has moved everything. Write the call among its steps.
      fr: Qui remarque que la partie est finie ? En général la boucle, après avoir tout déplacé. Écris l’appel parmi ses étapes.
  - file: mistakes/no-loop.yaml.diff
    message:
      ro: Fără buclă, totul stă pe loc între două taste. Funcția care mută lucrurile trebuie să pornească singură.
      en: With no loop, everything stands still between two keys. The function that moves things must run by itself.
      fr: Sans boucle, tout reste immobile entre deux touches. La fonction qui déplace les choses doit se lancer toute seule.

words:
  reset:
    ro: pune variabilele la valorile de început
    en: put the variables back to their initial values
    fr: remettre les variables à leur valeur de départ
  moveAll:
    ro: mută coșul și steaua
    en: move the basket and the star
    fr: déplacer le panier et l’étoile
  ifLost:
    ro: dacă steaua a căzut pe lângă coș,
    en: if the star has missed the basket,
    fr: si l’étoile est tombée à côté,
  ifSpace:
    ro: la Spațiu,
    en: on Space,
    fr: avec Espace,
