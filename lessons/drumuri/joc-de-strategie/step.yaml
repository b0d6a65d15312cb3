title:
  ro: Jocul de strategie
  en: The strategy game
  fr: Le jeu de stratégie
support:
  - ajutoare/casute.js
  - ajutoare/vecini.js
  - ajutoare/parinti.js
  - ajutoare/distanta.js
  - ajutoare/heap.js
  - ajutoare/a-stea.js
  - ajutoare/cotituri.js
  - ajutoare/busola.js
  - ajutoare/directie.js
  - ajutoare/rotire.js
  - ajutoare/inele.js
  - ajutoare/tanc.js
  - ajutoare/unitati.js
  - ajutoare/mers.js
  - ajutoare/scena.js
  - ajutoare/figuri.js
goal: <11,14><wait 200><35,35><wait 500><5,8><wait 200><41,17><wait 3500>
map: |
  ......#.........
  ......#...####..
  ..##......#..#..
  ..##......#..#..
  ......#...####..
  ......#.........
  ###.###.........
  .........##.....
  .........###...#
  ..........#....#
  ......#.........
  ......#.....##..
  ......#.....##..
  ......#.........

hints:
  - ro: >-
      `LaClic` are nevoie de un `if (unitate !== null)`, urmat de un `else if (unitateaAleasa !== null)`.
    en: '`LaClic` needs an `if (unitate !== null)`, followed by an `else if (unitateaAleasa !== null)`.'
    fr: '`LaClic` a besoin d’un `if (unitate !== null)`, suivi d’un `else if (unitateaAleasa !== null)`.'
  - ro: '`dx` este diferența coloanelor: `urmatoarea[1] - unitate.casuta[1]`.'
    en: '`dx` is the difference of the columns: `urmatoarea[1] - unitate.casuta[1]`.'
    fr: '`dx` est la différence des colonnes : `urmatoarea[1] - unitate.casuta[1]`.'
  - ro: 'Liniile cresc în jos, dar `dy` crește în sus. Scade invers: `unitate.casuta[0] - urmatoarea[0]`.'
    en: >-
      Rows grow downwards, but `dy` grows upwards. Subtract the other way round: `unitate.casuta[0] -
      urmatoarea[0]`.
    fr: >-
      Les lignes augmentent vers le bas, mais `dy` vers le haut. Soustrais dans l’autre sens :
      `unitate.casuta[0] - urmatoarea[0]`.
  - ro: >-
      Dacă `unitate.directie === dorita`, apelează `PasesteIn`. Altfel: `unitate.directie =
      RotesteUnPas(unitate.directie, dorita);`.
    en: >-
      If `unitate.directie === dorita` (the wanted direction), call `PasesteIn`. Otherwise: `unitate.directie =
      RotesteUnPas(unitate.directie, dorita);`.
    fr: >-
      Si `unitate.directie === dorita` (la direction voulue), appelle `PasesteIn`. Sinon : `unitate.directie =
      RotesteUnPas(unitate.directie, dorita);`.

checks:
  - kind: script
    title:
      ro: Un clic alege o unitate, iar următorul o trimite
      en: One click chooses a unit, and the next sends it
      fr: Un clic choisit une unité, et le suivant l’envoie
    file: orders.js
    include:
      - joc-de-strategie/click.js
    messages:
      nobody:
        ro: Cât timp nu este aleasă nicio unitate, un clic pe teren nu trebuie să facă nimic.
        en: While no unit is chosen, a click on the ground must do nothing.
        fr: Tant qu’aucune unité n’est choisie, un clic sur le terrain ne doit rien faire.
      choose:
        ro: Am apăsat pe o unitate, dar ea nu a devenit unitatea aleasă.
        en: A unit was clicked, but it did not become the chosen unit.
        fr: Une unité a été cliquée, mais elle n’est pas devenue l’unité choisie.
      send:
        ro: >-
          Unitatea aleasă trebuie trimisă în locul liber pe care ai apăsat, iar celelalte își păstrează ordinele.
        en: >-
          The chosen unit must be sent to the empty place that was clicked, and the others keep their orders.
        fr: L’unité choisie doit être envoyée à l’endroit libre cliqué, et les autres gardent leurs ordres.
  - kind: script
    title:
      ro: Unitatea se rotește pe partea scurtă și abia apoi pășește
      en: A unit turns the short way, and only then steps
      fr: L’unité tourne du côté le plus court, et avance seulement ensuite
    file: turns.js
    include:
      - joc-de-strategie/click.js
    messages:
      sideways:
        ro: Unitatea a pășit în direcția {wanted}, deși privea în direcția {to}.
        en: The unit stepped in direction {wanted} while it faced direction {to}.
        fr: L’unité a avancé dans la direction {wanted} alors qu’elle regardait dans la direction {to}.
      stands:
        ro: Unitatea privea deja spre căsuța următoare, în direcția {wanted}, dar nu a pășit.
        en: The unit already faced the next tile, in direction {wanted}, but did not step.
        fr: L’unité regardait déjà la case suivante, dans la direction {wanted}, mais n’a pas avancé.
      stiff:
        ro: Unitatea privește în direcția {from} și are de mers în direcția {wanted}, dar nu se rotește.
        en: The unit faces direction {from} and must go in direction {wanted}, but does not turn.
        fr: >-
          L’unité regarde dans la direction {from} et doit aller dans la direction {wanted}, mais elle ne tourne
          pas.
      jumps:
        ro: Într-un singur cadru, direcția a sărit de la {from} la {to}.
        en: In a single frame, the direction jumped from {from} to {to}.
        fr: En une seule image, la direction a sauté de {from} à {to}.
      longWay:
        ro: 'De la {from} spre {wanted}, unitatea s-a rotit la {to}: pe partea mai lungă.'
        en: 'From {from} towards {wanted}, the unit turned to {to}: the long way round.'
        fr: 'De {from} vers {wanted}, l’unité a tourné à {to} : du côté le plus long.'
  - kind: script
    title:
      ro: Soldatul și tancul merg deodată și ajung
      en: The soldier and the tank move at once, and arrive
      fr: Le soldat et le char marchent en même temps, et arrivent
    file: trip.js
    include:
      - joc-de-strategie/click.js
    messages:
      late:
        ro: >-
          După cinci secunde, soldatul și tancul încă nu au ajuns amândoi. Nu folosi `Pauza` în `Actioneaza`: ea
          oprește tot jocul.
        en: >-
          After five seconds, the soldier and the tank have not both arrived. Do not use `Pauza` in
          `Actioneaza`: it holds up the whole game.
        fr: >-
          Après cinq secondes, le soldat et le char ne sont pas arrivés tous les deux. N’utilise pas `Pauza`
          dans `Actioneaza` : cela arrête tout le jeu.

