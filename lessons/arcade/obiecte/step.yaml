title:
  ro: Două palete, două obiecte
  en: Two paddles, two objects
  fr: Deux raquettes, deux objets
teaches: [Deseneaza, Pas]
goal: <+w><+jos><wait 600><-w><-jos><+s><+sus><wait 900><-s><-sus>

checks:
  - kind: script
    title:
      ro: Fiecare paletă ascultă de tastele ei, chiar și în același timp
      en: Each paddle obeys its own keys, even at the same time
      fr: Chaque raquette obéit à ses touches, et les deux peuvent bouger ensemble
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
      together:
        ro: Cu W și ↑ ținute deodată, trebuie să urce amândouă paletele.
        en: With W and ↑ held together, both paddles must go up.
        fr: Avec W et ↑ maintenues ensemble, les deux raquettes doivent monter.
      both:
        ro: Tastele unui jucător mută și paleta celuilalt.
        en: One player’s keys also move the other’s paddle.
        fr: Les touches d’un joueur déplacent aussi la raquette de l’autre.

hints:
  - ro: Copiază linia cu `stanga` și schimbă ce este diferit.
    en: Copy the line with `stanga`, and change what is different.
    fr: Copie la ligne de `stanga` et change ce qui diffère.
  - ro: "Tastele se scriu `sus: 'sus', jos: 'jos'`."
    en: "The keys are written `sus: 'sus', jos: 'jos'`."
    fr: "Les touches s’écrivent `sus: 'sus', jos: 'jos'`."
  - ro: '`stanga` apare în două apeluri. Pune lângă fiecare unul pentru `dreapta`.'
    en: '`stanga` appears in two calls. Beside each, put one for `dreapta`.'
    fr: '`stanga` apparaît dans deux appels. À côté de chacun, ajoutes-en un pour `dreapta`.'

mistakes:
  - file: mistakes/same-keys.js.diff
    message:
      ro: "Paleta din dreapta are nevoie de tastele ei: `'sus'` și `'jos'`."
      en: "The right paddle needs keys of its own: `'sus'` and `'jos'`."
      fr: "La raquette de droite a besoin de ses propres touches : `'sus'` et `'jos'`."
  - file: mistakes/never-moved.js.diff
    message:
      ro: Paleta roșie se vede, dar nu se mută. `Pas` trebuie să apeleze `MutaPaleta(dreapta)`, iar tasta ei se numește `'sus'`.
      en: The red paddle shows, but does not move. `Pas` must call `MutaPaleta(dreapta)`, and its key is called `'sus'`.
      fr: La raquette rouge est visible, mais ne bouge pas. `Pas` doit appeler `MutaPaleta(dreapta)`, et sa touche s’appelle `'sus'`.

words:
  todo:
    ro: Aici vine paleta din dreapta.
    en: The right paddle goes here.
    fr: La raquette de droite vient ici.
