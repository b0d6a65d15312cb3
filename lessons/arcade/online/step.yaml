title:
  ro: Pong pe două calculatoare
  en: Pong on two computers
  fr: Pong sur deux ordinateurs
startFrom: sunetul
teaches: [MutaPaleta]
goal: <+sus><wait 400><-sus><+s><wait 150><-s><wait 4000>

checks:
  - kind: script
    title:
      ro: Online, fiecare își mută doar paleta lui
      en: Online, each player moves only their own paddle
      fr: En ligne, chacun ne déplace que sa raquette
    file: check.js
    alongside: true
    include: [checks/screen.js, checks/pong.js, checks/players.js]
    players: 2
    messages:
      noPaddle:
        ro: Nu se vede paleta din coloana {x}. Cea din stânga este albastră, iar cea din dreapta roșie.
        en: The paddle in column {x} is not showing. The left one is blue, and the right one red.
        fr: La raquette de la colonne {x} n’est pas visible. Celle de gauche est bleue, celle de droite rouge.
      deaf:
        ro: Jucătorul {player} nu își poate muta paleta în sus și în jos.
        en: Player {player} cannot move their paddle up and down.
        fr: Le joueur {player} ne peut pas monter et descendre sa raquette.
      cheats:
        ro: Jucătorul {player} poate muta paleta celuilalt.
        en: Player {player} can move the other’s paddle.
        fr: Le joueur {player} peut déplacer la raquette de l’autre.
  - kind: script
    title:
      ro: La o singură tastatură merg amândouă paletele
      en: On one keyboard, both paddles work
      fr: Sur un seul clavier, les deux raquettes fonctionnent
    file: one-keyboard.js
    alongside: true
    include: [checks/screen.js, checks/pong.js, checks/players.js]
    cases: 3
    messages:
      noPaddle:
        ro: Nu se vede paleta din coloana {x}. Cea din stânga este albastră, iar cea din dreapta roșie.
        en: The paddle in column {x} is not showing. The left one is blue, and the right one red.
        fr: La raquette de la colonne {x} n’est pas visible. Celle de gauche est bleue, celle de droite rouge.
      deaf:
        ro: La o singură tastatură, paleta din coloana {x} nu mai ascultă de taste.
        en: On one keyboard, the paddle in column {x} no longer obeys its keys.
        fr: Sur un seul clavier, la raquette de la colonne {x} n’obéit plus à ses touches.
      offScreen:
        ro: Nu se văd toate cele 5 puncte ale paletei. Ea nu are voie să iasă de pe ecran.
        en: Not all 5 points of the paddle are showing. It must not leave the screen.
        fr: On ne voit pas les 5 points de la raquette. Elle ne doit pas sortir de l’écran.
  - kind: script
    title:
      ro: Mingea, scorul și sunetele merg ca până acum
      en: The ball, the score and the sounds work as before
      fr: La balle, le score et les sons fonctionnent comme avant
    file: whole-game.js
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
  - ro: Fiecare paletă poate ține minte al cui este, într-un câmp `jucator`.
    en: Each paddle can remember whose it is, in a field `jucator` (“player”).
    fr: Chaque raquette peut retenir à qui elle est, dans un champ `jucator` (« joueur »).
  - ro: Dă `paleta.jucator` ambelor apeluri `TastaTinuta`.
    en: Pass `paleta.jucator` to both calls of `TastaTinuta`.
    fr: Passe `paleta.jucator` aux deux appels de `TastaTinuta`.
  - ro: Paleta roșie este a jucătorului 2 online, altfel a jucătorului 1. Exact asta dă `NumarJucatori()`.
    en: The red paddle is player 2’s online, and otherwise player 1’s. That is just what `NumarJucatori()` gives.
    fr: La raquette rouge est au joueur 2 en ligne, et sinon au joueur 1. C’est justement ce que donne `NumarJucatori()`.

mistakes:
  - file: mistakes/always-the-guest.js.diff
    message:
      ro: La o singură tastatură nu există jucătorul 2. Pentru paleta roșie, scrie `NumarJucatori()` în loc de 2.
      en: On one keyboard there is no player 2. For the red paddle, write `NumarJucatori()` instead of 2.
      fr: Sur un seul clavier, il n’y a pas de joueur 2. Pour la raquette rouge, écris `NumarJucatori()` à la place de 2.
  - file: mistakes/both-for-the-host.js.diff
    message:
      ro: Online, paleta roșie este a invitatului. Numărul ei de jucător trebuie să fie 2.
      en: Online, the red paddle is the guest’s. Its player number must be 2.
      fr: En ligne, la raquette rouge est celle de l’invité. Son numéro de joueur doit être 2.

words:
  whoPlays:
    ro: 'Jucătorul 1 este albastru: W și S. Jucătorul 2 este roșu: săgețile.'
    en: 'Player 1 is blue: W and S. Player 2 is red: the arrows.'
    fr: 'Le joueur 1 est bleu : W et S. Le joueur 2 est rouge : les flèches.'
  todo:
    ro: Întreabă doar de tastele jucătorului acestei palete.
    en: Ask only about the keys of this paddle’s player.
    fr: N’interroge que les touches du joueur de cette raquette.
