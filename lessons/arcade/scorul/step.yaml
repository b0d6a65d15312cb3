title:
  ro: Scorul
  en: The score
  fr: Le score
startFrom: tot-mai-repede
teaches: [Punct, MutaMingea]
goal: <wait 5000>

checks:
  - kind: script
    title:
      ro: O minge ratată aduce un punct adversarului și revine la mijloc
      en: A missed ball gives the other player a point, and returns to the middle
      fr: Une balle manquée donne un point à l’adversaire et revient au milieu
    file: check.js
    alongside: true
    include: [checks/screen.js, checks/pong.js, checks/rally.js, checks/score.js]
    messages:
      noPaddle:
        ro: Nu se vede paleta din coloana {x}. Cea din stânga este albastră, iar cea din dreapta roșie.
        en: The paddle in column {x} is not showing. The left one is blue, and the right one red.
        fr: La raquette de la colonne {x} n’est pas visible. Celle de gauche est bleue, celle de droite rouge.
      noBall:
        ro: Nu se vede mingea neagră.
        en: The black ball is not showing.
        fr: La balle noire n’est pas visible.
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
      noZeros:
        ro: La pornire trebuie să se vadă două zerouri gri, câte unul în fiecare jumătate a ecranului.
        en: At the start, two grey zeros must show, one in each half of the screen.
        fr: Au départ, on doit voir deux zéros gris, un dans chaque moitié de l’écran.
      serveSpeed:
        ro: După un punct, mingea trebuie să plece cu viteza de la început. Dă-i lui `vx` valoarea 0.75 sau -0.75.
        en: After a point, the ball must set off at its first speed. Give `vx` the value 0.75 or -0.75.
        fr: Après un point, la balle doit repartir à sa vitesse du début. Donne à `vx` la valeur 0.75 ou -0.75.
      noServe:
        ro: După un punct, mingea nu pornește din nou din mijloc.
        en: After a point, the ball does not start again from the middle.
        fr: Après un point, la balle ne repart pas du milieu.
      score:
        ro: Scorul ar trebui să fie {wanted}, dar pe ecran scrie {shown}.
        en: The score should be {wanted}, but the screen says {shown}.
        fr: Le score devrait être {wanted}, mais l’écran affiche {shown}.
      sameSpeed:
        ro: Mingea nu mai accelerează la fiecare lovitură, ca până acum.
        en: The ball no longer speeds up at each hit, as it did before.
        fr: La balle n’accélère plus à chaque coup, comme elle le faisait avant.

hints:
  - ro: Arată întâi cele două zerouri, în `Deseneaza`, după `StingeTot`.
    en: First show the two zeros, in `Deseneaza`, after `StingeTot`.
    fr: Affiche d’abord les deux zéros, dans `Deseneaza`, après `StingeTot`.
  - ro: Mingea a ieșit prin dreapta când `minge.x > 32`. Cine a câștigat punctul?
    en: The ball is out on the right when `minge.x > 32`. Who has won the point?
    fr: La balle est sortie à droite quand `minge.x > 32`. Qui a gagné le point ?
  - ro: În același `if`, dă valori noi lui `minge.x`, `minge.y` și `minge.vx`.
    en: In the same `if`, give new values to `minge.x`, `minge.y` and `minge.vx`.
    fr: Dans le même `if`, donne de nouvelles valeurs à `minge.x`, `minge.y` et `minge.vx`.

mistakes:
  - file: mistakes/wrong-player.js.diff
    message:
      ro: Punctul a ajuns la cel care a ratat. Când mingea iese prin dreapta, câștigă `stanga`.
      en: The point went to the player who missed. When the ball leaves on the right, `stanga` wins it.
      fr: Le point est allé à celui qui a manqué. Quand la balle sort à droite, c’est `stanga` qui marque.
  - file: mistakes/stays-out.js.diff
    message:
      ro: Cât timp mingea rămâne afară, fiecare cadru aduce încă un punct. Mut-o înapoi cu `minge.x = 16;`.
      en: While the ball stays out, every frame brings one more point. Move it back with `minge.x = 16;`.
      fr: Tant que la balle reste dehors, chaque image rapporte un point de plus. Ramène-la avec `minge.x = 16;`.

words:
  todo:
    ro: Dacă mingea a ieșit, dă un punct și pune-o la mijloc.
    en: If the ball is out, give a point and put it in the middle.
    fr: Si la balle est sortie, donne un point et remets-la au milieu.
