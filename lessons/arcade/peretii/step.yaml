title:
  ro: Mingea ricoșează
  en: The ball bounces
  fr: La balle rebondit
startFrom: mingea
teaches: [MutaMingea]
goal: <wait 5000>

checks:
  - kind: script
    title:
      ro: Mingea ricoșează din toate cele patru margini
      en: The ball bounces off all four edges
      fr: La balle rebondit sur les quatre bords
    file: check.js
    alongside: true
    include: [checks/screen.js, checks/pong.js]
    messages:
      noBall:
        ro: Nu se vede mingea neagră.
        en: The black ball is not showing.
        fr: La balle noire n’est pas visible.
      wrongStart:
        ro: La început, mingea trebuie să plece spre dreapta și în sus, ca până acum.
        en: At the start, the ball must set off up and to the right, as before.
        fr: Au départ, la balle doit partir vers la droite et vers le haut, comme avant.
      side:
        ro: Mingea a ieșit printr-o parte, pe lângă x = {x}.
        en: The ball left at the side, past x = {x}.
        fr: La balle est sortie sur le côté, au-delà de x = {x}.
      top:
        ro: Mingea a ieșit prin tavan.
        en: The ball left through the ceiling.
        fr: La balle est sortie par le plafond.
      bottom:
        ro: Mingea a ieșit prin podea.
        en: The ball left through the floor.
        fr: La balle est sortie par le sol.
      jumps:
        ro: Mingea sare dintr-odată în alt loc, în loc să ricoșeze.
        en: The ball jumps to another place instead of bouncing.
        fr: La balle saute ailleurs au lieu de rebondir.
      early:
        ro: Mingea nu ajunge la toate cele patru margini. Se întoarce prea devreme sau rămâne blocată.
        en: The ball does not reach all four edges. It turns too soon, or gets stuck.
        fr: La balle n’atteint pas les quatre bords. Elle repart trop tôt ou reste bloquée.

hints:
  - ro: Ce viteză se schimbă sus și jos? Dar în stânga și în dreapta?
    en: Which speed changes at the top and bottom? And at the sides?
    fr: Quelle vitesse change en haut et en bas ? Et sur les côtés ?
  - ro: Mingea poate sări peste valoarea exactă. Compară cu `>=` și `<=`.
    en: The ball can jump over the exact value. Compare with `>=` and `<=`.
    fr: La balle peut sauter la valeur exacte. Compare avec `>=` et `<=`.
  - ro: 'Pentru sus și jos: `if (minge.y >= 20 || minge.y <= 1)`.'
    en: 'For the top and bottom: `if (minge.y >= 20 || minge.y <= 1)`.'
    fr: 'Pour le haut et le bas : `if (minge.y >= 20 || minge.y <= 1)`.'

mistakes:
  - file: mistakes/no-floor.js.diff
    message:
      ro: 'Podeaua are nevoie de testul ei: `minge.y <= 1`. Cu `===`, mingea poate sări peste 1.'
      en: 'The floor needs its own test: `minge.y <= 1`. With `===`, the ball can jump over 1.'
      fr: 'Le sol a besoin de son propre test : `minge.y <= 1`. Avec `===`, la balle peut sauter le 1.'
  - file: mistakes/wrong-speed.js.diff
    message:
      ro: În tavan se schimbă semnul lui `vy`, atunci când `minge.y >= 20`.
      en: At the ceiling it is `vy` that changes sign, when `minge.y >= 20`.
      fr: Au plafond, c’est `vy` qui change de signe, quand `minge.y >= 20`.

words:
  todo:
    ro: La margine, schimbă semnul unei viteze.
    en: At an edge, change the sign of one speed.
    fr: Au bord, change le signe d’une vitesse.
