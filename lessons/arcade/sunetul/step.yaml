title:
  ro: Să se audă!
  en: Let’s hear it!
  fr: Que ça s’entende !
startFrom: scorul
teaches: [Punct]
goal: <+sus><wait 400><-sus><wait 4000>

checks:
  - kind: script
    title:
      ro: Lovitura și punctul au fiecare sunetul său, iar scorul merge ca până acum
      en: A hit and a point each have their own sound, and the score works as before
      fr: Le coup et le point ont chacun leur son, et le score fonctionne comme avant
    file: check.js
    alongside: true
    include: [checks/screen.js, checks/pong.js, checks/rally.js, checks/score.js, checks/sound.js]
    cases: 2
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
      silentHit:
        ro: Paleta din coloana {x} a lovit mingea fără niciun sunet.
        en: The paddle in column {x} hit the ball with no sound.
        fr: La raquette de la colonne {x} a frappé la balle sans aucun son.
      silentPoint:
        ro: Cineva a luat un punct, dar nu s-a auzit nimic.
        en: Someone won a point, but nothing was heard.
        fr: Quelqu’un a marqué un point, mais on n’a rien entendu.
      sameNote:
        ro: Punctul sună la fel ca lovitura.
        en: A point sounds just like a hit.
        fr: Le point fait le même son que le coup.
      noisy:
        ro: Se aud sunete întruna, și când mingea doar zboară.
        en: Sounds keep coming, even while the ball is only flying.
        fr: On entend des sons sans arrêt, même quand la balle ne fait que voler.
      silentLater:
        ro: Primele lovituri se aud, dar când mingea este rapidă, lovitura nu se mai aude.
        en: The first hits are heard, but once the ball is fast, a hit makes no sound.
        fr: On entend les premiers coups, mais quand la balle est rapide, le coup ne fait plus de bruit.
      sameSpeed:
        ro: Mingea nu mai accelerează la fiecare lovitură, ca până acum.
        en: The ball no longer speeds up at each hit, as it did before.
        fr: La balle n’accélère plus à chaque coup, comme elle le faisait avant.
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

hints:
  - ro: Programul are deja câte un loc pentru fiecare dintre cele două momente.
    en: The program already has a place for each of the two moments.
    fr: Le programme a déjà un endroit pour chacun de ces deux moments.
  - ro: Primul `Sunet` stă lângă schimbarea semnului lui `vx`. Al doilea, lângă creșterea scorului.
    en: The first `Sunet` goes where `vx` changes sign. The second goes where the score goes up.
    fr: Le premier `Sunet` va là où `vx` change de signe. Le second, là où le score augmente.
  - ro: Încearcă `Sunet('la', 50);` pentru lovitură și `Sunet('do3', 300);` pentru punct.
    en: Try `Sunet('la', 50);` for a hit, and `Sunet('do3', 300);` for a point.
    fr: Essaie `Sunet('la', 50);` pour le coup et `Sunet('do3', 300);` pour le point.

mistakes:
  - file: mistakes/every-frame.js.diff
    message:
      ro: Un `Sunet` din afara oricărui `if` sună la fiecare cadru. Mută-l în `if`-ul loviturii.
      en: A `Sunet` outside every `if` plays in every frame. Move it into the `if` for a hit.
      fr: Un `Sunet` placé hors de tout `if` joue à chaque image. Déplace-le dans le `if` du coup.
  - file: mistakes/same-note.js.diff
    message:
      ro: Alege pentru punct o notă mult mai gravă, de exemplu `'do3'`.
      en: For a point, choose a much lower note, such as `'do3'`.
      fr: Pour le point, choisis une note bien plus grave, par exemple `'do3'`.
  - file: mistakes/only-while-speeding-up.js.diff
    message:
      ro: Scoate `Sunet` din `if`-ul care limitează viteza.
      en: Take `Sunet` out of the `if` that limits the speed.
      fr: Sors `Sunet` du `if` qui limite la vitesse.

words:
  todo:
    ro: Un sunet aici, și altul când cineva ia un punct.
    en: One sound here, and another when someone wins a point.
    fr: Un son ici, et un autre quand quelqu’un marque.
