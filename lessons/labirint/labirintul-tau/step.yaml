title:
  ro: Labirintul tău
  en: Your own maze
  fr: Ton labyrinthe
startFrom: victoria
goal: false

checks:
  - kind: script
    title:
      ro: Un labirint nou, care se poate juca până la victorie
      en: A new maze that can be played to victory
      fr: Un nouveau labyrinthe, jouable jusqu’à la victoire
    file: check.js
    cases: 2
    messages:
      player:
        ro: 'La pornire trebuie să fie exact un punct roșu, jucătorul. Puncte roșii găsite: {count}.'
        en: 'At the start there must be exactly one red point, the player. Red points found: {count}.'
        fr: 'Au départ, il faut exactement un point rouge, le joueur. Points rouges trouvés : {count}.'
      exit:
        ro: 'La pornire trebuie să se vadă exact un punct verde, ieșirea. Puncte verzi găsite: {count}.'
        en: 'At the start there must be exactly one green point, the exit. Green points found: {count}.'
        fr: 'Au départ, il faut exactement un point vert, la sortie. Points verts trouvés : {count}.'
      unchanged:
        ro: Acestea sunt zidurile labirintului de probă. Schimbă-le în matrice.
        en: These are the walls of the practice maze. Change them in the matrix.
        fr: Ce sont les murs du labyrinthe d’essai. Modifie-les dans la matrice.
      noWalls:
        ro: Labirintul nu are ziduri negre. Pune `1` în matrice pentru fiecare zid.
        en: The maze has no black walls. Put a `1` in the matrix for each wall.
        fr: Le labyrinthe n’a pas de murs noirs. Mets un `1` dans la matrice pour chaque mur.
      noPath:
        ro: Nu există niciun drum de la jucător la ieșire.
        en: There is no path from the player to the exit.
        fr: Aucun chemin ne mène du joueur à la sortie.
      tooShort:
        ro: Cel mai scurt drum trebuie să aibă cel puțin 10 pași. Acum are {count}.
        en: The shortest path must take at least 10 steps. At the moment it takes {count}.
        fr: Le chemin le plus court doit compter au moins 10 pas. Pour le moment, il en compte {count}.
      openEdge:
        ro: Jucătorul poate ieși de pe ecran pe la x = {x}, y = {y}. Închide marginea cu ziduri.
        en: The player can leave the screen at x = {x}, y = {y}. Close the edge with walls.
        fr: Le joueur peut quitter l’écran en x = {x}, y = {y}. Ferme le bord avec des murs.
      wrongMove:
        ro: După tasta {key}, jucătorul ar trebui să fie la x = {x}, y = {y}, iar zidurile să rămână la fel. Verifică și dacă pornește de pe un loc liber.
        en: After the {key} key, the player should be at x = {x}, y = {y}, with the walls unchanged. Check too that the player starts on a free place.
        fr: Après la touche {key}, le joueur devrait être en x = {x}, y = {y}, et les murs inchangés. Vérifie aussi qu’il part d’une case libre.
      mazeStays:
        ro: Jucătorul a ajuns la ieșire, dar labirintul se vede încă. Apelează funcția de victorie după mutare. Ea trebuie să șteargă ecranul, iar după ea nu mai desenezi jocul.
        en: The player has reached the exit, but the maze still shows. Call the victory function after the move. It must clear the screen, and you must not draw the game after it.
        fr: Le joueur a atteint la sortie, mais le labyrinthe est encore visible. Appelle la fonction de victoire après le déplacement. Elle doit effacer l’écran, et tu ne dois pas redessiner le jeu ensuite.
      drawnOver:
        ro: La ieșire apare ceva nou, dar labirintul se vede încă.
        en: At the exit something new appears, but the maze still shows.
        fr: À la sortie, quelque chose de nouveau s’affiche, mais le labyrinthe est encore visible.
      empty:
        ro: La ieșire, ecranul rămâne gol. Funcția de victorie trebuie să îl șteargă întâi și apoi să aprindă semnul.
        en: At the exit, the screen is empty. The victory function must clear it first, and then light the sign.
        fr: À la sortie, l’écran est vide. La fonction de victoire doit d’abord l’effacer, puis allumer le signe.
      goesOn:
        ro: După victorie, o tastă a schimbat ecranul. Jocul trebuie să rămână oprit.
        en: After the victory, a key changed the screen. The game must stay stopped.
        fr: Après la victoire, une touche a modifié l’écran. Le jeu doit rester arrêté.

hints:
  - ro: Deschide fila **Proiect**. Rândul de sus al ecranului „Start” este prima linie a matricei.
    en: Open the **Design** tab. The top row of your “Start” screen is the matrix’s first row.
    fr: Ouvre l’onglet **Conception**. La rangée du haut de ton écran « Départ » est la première ligne de la matrice.
  - ro: Scrie `1` pentru negru, `2` pentru verde și `0` pentru alb sau roșu. Rulează după fiecare linie schimbată.
    en: Write `1` for black, `2` for green and `0` for white or red. Run the program after each row that you change.
    fr: Écris `1` pour le noir, `2` pour le vert et `0` pour le blanc ou le rouge. Lance le programme après chaque ligne modifiée.
  - ro: Pune în `jucatorX` și `jucatorY` coordonatele punctului roșu, cu y numărat de jos. Apoi joacă tu până la ieșire.
    en: Set `jucatorX` and `jucatorY` to the coordinates of the red point, counting y from the bottom. Then play to the exit yourself.
    fr: Donne à `jucatorX` et `jucatorY` les coordonnées du point rouge, en comptant y depuis le bas. Joue ensuite toi-même jusqu’à la sortie.
  - ro: Programul se oprește cu o eroare când jucătorul ajunge la margine? El citește o linie care nu există. Pune `1` peste tot în prima și în ultima linie.
    en: Does the program stop with an error when the player reaches the edge? It is reading a row that does not exist. Fill the first and last rows with `1`.
    fr: Le programme s’arrête sur une erreur quand le joueur atteint le bord ? Il lit une ligne qui n’existe pas. Remplis la première et la dernière ligne de `1`.

mistakes:
  - file: mistakes/no-path.js.diff
    message:
      ro: Jucătorul nu merge în diagonală, deci două locuri care se ating doar la colț nu fac un drum. Schimbă un `1` în `0` acolo unde drumul se întrerupe.
      en: The player cannot move diagonally, so two places that touch only at a corner make no path. Change a `1` to `0` where the path breaks.
      fr: 'Le joueur n’avance pas en diagonale : deux cases qui se touchent par un coin ne forment pas un chemin. Remplace un `1` par `0` là où le chemin s’interrompt.'
  - file: mistakes/no-exit.js.diff
    message:
      ro: Matricea trebuie să aibă un `2`, în alt loc decât cel din care pornește jucătorul.
      en: The matrix needs a `2`, somewhere other than where the player starts.
      fr: La matrice doit contenir un `2`, ailleurs que sur la case de départ du joueur.

words:
  todo:
    ro: Scrie aici labirintul tău și locul de pornire.
    en: Write your own maze and starting place here.
    fr: Écris ici ton labyrinthe et ta case de départ.
