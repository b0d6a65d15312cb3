title:
  ro: 'Jocul tău: Spațiu pornește'
  en: 'Your game: Space starts it'
  fr: 'Ton jeu : Espace le lance'
startFrom: coperta
goal: false
teaches: [LaTasta]

checks:
  - kind: painted
    title:
      ro: Spațiu arată imediat primul tău cadru
      en: Space shows your first frame at once
      fr: Espace affiche aussitôt ta première image
    screen: 2
    keys: <wait 1500><spatiu><wait 1>
    message:
      ro: La Spațiu, desenează imediat, fără să aștepți bucla. Dacă ceva apare la întâmplare, pictează acele locuri cu „nu contează” în proiect.
      en: On Space, draw at once, without waiting for the loop. If something appears at random, paint those places with “does not matter” in your design.
      fr: Sur Espace, dessine aussitôt, sans attendre la boucle. Si quelque chose apparaît au hasard, peins ces endroits avec « peu importe » dans ta conception.
  - kind: painted
    title:
      ro: Coperta așteaptă Spațiu, nu altă tastă
      en: The cover waits for Space, and for no other key
      fr: L’accueil attend Espace, et aucune autre touche
    screen: 1
    keys: <wait 700>x<wait 800>
    message:
      ro: Până la Spațiu, nici bucla, nici funcția pentru taste nu trebuie să deseneze. Caută un apel care a rămas în afara unui `if`.
      en: Until Space, neither the loop nor the key function may draw. Look for a call that is still outside an `if`.
      fr: Avant Espace, ni la boucle ni la fonction des touches ne doivent dessiner. Cherche un appel resté en dehors d’un `if`.

hints:
  - ro: Desenul jocului începe cu `StingeTot();`.
    en: Drawing the game begins with `StingeTot();`.
    fr: Le dessin du jeu commence par `StingeTot();`.
  - ro: În funcția pentru taste, testul este `TastaApasata(ev) === 'spatiu' && !inJoc`.
    en: In the key function, the test is `TastaApasata(ev) === 'spatiu' && !inJoc`.
    fr: Dans la fonction des touches, le test est `TastaApasata(ev) === 'spatiu' && !inJoc`.
  - ro: Ceva apare la întâmplare? În proiect, pictează cu „nu contează” toate locurile unde poate apărea.
    en: Does something appear at random? In your design, paint every place where it can appear with “does not matter”.
    fr: Quelque chose apparaît au hasard ? Dans ta conception, peins avec « peu importe » tous les endroits où il peut apparaître.

mistakes:
  - file: mistakes/cover-left.js.diff
    message:
      ro: Coperta se vede încă sub joc. Începe desenul jocului cu `StingeTot();`.
      en: The cover still shows under the game. Begin drawing the game with `StingeTot();`.
      fr: L’accueil se voit encore sous le jeu. Commence le dessin du jeu par `StingeTot();`.
  - file: mistakes/does-not-wait.js.diff
    message:
      ro: Bucla desenează jocul peste copertă. Cât timp nu se joacă, ieși din ea cu `return`.
      en: The loop draws the game over the cover. While no game is being played, leave it with `return`.
      fr: La boucle dessine le jeu sur l’accueil. Tant qu’on ne joue pas, quitte-la avec `return`.

words:
  todo:
    ro: Completează după schița ta.
    en: Fill this in from your sketch.
    fr: Complète d’après ton esquisse.
