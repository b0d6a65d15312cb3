title:
  ro: Tura unui personaj
  en: A turn
  fr: Un tour
teaches: [appelle_personnages, pioche_et_garde]
goal: false

support:
  - base/cartes.pseudo
  - base/quartiers.pseudo
  - base/roles.pseudo
  - base/groupes.pseudo
  - base/player.pseudo
  - base/partie.pseudo

hints:
  - ro: Bucla merge pe personaje, nu pe jucători. Patru personaje nu sunt ale nimănui.
    en: The loop goes over the characters, not the players. Four characters belong to nobody.
    fr: La boucle porte sur les personnages, pas sur les joueurs. Quatre personnages ne sont à personne.
  - ro: Pune cele două cărți într-o secvență, între `[` și `]`, și dă-o lui `self.choisit("…", cartes)`.
    en: Put the two cards in a sequence, between `[` and `]`, and give it to `self.choisit("…", cartes)`.
    fr: >-
      Mets les deux cartes dans une séquence, entre `[` et `]`, et passe-la à `self.choisit("…", cartes)`.
  - ro: >-
      Parcurge cele două cărți: dacă este cea aleasă, `self.main.ajoute(carte)`; altfel, `défausse(carte)`
      pe pachet.
    en: >-
      Go through the two cards: for the chosen one, `self.main.ajoute(carte)`; otherwise, the deck’s
      `défausse(carte)`.
    fr: >-
      Parcours les deux cartes : pour celle qui est choisie, `self.main.ajoute(carte)` ; sinon,
      `défausse(carte)` sur la pioche.

checks:
  - kind: script
    title:
      ro: Personajele joacă în ordine
      en: The characters play in order
      fr: Les personnages jouent dans l’ordre
    file: order.js
    include: [base/situations.js, base/checks/ways.js]
    messages:
      order:
        ro: 'A are {ofA}, iar B are {ofB}. Turele jucate: {actual}. Regula cere: {expected}.'
        en: 'A holds {ofA}, and B holds {ofB}. The turns played: {actual}. The rule asks for: {expected}.'
        fr: 'A détient {ofA}, et B détient {ofB}. Les tours joués : {actual}. La règle demande : {expected}.'
      never:
        ro: '`appelle_personnages()` nu apelează metoda `joue(personnage)` a niciunui jucător.'
        en: '`appelle_personnages()` calls neither player’s `joue(personnage)`.'
        fr: '`appelle_personnages()` n’appelle `joue(personnage)` sur aucun joueur.'
      question: '{problem}'
  - kind: script
    title:
      ro: Două monede sau o carte din două
      en: Two gold, or one card of two
      fr: Deux pièces, ou une carte sur deux
    file: resources.js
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
  - file: mistakes/player-by-player.pseudo.diff
    message:
      ro: 'A își joacă ambele personaje înaintea lui B. Ordinea o dau personajele: parcurge `self.personnages.tous`.'
      en: 'A plays both characters before B. It is the characters that set the order: go through `self.personnages.tous`.'
      fr: 'A joue ses deux personnages avant B. Ce sont les personnages qui fixent l’ordre : parcours `self.personnages.tous`.'
  - file: mistakes/card-vanishes.pseudo.diff
    message:
      ro: Cartea refuzată a dispărut din joc. Pune-o sub pachet cu `défausse`.
      en: The rejected card has vanished from the game. Put it under the deck with `défausse`.
      fr: La carte refusée a disparu du jeu. Remets-la sous la pioche avec `défausse`.
  - file: mistakes/everyone-plays.pseudo.diff
    message:
      ro: Poți apela `joue` pentru amândoi, dar atunci `joue` trebuie să se oprească imediat dacă jucătorul nu are personajul.
      en: You may call `joue` on both players, but `joue` must then return at once when the player lacks the character.
      fr: Tu peux appeler `joue` sur les deux joueurs, mais `joue` doit alors s’arrêter aussitôt si le joueur n’a pas le personnage.
