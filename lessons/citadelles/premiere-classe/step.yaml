title:
  ro: Prima clasă care rulează
  en: A first class that runs
  fr: Une première classe qui tourne
teaches: [est_vide, pioche, défausse]
goal: false

support:
  - base/cartes.pseudo
  - base/quartiers.pseudo

hints:
  - ro: '`est_vide` poate folosi `self.taille()`. Egalitatea se scrie `==`.'
    en: '`est_vide` can use `self.taille()`. Equality is written `==`.'
    fr: '`est_vide` peut se servir de `self.taille()`. L’égalité s’écrit `==`.'
  - ro: Sub pachet înseamnă la sfârșitul secvenței.
    en: Under the deck means at the end of the sequence.
    fr: Sous la pioche, c’est à la fin de la séquence.
  - ro: >-
      În `pioche`: reține cartea cu `carte = self.cartes[1]`, scoate-o din secvență, apoi `return carte`.
    en: >-
      In `pioche`: remember the card with `carte = self.cartes[1]`, take it out of the sequence, then
      `return carte`.
    fr: >-
      Dans `pioche` : retiens la carte avec `carte = self.cartes[1]`, enlève-la de la séquence, puis
      `return carte`.

checks:
  - kind: script
    title:
      ro: Tragi cartea de deasupra
      en: Drawing takes the top card
      fr: Piocher prend la carte du dessus
    file: draw.js
    include: [base/situations.js]
    messages:
      drawn:
        ro: Deasupra era {expected}, dar `pioche()` a întors {actual}.
        en: '{expected} was on top, but `pioche()` returned {actual}.'
        fr: La carte du dessus était {expected}, mais `pioche()` a renvoyé {actual}.
      left:
        ro: După o tragere, pachetul conține {actual} în loc de {expected}.
        en: After one draw, the deck holds {actual} instead of {expected}.
        fr: Après un tirage, la pioche contient {actual} au lieu de {expected}.
  - kind: script
    title:
      ro: Cartea aruncată ajunge dedesubt
      en: A discarded card goes underneath
      fr: La carte défaussée va dessous
    file: discard.js
    include: [base/situations.js]
    messages:
      order:
        ro: După `défausse`, pachetul conține {actual} în loc de {expected}.
        en: After `défausse`, the deck holds {actual} instead of {expected}.
        fr: Après `défausse`, la pioche contient {actual} au lieu de {expected}.
  - kind: script
    title:
      ro: Pachetul știe când este gol
      en: The deck knows when it is empty
      fr: La pioche sait quand elle est vide
    file: empty.js
    include: [base/situations.js]
    messages:
      empty:
        ro: Când `taille()` este {size}, `est_vide()` trebuie să întoarcă `{expected}`.
        en: When `taille()` is {size}, `est_vide()` must return `{expected}`.
        fr: Quand `taille()` vaut {size}, `est_vide()` doit renvoyer `{expected}`.

mistakes:
  - file: mistakes/card-stays.pseudo.diff
    message:
      ro: '`self.cartes[1]` doar citește cartea. Trebuie și să o scoți din secvență.'
      en: '`self.cartes[1]` only reads the card. You must also take it out of the sequence.'
      fr: '`self.cartes[1]` ne fait que lire la carte. Il faut aussi l’enlever de la séquence.'
  - file: mistakes/reads-too-late.pseudo.diff
    message:
      ro: După `retire(1)`, pe prima poziție este deja cartea următoare. Citește întâi, scoate apoi.
      en: After `retire(1)`, the next card is already in first place. Read first, then remove.
      fr: Après `retire(1)`, la carte suivante est déjà au rang 1. Lis d’abord, enlève ensuite.
  - file: mistakes/discards-on-top.pseudo.diff
    message:
      ro: Cartea aruncată a ajuns deasupra, deci ar fi trasă imediat. Locul ei este la sfârșit.
      en: The discarded card went on top, so it would be drawn at once. Its place is at the end.
      fr: 'La carte défaussée est sur le dessus : elle serait repiochée aussitôt. Sa place est à la fin.'

words:
  avant:
    ro: Pachetul la început
    en: The deck at first
    fr: La pioche au départ
  tiree:
    ro: Cartea trasă
    en: The card drawn
    fr: La carte piochée
  apres:
    ro: După ce a fost aruncată
    en: Once it is discarded
    fr: Après sa défausse
