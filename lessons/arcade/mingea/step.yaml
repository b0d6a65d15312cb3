title:
  ro: Mingea zboară
  en: The ball flies
  fr: La balle s’envole
startFrom: obiecte
teaches: [MutaMingea]
goal: <wait 1200>

checks:
  - kind: script
    title:
      ro: Mingea pleacă din mijloc, cu vitezele ei
      en: The ball leaves the middle at its two speeds
      fr: La balle part du milieu, avec ses deux vitesses
    file: check.js
    alongside: true
    include: [checks/screen.js, checks/pong.js]
    messages:
      noBall:
        ro: Nu se vede mingea neagră.
        en: The black ball is not showing.
        fr: La balle noire n’est pas visible.
      many:
        ro: Se văd mai multe puncte negre. Mingea are unul singur.
        en: Several black points are showing. The ball is only one.
        fr: On voit plusieurs points noirs. La balle n’en a qu’un.
      place:
        ro: În cadrul {frame}, mingea este la ({x}, {y}). Ar trebui să fie aproape de ({wantedX}, {wantedY}).
        en: In frame {frame}, the ball is at ({x}, {y}). It should be near ({wantedX}, {wantedY}).
        fr: À l’image {frame}, la balle est en ({x}, {y}). Elle devrait être près de ({wantedX}, {wantedY}).

hints:
  - ro: Desenează întâi mingea nemișcată. Se vede în mijloc?
    en: First draw the ball standing still. Does it show in the middle?
    fr: Dessine d’abord la balle immobile. La vois-tu au milieu ?
  - ro: Coloana ei este `Math.round(minge.x)`.
    en: Its column is `Math.round(minge.x)`.
    fr: Sa colonne est `Math.round(minge.x)`.
  - ro: Mutarea pe orizontală este `minge.x = minge.x + minge.vx;`.
    en: The move across is `minge.x = minge.x + minge.vx;`.
    fr: Le déplacement horizontal est `minge.x = minge.x + minge.vx;`.

mistakes:
  - file: mistakes/not-rounded.js.diff
    message:
      ro: Ecranul are doar puncte întregi. Când desenezi, pune `Math.round` și la x, și la y.
      en: The screen has only whole points. When you draw, use `Math.round` on both x and y.
      fr: L’écran n’a que des points entiers. Pour dessiner, applique `Math.round` à x et à y.
  - file: mistakes/rounded-too-soon.js.diff
    message:
      ro: Dacă rotunjești chiar locul mingii, zecimalele se pierd la fiecare cadru. Rotunjește doar când desenezi.
      en: If you round the ball’s own place, the decimals are lost in every frame. Round only when you draw.
      fr: Si tu arrondis la place de la balle elle-même, les décimales se perdent à chaque image. N’arrondis que pour dessiner.

words:
  todo:
    ro: Aici vine mingea.
    en: The ball goes here.
    fr: La balle vient ici.
