title:
  ro: 'Jocul tău: de la reguli la link'
  en: 'Your game: from rules to a link'
  fr: 'Ton jeu : des règles au lien'
startFrom: primul-cadru
goal: false
open: true

checks:
  - kind: painted
    title:
      ro: La pornire se vede coperta ta și rămâne pe ecran
      en: At the start your cover shows, and stays on the screen
      fr: Au départ, ton accueil s’affiche et reste à l’écran
    screen: 1
    keys: <wait 1500>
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
      ro: Dacă nimeni nu joacă, după un minut se vede sfârșitul tău
      en: If nobody plays, your ending shows after a minute
      fr: Si personne ne joue, ta fin est affichée au bout d’une minute
    screen: 3
    keys: <spatiu><wait 60000>
    message:
      ro: Se termină jocul și dacă stai pe loc? La sfârșit, schimbă și starea, ca bucla să nu mai deseneze.
      en: Does the game end even if you stand still? At the end, change the state too, so that the loop stops drawing.
      fr: La partie finit-elle même si tu restes immobile ? À la fin, change aussi l’état, pour que la boucle ne dessine plus.
  - kind: painted
    title:
      ro: După sfârșit, Spațiu pornește iar din primul cadru
      en: After the ending, Space starts again from the first frame
      fr: Après la fin, Espace repart de la première image
    screen: 2
    keys: <spatiu><wait 60000><spatiu><wait 1>
  - kind: painted
    title:
      ro: Și al doilea joc merge până la sfârșit
      en: The second game runs to its ending too
      fr: La deuxième partie va aussi jusqu’à sa fin
    screen: 3
    keys: <spatiu><wait 60000><spatiu><wait 60000>
    message:
      ro: Dacă oprești bucla cu `Animeaza();`, jocul nou rămâne nemișcat. La sfârșit ajunge să schimbi starea. Iar dacă doar norocul încheie jocul, pune-i și o limită de timp.
      en: If you stop the loop with `Animeaza();`, the new game stands still. At the end, it is enough to change the state. And if only luck ends your game, give it a time limit too.
      fr: Si tu arrêtes la boucle avec `Animeaza();`, la nouvelle partie reste figée. À la fin, il suffit de changer l’état. Et si seul le hasard termine ta partie, ajoute une limite de temps.
  - kind: controls
    title:
      ro: Jocul se joacă cu tastele din proiectul tău
      en: The game is played with the keys in your design
      fr: Le jeu se joue avec les touches de ta conception
    keys: '<spatiu>'

hints:
  - ro: Începe cu lucrul care se mișcă singur. Apoi tastele, apoi ciocnirea.
    en: Begin with the thing that moves by itself. Then the keys, then the collision.
    fr: Commence par ce qui bouge tout seul. Puis les touches, puis la collision.
  - ro: Funcția de sfârșit schimbă și starea. Altfel, bucla desenează peste ecranul ei.
    en: The ending’s function also changes the state. Otherwise the loop draws over its screen.
    fr: La fonction de fin change aussi l’état. Sinon, la boucle dessine sur son écran.
  - ro: Nu se poate pierde stând pe loc? Numără cadrele și încheie jocul după 30 de secunde.
    en: Is there no way to lose by standing still? Count the frames, and end the game after 30 seconds.
    fr: Impossible de perdre en restant immobile ? Compte les images et termine la partie après 30 secondes.
  - ro: Al doilea joc începe altfel decât primul? O variabilă nu a primit înapoi valoarea de început.
    en: Does the second game begin differently from the first? A variable has not got its initial value back.
    fr: La deuxième partie commence autrement que la première ? Une variable n’a pas retrouvé sa valeur de départ.

mistakes:
  - file: mistakes/no-keys.js.diff
    message:
      ro: Întreabă `TastaTinuta` în buclă și schimbă o variabilă pe care o folosești la desen.
      en: Ask `TastaTinuta` in the loop, and change a variable that you use for drawing.
      fr: Interroge `TastaTinuta` dans la boucle, et change une variable qui sert au dessin.
  - file: mistakes/not-reset.js.diff
    message:
      ro: Jocul nou a păstrat ceva din cel vechi. La Spațiu, dă fiecărei variabile valoarea de început.
      en: The new game has kept something from the old one. On Space, give every variable its initial value.
      fr: La nouvelle partie a gardé quelque chose de l’ancienne. Sur Espace, redonne à chaque variable sa valeur de départ.

words:
  todo:
    ro: Scrie aici regulile jocului tău.
    en: Write the rules of your game here.
    fr: Écris ici les règles de ton jeu.
