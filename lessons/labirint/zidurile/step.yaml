title:
  ro: Zidurile opresc jucătorul
  en: Walls stop the player
  fr: Les murs arrêtent le joueur
startFrom: miscarea
goal: dddwwwwaaaawww

checks:
  - kind: same
    title:
      ro: Jucătorul merge pe coridoare și se oprește la ziduri
      en: The player follows the corridors and stops at walls
      fr: Le joueur suit les couloirs et s’arrête aux murs
    keys:
      - dwsa
      - s
      - w
      - dd
      - aaawsd
      - ssdddw
      - dwwaawwwddwwaaawsd
      - wsdsdwadwwdawsasawadwadwwadwsdsdwadwwdwsdwdsadssadwdsadsadssdawasadssadwsdwsdsdwadwadwadwadwadwad
    random:
      keys: wwaasddx
      count: 3
      length: 20
  - kind: same
    title:
      ro: Jucătorul poate păși pe ieșire
      en: The player can step onto the exit
      fr: Le joueur peut aller sur la sortie
    keys:
      - dwwaawwwddwwddssdsssassdddwwwwwwwwads

hints:
  - ro: În cele patru teste pentru taste, schimbă `nouX` și `nouY`, nu `jucatorX` și `jucatorY`.
    en: In the four key tests, change `nouX` and `nouY`, not `jucatorX` and `jucatorY`.
    fr: Dans les quatre tests des touches, modifie `nouX` et `nouY`, pas `jucatorX` et `jucatorY`.
  - ro: După aceste teste, mai pune un `if`. El verifică dacă în locul nou matricea are altceva decât `1`. „Diferit de” se scrie `!==`.
    en: After those tests, add one more `if`. It tests whether the matrix holds anything but `1` at the new place. “Is not” is written `!==`.
    fr: Après ces tests, ajoute un autre `if`. Il vérifie que la matrice contient autre chose que `1` à la nouvelle case. « Différent de » s’écrit `!==`.
  - ro: Condiția este `labirint[10 - nouY][nouX - 1] !== 1`. Între acolade scrie `jucatorX = nouX;` și `jucatorY = nouY;`. Apoi desenează jocul.
    en: The condition is `labirint[10 - nouY][nouX - 1] !== 1`. Between the braces, write `jucatorX = nouX;` and `jucatorY = nouY;`. Then draw the game.
    fr: La condition est `labirint[10 - nouY][nouX - 1] !== 1`. Entre les accolades, écris `jucatorX = nouX;` et `jucatorY = nouY;`. Dessine ensuite le jeu.

mistakes:
  - file: mistakes/exit-is-a-wall.js.diff
    message:
      ro: Jucătorul se oprește în fața ieșirii. Ieșirea este `2`, nu `0`. Lasă-l să intre în orice loc care nu este zid.
      en: The player stops in front of the exit. The exit is `2`, not `0`. Let the player into any place that is not a wall.
      fr: Le joueur s’arrête devant la sortie. La sortie vaut `2`, pas `0`. Laisse-le entrer dans toute case qui n’est pas un mur.
  - file: mistakes/upside-down.js.diff
    message:
      ro: 'Jucătorul se oprește pe coridorul de sus, unde nu este zid. Verifică ce linie a matricei citești: trebuie să fie `10 - y`, ca la desen.'
      en: 'The player stops in the top corridor, where there is no wall. Check which row of the matrix you read: it must be `10 - y`, to match the drawing.'
      fr: 'Le joueur s’arrête dans le couloir du haut, là où il n’y a pas de mur. Vérifie quelle ligne de la matrice tu lis : ce doit être `10 - y`, comme pour le dessin.'

words:
  todo:
    ro: Află locul nou. Mută jucătorul doar dacă nu este zid.
    en: Find the new place. Move only if it is not a wall.
    fr: Calcule la nouvelle case. Avance seulement si ce n’est pas un mur.
