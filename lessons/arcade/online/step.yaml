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
    messages:
      noPaddle:
        ro: Nu se vede paleta din coloana {x}. Cea din stânga este albastră, iar cea din dreapta roșie.
        en: The paddle in column {x} is not showing. The left one is blue, and the right one red.
        fr: La raquette de la colonne {x} n’est pas visible. Celle de gauche est bleue, celle de droite rouge.
      deaf:
        ro: La o singură tastatură, paleta din coloana {x} nu mai ascultă de taste.
        en: On one keyboard, the paddle in column {x} no longer obeys its keys.
        fr: Sur un seul clavier, la raquette de la colonne {x} n’obéit plus à ses touches.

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
  todo:
    ro: Întreabă doar de tastele jucătorului acestei palete.
    en: Ask only about the keys of this paddle’s player.
    fr: N’interroge que les touches du joueur de cette raquette.