mistakes:
  - file: mistakes/nobody-chosen.js.diff
    message:
      ro: >-
        La început, `unitateaAleasa` este `null`: nu ai pe cine trimite. Verifică asta înainte de
        `TrimiteUnitatea`.
      en: >-
        At first `unitateaAleasa` is `null`: there is nobody to send. Test for that before `TrimiteUnitatea`.
      fr: >-
        Au début, `unitateaAleasa` vaut `null` : il n’y a personne à envoyer. Vérifie-le avant `TrimiteUnitatea`.
  - file: mistakes/upside-down.js.diff
    message:
      ro: >-
        Unitatea merge cu spatele. Liniile cresc în jos, iar `dy` în sus, deci `dy` este `unitate.casuta[0] -
        urmatoarea[0]`.
      en: >-
        The unit walks backwards. Rows grow downwards and `dy` upwards, so `dy` is `unitate.casuta[0] -
        urmatoarea[0]`.
      fr: >-
        L’unité marche à reculons. Les lignes augmentent vers le bas et `dy` vers le haut, donc `dy` vaut
        `unitate.casuta[0] - urmatoarea[0]`.
  - file: mistakes/snaps-round.js.diff
    message:
      ro: >-
        Unitatea se întoarce dintr-odată, așa că rotirea nu se vede. Apelează `RotesteUnPas` o singură dată pe
        cadru.
      en: The unit snaps round, so nobody sees it turn. Call `RotesteUnPas` just once a frame.
      fr: >-
        L’unité se retourne d’un coup, donc on ne la voit pas tourner. Appelle `RotesteUnPas` une seule fois par
        image.
  - file: mistakes/result-dropped.js.diff
    message:
      ro: '`RotesteUnPas` doar calculează noua direcție. Pune rezultatul în `unitate.directie`.'
      en: '`RotesteUnPas` only works out the new direction. Put its result in `unitate.directie`.'
      fr: >-
        `RotesteUnPas` ne fait que calculer la nouvelle direction. Mets son résultat dans `unitate.directie`.

words:
  laClicJoc:
    ro: Un clic pe o unitate o alege. Un clic în altă parte trimite acolo unitatea aleasă.
    en: A click on a unit chooses it. A click anywhere else sends the chosen unit there.
    fr: Un clic sur une unité la choisit. Un clic ailleurs y envoie l’unité choisie.
  actioneaza:
    ro: Jocul o apelează la fiecare cadru, pentru fiecare unitate gata de un nou pas.
    en: The game calls this in every frame, for each unit that is ready for a new step.
    fr: Le jeu l’appelle à chaque image, pour chaque unité prête à faire un nouveau pas.
  deFacutClic:
    ro: Alege unitatea apăsată, sau trimite-o aici pe cea aleasă.
    en: Choose the clicked unit, or send the chosen one here.
    fr: Choisis l’unité cliquée, ou envoie ici celle qui est choisie.
  deFacutPas:
    ro: Fă pasul doar dacă unitatea privește spre urmatoarea. Altfel, rotește-o.
    en: Take the step only if the unit faces urmatoarea. Otherwise, turn it.
    fr: Ne fais le pas que si l’unité regarde vers urmatoarea. Sinon, fais-la tourner.
