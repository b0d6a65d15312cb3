title:
  ro: Sfârșitul jocului
  en: The end of the game
  fr: La fin de la partie
startFrom: zidurile
goal: dwwaawwwddwwddssdsssassdddwwwwwww

checks:
  - kind: same
    title:
      ro: Până la ieșire, jocul merge ca înainte
      en: Up to the exit, the game works as before
      fr: Jusqu’à la sortie, le jeu fonctionne comme avant
    keys:
      - aawsddwwaawwwddwwaaawsd
      - wsdsdwadwwdawsasawadwadwwadwsdsdwadwwdwsdwdsadssadwdsadsadssdawasadssadwsdwsdsdwadwadwadwadwadwad
    random:
      keys: wwaasddx
      count: 2
      length: 20
  - kind: script
    title:
      ro: La ieșire apare victoria și jocul se oprește
      en: At the exit the victory appears and the game stops
      fr: À la sortie, la victoire s’affiche et le jeu s’arrête
    file: check.js
    messages:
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
  - ro: Jucătorul este la ieșire când matricea are `2` în locul în care stă el.
    en: The player is at the exit when the matrix holds `2` at the player’s place.
    fr: Le joueur est à la sortie quand la matrice contient `2` là où il se trouve.
  - ro: La sfârșitul funcției `LaTasta`, după `DeseneazaJoc();`, verifică dacă `labirint[10 - jucatorY][jucatorX - 1] === 2`.
    en: At the end of `LaTasta`, after `DeseneazaJoc();`, test whether `labirint[10 - jucatorY][jucatorX - 1] === 2`.
    fr: À la fin de `LaTasta`, après `DeseneazaJoc();`, teste si `labirint[10 - jucatorY][jucatorX - 1] === 2`.
  - ro: În acel `if`, scrie `castigat = true;` și `DeseneazaVictorie();`. La începutul funcției, pune testul cu `return` din lecție.
    en: Inside that `if`, write `castigat = true;` and `DeseneazaVictorie();`. At the top of the function, put the test with `return` from the lesson.
    fr: Dans ce `if`, écris `castigat = true;` et `DeseneazaVictorie();`. Au début de la fonction, place le test avec `return` de la leçon.

mistakes:
  - file: mistakes/goes-on.js.diff
    message:
      ro: La ieșire, ține minte că jocul este câștigat. Verifică asta chiar la începutul funcției pentru taste.
      en: At the exit, remember that the game is won. Test for that at the very top of the key function.
      fr: À la sortie, retiens que la partie est gagnée. Teste-le tout au début de la fonction des touches.
  - file: mistakes/not-cleared.js.diff
    message:
      ro: Punctele vechi rămân aprinse până le stingi. Începe funcția de victorie cu `StingeTot();`.
      en: Old points stay lit until you turn them off. Begin the victory function with `StingeTot();`.
      fr: Les anciens points restent allumés tant que tu ne les éteins pas. Commence la fonction de victoire par `StingeTot();`.

words:
  todo:
    ro: La ieșire, arată victoria și oprește jocul.
    en: At the exit, show the victory and stop the game.
    fr: À la sortie, affiche la victoire et arrête le jeu.
