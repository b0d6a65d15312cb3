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
    include: [base/situations.js, base/checks/ways.js, base/checks/resources.js]
    messages:
      offered:
        ro: Pachetul este gol, deci doar aurul este posibil. Totuși, jucătorului i se propune și altceva.
        en: The deck is empty, so only gold is possible. Yet the player is offered something else.
        fr: 'La pioche est vide : seul l’or est possible. On propose pourtant autre chose au joueur.'
      gold:
        ro: 'În pachet: {cards}. Răspunsurile jucătorului: {replies}. Avea 3 monede, iar acum are {actual} în loc de {expected}.'
        en: 'The deck holds: {cards}. The player replies: {replies}. They had 3 gold, and now have {actual} instead of {expected}.'
        fr: 'La pioche contient : {cards}. Le joueur répond : {replies}. Son trésor passe de 3 à {actual} au lieu de {expected}.'
      hand:
        ro: 'În pachet: {cards}. Răspunsurile jucătorului: {replies}. Mâna conține apoi {actual} în loc de {expected}.'
        en: 'The deck holds: {cards}. The player replies: {replies}. The hand then holds {actual} instead of {expected}.'
        fr: 'La pioche contient : {cards}. Le joueur répond : {replies}. Sa main contient ensuite {actual} au lieu de {expected}.'
      deck:
        ro: 'În pachet: {cards}. Răspunsurile jucătorului: {replies}. În pachet rămâne {actual} în loc de {expected}.'
        en: 'The deck holds: {cards}. The player replies: {replies}. The deck is left with {actual} instead of {expected}.'
        fr: 'La pioche contient : {cards}. Le joueur répond : {replies}. Il reste dans la pioche {actual} au lieu de {expected}.'
      tooMany:
        ro: 'În pachet: {cards}. Codul încearcă să tragă mai multe cărți decât sunt.'
        en: 'The deck holds: {cards}. The code tries to draw more cards than there are.'
        fr: 'La pioche contient : {cards}. Le code essaie de tirer plus de cartes qu’il n’y en a.'
      question: '{problem}'
  - kind: script
    title:
      ro: Pachetul dă ce i-a rămas
      en: The deck gives what is left
      fr: La pioche donne ce qui lui reste
    file: one-left.js
    include: [base/situations.js, base/checks/ways.js, base/checks/resources.js]
    messages:
      gold:
        ro: 'În pachet: {cards}. Răspunsurile jucătorului: {replies}. Avea 3 monede, iar acum are {actual} în loc de {expected}.'
        en: 'The deck holds: {cards}. The player replies: {replies}. They had 3 gold, and now have {actual} instead of {expected}.'
        fr: 'La pioche contient : {cards}. Le joueur répond : {replies}. Son trésor passe de 3 à {actual} au lieu de {expected}.'
      hand:
        ro: 'În pachet: {cards}. Răspunsurile jucătorului: {replies}. Mâna conține apoi {actual} în loc de {expected}.'
        en: 'The deck holds: {cards}. The player replies: {replies}. The hand then holds {actual} instead of {expected}.'
        fr: 'La pioche contient : {cards}. Le joueur répond : {replies}. Sa main contient ensuite {actual} au lieu de {expected}.'
      deck:
        ro: 'În pachet: {cards}. Răspunsurile jucătorului: {replies}. În pachet rămâne {actual} în loc de {expected}.'
        en: 'The deck holds: {cards}. The player replies: {replies}. The deck is left with {actual} instead of {expected}.'
        fr: 'La pioche contient : {cards}. Le joueur répond : {replies}. Il reste dans la pioche {actual} au lieu de {expected}.'
      tooMany:
        ro: 'În pachet: {cards}. Codul încearcă să tragă mai multe cărți decât sunt.'
        en: 'The deck holds: {cards}. The code tries to draw more cards than there are.'
        fr: 'La pioche contient : {cards}. Le code essaie de tirer plus de cartes qu’il n’y en a.'
      noGold:
        ro: 'În pachet: {cards}. Orice ar răspunde, jucătorul nu poate lua cele 2 monede.'
        en: 'The deck holds: {cards}. No reply lets the player take the 2 gold.'
        fr: 'La pioche contient : {cards}. Aucune réponse ne permet de prendre les 2 pièces.'
      noCard:
        ro: 'În pachet: {cards}. Orice ar răspunde, jucătorul nu poate păstra {card}.'
        en: 'The deck holds: {cards}. No reply lets the player keep {card}.'
        fr: 'La pioche contient : {cards}. Aucune réponse ne permet de garder {card}.'
      question: '{problem}'
  - kind: script
    title:
      ro: Cazul obișnuit merge în continuare
      en: The ordinary case still works
      fr: Le cas ordinaire marche toujours
    file: as-before.js
    include: [base/situations.js, base/checks/ways.js, base/checks/resources.js]
    messages:
      gold:
        ro: 'În pachet: {cards}. Răspunsurile jucătorului: {replies}. Avea 3 monede, iar acum are {actual} în loc de {expected}.'
        en: 'The deck holds: {cards}. The player replies: {replies}. They had 3 gold, and now have {actual} instead of {expected}.'
        fr: 'La pioche contient : {cards}. Le joueur répond : {replies}. Son trésor passe de 3 à {actual} au lieu de {expected}.'
      hand:
        ro: 'În pachet: {cards}. Răspunsurile jucătorului: {replies}. Mâna conține apoi {actual} în loc de {expected}.'
        en: 'The deck holds: {cards}. The player replies: {replies}. The hand then holds {actual} instead of {expected}.'
        fr: 'La pioche contient : {cards}. Le joueur répond : {replies}. Sa main contient ensuite {actual} au lieu de {expected}.'
      deck:
        ro: 'În pachet: {cards}. Răspunsurile jucătorului: {replies}. În pachet rămâne {actual} în loc de {expected}.'
        en: 'The deck holds: {cards}. The player replies: {replies}. The deck is left with {actual} instead of {expected}.'
        fr: 'La pioche contient : {cards}. Le joueur répond : {replies}. Il reste dans la pioche {actual} au lieu de {expected}.'
      tooMany:
        ro: 'În pachet: {cards}. Codul încearcă să tragă mai multe cărți decât sunt.'
        en: 'The deck holds: {cards}. The code tries to draw more cards than there are.'
        fr: 'La pioche contient : {cards}. Le code essaie de tirer plus de cartes qu’il n’y en a.'
      noGold:
        ro: 'În pachet: {cards}. Orice ar răspunde, jucătorul nu poate lua cele 2 monede.'
        en: 'The deck holds: {cards}. No reply lets the player take the 2 gold.'
        fr: 'La pioche contient : {cards}. Aucune réponse ne permet de prendre les 2 pièces.'
      noCard:
        ro: 'În pachet: {cards}. Orice ar răspunde, jucătorul nu poate păstra {card}.'
        en: 'The deck holds: {cards}. No reply lets the player keep {card}.'
        fr: 'La pioche contient : {cards}. Aucune réponse ne permet de garder {card}.'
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
