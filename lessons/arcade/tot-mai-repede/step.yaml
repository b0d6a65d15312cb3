title:
  ro: Tot mai repede
  en: Faster and faster
  fr: De plus en plus vite
startFrom: lovitura
teaches: [MutaMingea]
goal: <+sus><wait 400><-sus><+s><wait 150><-s><wait 3000>

checks:
  - kind: script
    title:
      ro: Mingea accelerează, dar nu peste limită
      en: The ball speeds up, but not past the limit
      fr: La balle accélère, sans dépasser la limite
    file: check.js
    alongside: true
    include: [checks/screen.js, checks/pong.js, checks/rally.js]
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
      sameSpeed:
        ro: După șase lovituri, mingea este încă prea lentă. Amândouă paletele trebuie să îi înmulțească viteza cu `1.1`, scris cu punct.
        en: After six hits, the ball is still too slow. Both paddles must multiply its speed by `1.1`, written with a dot.
        fr: Après six coups, la balle est encore trop lente. Les deux raquettes doivent multiplier sa vitesse par `1.1`, écrit avec un point.
      tooFast:
        ro: Viteza mingii a trecut de limită.
        en: The ball’s speed has gone past the limit.
        fr: La vitesse de la balle a dépassé la limite.
      tooSoon:
        ro: Mingea este deja foarte rapidă după prima lovitură. Înmulțește viteza cu 1.1 doar la o lovitură, nu la fiecare cadru.
        en: The ball is already very fast after the first hit. Multiply its speed by 1.1 only at a hit, not in every frame.
        fr: La balle est déjà très rapide après le premier coup. Ne multiplie sa vitesse par 1.1 qu’à un coup de raquette, pas à chaque image.

hints:
  - ro: Unde află programul că mingea a fost lovită?
    en: Where does the program find out that the ball was hit?
    fr: Où le programme apprend-il que la balle a été frappée ?
  - ro: Acolo, pune `minge.vx = minge.vx * 1.1;` într-un `if` nou.
    en: There, put `minge.vx = minge.vx * 1.1;` inside a new `if`.
    fr: À cet endroit, place `minge.vx = minge.vx * 1.1;` dans un nouveau `if`.
  - ro: Condiția este `Math.abs(minge.vx) < 1.4`. Fără `Math.abs`, orice viteză negativă ar trece testul.
    en: Its condition is `Math.abs(minge.vx) < 1.4`. Without `Math.abs`, every negative speed would pass the test.
    fr: Sa condition est `Math.abs(minge.vx) < 1.4`. Sans `Math.abs`, toute vitesse négative passerait le test.

mistakes:
  - file: mistakes/no-limit.js.diff
    message:
      ro: Viteza crește fără limită. Înmulțește doar cât timp `Math.abs(minge.vx) < 1.4`.
      en: The speed grows with no limit. Multiply only while `Math.abs(minge.vx) < 1.4`.
      fr: La vitesse augmente sans limite. Ne multiplie que tant que `Math.abs(minge.vx) < 1.4`.

words:
  todo:
    ro: Mărește viteza, până la o limită.
    en: Raise the speed, up to a limit.
    fr: Augmente la vitesse, jusqu’à une limite.
