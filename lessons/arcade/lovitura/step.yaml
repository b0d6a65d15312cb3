title:
  ro: Lovește mingea
  en: Hit the ball
  fr: Frappe la balle
startFrom: peretii
teaches: [Atinge, MutaMingea]
goal: <+sus><wait 400><-sus><+s><wait 150><-s><wait 3000>

checks:
  - kind: script
    title:
      ro: Paletele întorc mingea, iar o minge ratată iese
      en: The paddles return the ball, and a missed ball goes out
      fr: Les raquettes renvoient la balle, et une balle manquée sort
    file: check.js
    alongside: true
    include: [checks/screen.js, checks/pong.js, checks/rally.js]
    cases: 4
    messages:
      noPaddle:
        ro: Nu se vede paleta din coloana {x}. Cea din stânga este albastră, iar cea din dreapta roșie.
        en: The paddle in column {x} is not showing. The left one is blue, and the right one red.
        fr: La raquette de la colonne {x} n’est pas visible. Celle de gauche est bleue, celle de droite rouge.
      noBall:
        ro: Nu se vede mingea neagră.
        en: The black ball is not showing.
        fr: La balle noire n’est pas visible.
      wrongStart:
        ro: La început, mingea trebuie să plece spre dreapta și în sus, ca până acum.
        en: At the start, the ball must set off up and to the right, as before.
        fr: Au départ, la balle doit partir vers la droite et vers le haut, comme avant.
      midField:
        ro: Mingea se întoarce sau dispare înainte să ajungă la paletă.
        en: The ball turns back or vanishes before it reaches the paddle.
        fr: La balle fait demi-tour ou disparaît avant d’atteindre la raquette.
      stuck:
        ro: 'Mingea s-a blocat: nici nu se întoarce, nici nu iese din teren.'
        en: 'The ball is stuck: it neither comes back nor leaves the court.'
        fr: 'La balle est bloquée : elle ne revient pas et ne sort pas du terrain.'
      through:
        ro: Mingea a trecut prin paleta din coloana {x}.
        en: The ball went through the paddle in column {x}.
        fr: La balle a traversé la raquette de la colonne {x}.
      noMiss:
        ro: Mingea s-a întors, deși paleta era departe de ea.
        en: The ball came back, though the paddle was far from it.
        fr: La balle est revenue, alors que la raquette était loin d’elle.
      ends:
        ro: Mingea trece printr-un capăt al paletei. Contează și `paleta.y`, și `paleta.y + 4`, deci compară cu `>=` și `<=`.
        en: The ball goes through an end of the paddle. Both `paleta.y` and `paleta.y + 4` count, so compare with `>=` and `<=`.
        fr: 'La balle traverse une extrémité de la raquette. `paleta.y` et `paleta.y + 4` comptent aussi : compare avec `>=` et `<=`.'

hints:
  - ro: '`Atinge` leagă trei condiții cu `&&`: aproape, nu dedesubt, nu deasupra.'
    en: '`Atinge` joins three conditions with `&&`: near, not below, not above.'
    fr: '`Atinge` relie trois conditions avec `&&` : proche, pas en dessous, pas au-dessus.'
  - ro: Mingea zboară spre stânga când `minge.vx < 0`.
    en: The ball flies to the left when `minge.vx < 0`.
    fr: La balle vole vers la gauche quand `minge.vx < 0`.
  - ro: Dacă `minge.vx < 0 && Atinge(stanga)`, schimbă semnul lui `vx`. Fă la fel în dreapta.
    en: If `minge.vx < 0 && Atinge(stanga)`, change the sign of `vx`. Do the same on the right.
    fr: Si `minge.vx < 0 && Atinge(stanga)`, change le signe de `vx`. Fais de même à droite.

mistakes:
  - file: mistakes/no-top.js.diff
    message:
      ro: Paleta are și un capăt de sus. Verifică și că y este cel mult `paleta.y + 4`.
      en: The paddle has a top end too. Also test that y is at most `paleta.y + 4`.
      fr: La raquette a aussi une extrémité en haut. Vérifie aussi que y ne dépasse pas `paleta.y + 4`.
  - file: mistakes/exact-place.js.diff
    message:
      ro: '`minge.x` are zecimale, deci aproape niciodată nu este exact cât `paleta.x`. Compară distanța. Apoi verifică: spre dreapta, `vx` este pozitiv.'
      en: '`minge.x` has decimals, so it is hardly ever exactly `paleta.x`. Compare the distance. And remember that to the right, `vx` is positive.'
      fr: '`minge.x` a des décimales : il ne vaut presque jamais exactement `paleta.x`. Compare la distance. Et vers la droite, `vx` est positif.'

words:
  todo:
    ro: În stânga și în dreapta, doar paletele întorc mingea.
    en: On the left and right, only the paddles return the ball.
    fr: À gauche et à droite, seules les raquettes renvoient la balle.
