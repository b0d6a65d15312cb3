title:
  ro: Gândește ca adversarul
  en: Think like your opponent
  fr: Pense comme l’adversaire

teaches: [PoateCastiga]

words:
  here:
    ro: Dacă mutarea e permisă și adversarul pierde după ea, ai câștigat
    en: If the move is allowed and the opponent loses after it, you have won
    fr: Si le coup est permis et que l’adversaire perd ensuite, tu as gagné

hints:
  - ro: O mutare este permisă dacă `luate <= bete`. După ea rămân `bete - luate`.
    en: A move is allowed if `luate <= bete`. It leaves `bete - luate`.
    fr: Un coup est permis si `luate <= bete`. Il en reste alors `bete - luate`.
  - ro: '`PoateCastiga(bete - luate)` spune dacă poate câștiga **adversarul**. Tu vrei să fie `false`.'
    en: '`PoateCastiga(bete - luate)` says whether **your opponent** can win. You want it to be `false`.'
    fr: '`PoateCastiga(bete - luate)` dit si **l’adversaire** peut gagner. Tu veux que ce soit `false`.'
  - ro: Când găsești o astfel de mutare, întoarce `true`. Altfel, lasă bucla să o încerce pe următoarea.
    en: When you find such a move, return `true`. Otherwise, let the loop try the next one.
    fr: Quand tu trouves un tel coup, renvoie `true`. Sinon, laisse la boucle essayer le suivant.

checks:
  - kind: function
    title:
      ro: Până la patru bețe
      en: Up to four sticks
      fr: Jusqu’à quatre bâtonnets
    name: PoateCastiga
    cases:
      - call: PoateCastiga(0)
        returns: false
      - call: PoateCastiga(1)
        returns: true
      - call: PoateCastiga(2)
        returns: false
      - call: PoateCastiga(3)
        returns: true
      - call: PoateCastiga(4)
        returns: true
  - kind: function
    title:
      ro: Partide mai lungi
      en: Longer games
      fr: Des parties plus longues
    name: PoateCastiga
    cases:
      - call: PoateCastiga(5)
        returns: true
      - call: PoateCastiga(6)
        returns: true
      - call: PoateCastiga(7)
        returns: false
      - call: PoateCastiga(8)
        returns: true
      - call: PoateCastiga(9)
        returns: false
      - call: PoateCastiga(12)
        returns: true
  - kind: function
    title:
      ro: Alte partide
      en: Other games
      fr: D’autres parties
    hidden: true
    name: PoateCastiga
    cases:
      - call: PoateCastiga(11)
        returns: true
      - call: PoateCastiga(14)
        returns: false
      - call: PoateCastiga(15)
        returns: true
      - call: PoateCastiga(16)
        returns: false
      - call: PoateCastiga(18)
        returns: true

mistakes:
  - file: mistakes/first-move-only.js.diff
    message:
      ro: Nu găsești o victorie care există. Caută o mutare după care adversarul pierde și nu te opri la prima încercată.
      en: You miss a win that is there. Look for a move after which the opponent loses, and do not stop at the first one tried.
      fr: Tu rates une victoire possible. Cherche un coup après lequel l’adversaire perd, sans t’arrêter au premier essayé.
