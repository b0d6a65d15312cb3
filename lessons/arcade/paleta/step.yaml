title:
  ro: O tastă ținută apăsată
  en: A key held down
  fr: Une touche maintenue
teaches: [Pas]
goal: <+w><wait 700><-w><+s><wait 1000><-s>

checks:
  - kind: script
    title:
      ro: Paleta alunecă cât ții W sau S, până la margine
      en: The paddle glides while you hold W or S, up to the edge
      fr: La raquette glisse tant que tu maintiens W ou S, jusqu’au bord
    file: check.js
    alongside: true
    include: [checks/screen.js, checks/pong.js, checks/paddle.js]
    messages:
      noPaddle:
        ro: Nu se vede paleta din coloana {x}. Cea din stânga este albastră, iar cea din dreapta roșie.
        en: The paddle in column {x} is not showing. The left one is blue, and the right one red.
        fr: La raquette de la colonne {x} n’est pas visible. Celle de gauche est bleue, celle de droite rouge.
      still:
        ro: Tasta {key} este ținută apăsată, dar paleta ei stă pe loc.
        en: The {key} key is held down, but its paddle stays still.
        fr: La touche {key} est maintenue, mais sa raquette ne bouge pas.
      wrongWay:
        ro: Tasta {key} mută paleta în sens invers.
        en: The {key} key moves the paddle the wrong way.
        fr: La touche {key} déplace la raquette dans le mauvais sens.
      speed:
        ro: În patru cadre, paleta trebuie să se mute cu 4 puncte. S-a mutat cu {count}.
        en: In four frames the paddle should move by 4 points. It moved by {count}.
        fr: En quatre images, la raquette doit bouger de 4 points. Elle a bougé de {count}.
      goesOn:
        ro: Paleta merge și după ce tasta este lăsată.
        en: The paddle keeps moving after the key is let go.
        fr: La raquette continue alors que la touche est relâchée.
      offScreen:
        ro: Nu se văd toate cele 5 puncte ale paletei. Ea nu are voie să iasă de pe ecran.
        en: Not all 5 points of the paddle are showing. It must not leave the screen.
        fr: On ne voit pas les 5 points de la raquette. Elle ne doit pas sortir de l’écran.
      trail:
        ro: Se văd mai mult de 5 puncte în culoarea paletei.
        en: More than 5 points have the paddle’s colour.
        fr: Plus de 5 points ont la couleur de la raquette.
      stopsShort:
        ro: Paleta se oprește înainte de marginea ecranului.
        en: The paddle stops before the edge of the screen.
        fr: La raquette s’arrête avant le bord de l’écran.

hints:
  - ro: "Începe fără margini: `if (TastaTinuta('w'))` mărește `paletaY`."
    en: "Begin without the edges: `if (TastaTinuta('w'))` adds to `paletaY`."
    fr: "Commence sans les bords : `if (TastaTinuta('w'))` augmente `paletaY`."
  - ro: Când vârful paletei este la 20, cât este `paletaY`?
    en: When the top of the paddle is at 20, what is `paletaY`?
    fr: Quand le haut de la raquette est à 20, combien vaut `paletaY` ?
  - ro: Urcă doar dacă `paletaY < 16`. Coboară doar dacă `paletaY > 1`.
    en: Go up only if `paletaY < 16`. Go down only if `paletaY > 1`.
    fr: Ne monte que si `paletaY < 16`. Ne descends que si `paletaY > 1`.

mistakes:
  - file: mistakes/off-the-top.js.diff
    message:
      ro: '`paletaY` este punctul de jos, iar deasupra lui mai sunt patru. Ține-l între 1 și 16.'
      en: '`paletaY` is the lowest point, and there are four more above it. Keep it between 1 and 16.'
      fr: '`paletaY` est le point du bas, et il y en a quatre au-dessus. Garde-le entre 1 et 16.'
  - file: mistakes/once-a-press.js.diff
    message:
      ro: '`AscultaTaste` răspunde la o apăsare. Pentru o mișcare lină, întreabă `TastaTinuta` în `Pas`.'
      en: '`AscultaTaste` answers a key press. For smooth movement, ask `TastaTinuta` inside `Pas`.'
      fr: '`AscultaTaste` réagit à un appui. Pour un mouvement fluide, interroge `TastaTinuta` dans `Pas`.'

words:
  todo:
    ro: Mută paleta cât timp este ținută W sau S.
    en: Move the paddle while W or S is held.
    fr: Déplace la raquette tant que W ou S est maintenue.
