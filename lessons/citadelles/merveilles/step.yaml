title:
  ro: Minunile
  en: The wonders
  fr: Les merveilles
teaches: [est_destructible, surcoût, après_destruction]
goal: false
support:
  - jeu/cartes.pseudo
  - jeu/tas.pseudo
  - jeu/actions.pseudo
  - jeu/tour.pseudo
  - jeu/merveilles.pseudo
  - jeu/prestige.pseudo
  - jeu/personnage.pseudo
  - jeu/pouvoirs.pseudo
  - jeu/paquet.pseudo
  - jeu/player.pseudo
  - jeu/score.pseudo
  - jeu/partie.pseudo
  - jeu/strategies.pseudo
  - jeu/affichage.pseudo
words:
  a_redefinir:
    ro: Ce metodă din Quartier redefinești?
    en: Which method of Quartier do you override?
    fr: Quelle méthode de Quartier redéfinis-tu ?
hints:
  - ro: 'Deschide `cartes.pseudo`: ultimele metode din `Quartier` sunt întrebările pe care le pun regulile.'
    en: 'Open `cartes.pseudo`: the last methods of `Quartier` are the questions that the rules ask.'
    fr: 'Ouvre `cartes.pseudo` : les dernières méthodes de `Quartier` sont les questions que posent les règles.'
  - ro: Îți trebuie `est_destructible()`, `surcoût(cible)` și `après_destruction(player, ruine)`, câte una în fiecare clasă.
    en: You need `est_destructible()`, `surcoût(cible)` and `après_destruction(player, ruine)`, one in each class.
    fr: Il te faut `est_destructible()`, `surcoût(cible)` et `après_destruction(player, ruine)`, une par classe.
  - ro: Zidul se recunoaște prin `cible == self`. Cimitirul verifică `player.trésor`, întreabă, apoi cheamă `player.paie(1)` și `player.reprend(ruine)`.
    en: The wall knows itself by `cible == self`. The graveyard tests `player.trésor`, asks, then calls `player.paie(1)` and `player.reprend(ruine)`.
    fr: La muraille se reconnaît par `cible == self`. Le cimetière teste `player.trésor`, demande, puis appelle `player.paie(1)` et `player.reprend(ruine)`.
checks:
  - kind: script
    title:
      ro: Donjonul rezistă
      en: The Keep stands
      fr: Le Donjon résiste
    file: donjon.js
    include:
      - jeu/situations.js
      - merveilles/siege.js
    messages:
      offert:
        ro: Condotierul poate încă distruge Donjonul.
        en: The Warlord can still destroy the Keep.
        fr: Le Condottiere peut encore détruire le Donjon.
      voisin:
        ro: Donjonul nu trebuie să schimbe nimic pentru celelalte cartiere.
        en: The Keep should change nothing for the other districts.
        fr: Le Donjon ne doit rien changer pour les autres quartiers.
  - kind: script
    title:
      ro: Marele Zid scumpește asediile
      en: The Great Wall makes sieges dearer
      fr: La Grande Muraille renchérit les sièges
    file: muraille.js
    include:
      - jeu/situations.js
      - merveilles/siege.js
    messages:
      prix:
        ro: Distrugerea „{nom}” ar trebui să coste {attendu}, nu {prix}.
        en: Destroying “{nom}” should cost {attendu}, not {prix}.
        fr: Détruire « {nom} » devrait coûter {attendu}, et non {prix}.
  - kind: script
    title:
      ro: Cimitirul răscumpără o ruină
      en: The Graveyard buys a ruin back
      fr: Le Cimetière rachète une ruine
    file: cimetiere.js
    include:
      - jeu/situations.js
      - merveilles/siege.js
    messages:
      accepte:
        ro: 'Jucătorul are 3 galbeni și acceptă. Ar trebui să rămână cu 2 și cu ruina în mână; are aur: {or}, cărți: {cartes}.'
        en: 'The player has 3 gold and accepts. That should leave 2 gold and the ruin in hand; it leaves gold: {or}, cards: {cartes}.'
        fr: 'Le joueur a 3 pièces et accepte. Il devrait en garder 2, la ruine en main ; il a or : {or}, cartes : {cartes}.'
      juste:
        ro: Un singur galben ajunge pentru răscumpărare.
        en: A single gold coin is enough to buy the ruin back.
        fr: Une seule pièce suffit pour racheter la ruine.
      double:
        ro: Ruina este și în mână, și în pachet.
        en: The ruin is both in the hand and in the deck.
        fr: La ruine est à la fois dans la main et dans la pioche.
      refuse:
        ro: Jucătorul refuză, dar aurul sau mâna lui se schimbă.
        en: The player declines, yet their gold or hand changes.
        fr: Le joueur refuse, mais son or ou sa main change.
      pauvre:
        ro: 'Jucătorul nu are aur, dar ajunge la aur: {or}, cărți: {cartes}.'
        en: 'The player has no gold, yet ends with gold: {or}, cards: {cartes}.'
        fr: 'Le joueur n’a pas d’or, mais finit avec or : {or}, cartes : {cartes}.'
mistakes:
  - file: mistakes/muraille-pour-elle-meme.pseudo.diff
    message:
      ro: Zidul se apără și pe sine. Ce întoarce `surcoût` când `cible` este chiar zidul?
      en: The wall also defends itself. What does `surcoût` answer when `cible` is the wall?
      fr: La muraille se défend aussi elle-même. Que renvoie `surcoût` quand `cible` est la muraille ?
  - file: mistakes/a-credit.pseudo.diff
    message:
      ro: '`paie` nu verifică nimic. Uită-te în pungă înainte să propui răscumpărarea.'
      en: '`paie` tests nothing. Look in the purse before you offer the ruin.'
      fr: '`paie` ne vérifie rien. Regarde la bourse avant de proposer le rachat.'
