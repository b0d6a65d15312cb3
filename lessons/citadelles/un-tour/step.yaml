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
    include: [base/situations.js]
    messages:
      order:
        ro: 'Turele jucate: {actual}. Regula cere: {expected}.'
        en: 'The turns played: {actual}. The rule asks for: {expected}.'
        fr: 'Les tours joués : {actual}. La règle demande : {expected}.'
      question: '{problem}'
  - kind: script
    title:
      ro: Două monede sau o carte din două
      en: Two gold, or one card of two
      fr: Deux pièces, ou une carte sur deux
    file: resources.js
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
  - file: mistakes/player-by-player.pseudo.diff
    message:
      ro: >-
        A își joacă ambele personaje înaintea lui B. Ordinea o dau personajele: parcurge
        `self.personnages.tous`.
      en: >-
        A plays both characters before B. It is the characters that set the order: go through
        `self.personnages.tous`.
      fr: >-
        A joue ses deux personnages avant B. Ce sont les personnages qui fixent l’ordre : parcours
        `self.personnages.tous`.
  - file: mistakes/card-vanishes.pseudo.diff
    message:
      ro: Cartea refuzată a dispărut din joc. Pune-o sub pachet cu `défausse`.
      en: The rejected card has vanished from the game. Put it under the deck with `défausse`.
      fr: La carte refusée a disparu du jeu. Remets-la sous la pioche avec `défausse`.
