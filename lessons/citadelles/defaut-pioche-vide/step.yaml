title:
  ro: 'Găsește defectul: ultimele cărți'
  en: 'Find the flaw: the last cards'
  fr: 'Trouve le défaut : les dernières cartes'
teaches: [prend_ressources, pioche_et_garde]
goal: false

support:
  - base/cartes.pseudo
  - base/quartiers.pseudo
  - base/roles.pseudo
  - base/groupes.pseudo
  - base/player.pseudo
  - base/partie.pseudo

hints:
  - ro: Încearcă proba cu o singură carte, apoi cu niciuna. Sunt două probleme diferite.
    en: Run the trial with one card, then with none. These are two different problems.
    fr: Fais l’essai avec une seule carte, puis sans aucune. Ce sont deux problèmes différents.
  - ro: Pornește de la `options = [PRENDRE_OR]` și adaugă `PIOCHER` doar dacă pachetul nu este gol.
    en: Start from `options = [PRENDRE_OR]`, and add `PIOCHER` only if the deck is not empty.
    fr: Pars de `options = [PRENDRE_OR]` et n’ajoute `PIOCHER` que si la pioche n’est pas vide.
  - ro: Numărul de cărți de tras este `min(2, pioche.taille())`.
    en: The number of cards to draw is `min(2, pioche.taille())`.
    fr: Le nombre de cartes à tirer est `min(2, pioche.taille())`.

checks:
  - kind: script
    title:
      ro: Se propun doar opțiuni posibile
      en: Only possible options are offered
      fr: Seules les options possibles sont proposées
    file: none-left.js
    include: [base/situations.js]
    messages:
      offered:
        ro: Pachetul este gol, dar jucătorului i se propune să tragă.
        en: The deck is empty, yet the player is offered a draw.
        fr: La pioche est vide, et pourtant on propose au joueur de piocher.
      gold:
        ro: 'Aurul jucătorului: {actual} în loc de {expected}.'
        en: The player has {actual} gold instead of {expected}.
        fr: Le trésor du joueur vaut {actual} au lieu de {expected}.
      question: '{problem}'
  - kind: script
    title:
      ro: Pachetul dă ce i-a rămas
      en: The deck gives what is left
      fr: La pioche donne ce qui lui reste
    file: one-left.js
    include: [base/situations.js]
    messages:
      tooMany:
        ro: A rămas o singură carte, iar codul încearcă să tragă și a doua.
        en: One card is left, and the code tries to draw a second.
        fr: Il reste une seule carte, et le code essaie d’en tirer une deuxième.
      withheld:
        ro: A rămas o carte, dar jucătorul nu poate alege între ea și aur.
        en: One card is left, but the player gets no choice between it and gold.
        fr: Il reste une carte, mais le joueur n’a pas le choix entre elle et l’or.
      gold:
        ro: 'Aurul jucătorului: {actual} în loc de {expected}.'
        en: The player has {actual} gold instead of {expected}.
        fr: Le trésor du joueur vaut {actual} au lieu de {expected}.
      hand:
        ro: Mâna conține {actual} în loc de {expected}.
        en: The hand holds {actual} instead of {expected}.
        fr: La main contient {actual} au lieu de {expected}.
      deck:
        ro: Pachetul conține {actual} în loc de {expected}.
        en: The deck holds {actual} instead of {expected}.
        fr: La pioche contient {actual} au lieu de {expected}.
      question: '{problem}'
  - kind: script
    title:
      ro: Cazul obișnuit merge în continuare
      en: The ordinary case still works
      fr: Le cas ordinaire marche toujours
    file: as-before.js
    include: [base/situations.js]
    messages:
      gold:
        ro: 'Aurul jucătorului: {actual} în loc de {expected}.'
        en: The player has {actual} gold instead of {expected}.
        fr: Le trésor du joueur vaut {actual} au lieu de {expected}.
      hand:
        ro: Mâna conține {actual} în loc de {expected}.
        en: The hand holds {actual} instead of {expected}.
        fr: La main contient {actual} au lieu de {expected}.
      deck:
        ro: Pachetul conține {actual} în loc de {expected}.
        en: The deck holds {actual} instead of {expected}.
        fr: La pioche contient {actual} au lieu de {expected}.
      question: '{problem}'

mistakes:
  - file: mistakes/still-draws-two.pseudo.diff
    message:
      ro: Ai rezolvat pachetul gol. Dar un pachet care nu este gol nu are neapărat două cărți.
      en: You have dealt with the empty deck. But a deck that is not empty need not hold two cards.
      fr: Tu as traité la pioche vide. Mais une pioche non vide n’a pas forcément deux cartes.
  - file: mistakes/last-card-locked.pseudo.diff
    message:
      ro: 'Eroarea a dispărut, dar ai schimbat regula: și ultima carte poate fi trasă.'
      en: 'The error is gone, but you have changed the rule: the last card may be drawn too.'
      fr: 'L’erreur a disparu, mais tu as changé la règle : la dernière carte aussi peut être piochée.'
