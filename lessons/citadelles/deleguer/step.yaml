title:
  ro: Fiecare personaj cu clasa lui
  en: A class for each character
  fr: Une classe par personnage
teaches: [agit_avant, constructions, agit_après]
goal: false

support:
  - base/cartes.pseudo
  - base/quartiers.pseudo
  - base/delegation/roles.pseudo
  - base/groupes.pseudo
  - base/player.pseudo
  - base/avec-bonus/partie.pseudo
  - base/avec-bonus/actions.pseudo
  - base/outils.pseudo
  - base/attaques.pseudo
  - base/revenus.pseudo
  - base/manche.pseudo
  - base/delegation/tour.pseudo

hints:
  - ro: 'Pentru fiecare putere, întreabă-te când acționează: înainte de resurse, la construire sau la sfârșit?'
    en: 'Ask of each power when it acts: before the resources, in building, or at the end?'
    fr: 'Pour chaque pouvoir, demande-toi quand il agit : avant les ressources, à la construction ou à la fin ?'
  - ro: '`Marchand` redefinește `agit_avant`; `Architecte`, `agit_avant` și `constructions`; `Condottiere`, doar `agit_après`.'
    en: '`Marchand` redefines `agit_avant`; `Architecte`, `agit_avant` and `constructions`; `Condottiere`, only `agit_après`.'
    fr: '`Marchand` redéfinit `agit_avant` ; `Architecte`, `agit_avant` et `constructions` ; `Condottiere`, seulement `agit_après`.'
  - ro: 'Fiecare metodă are o singură linie: `player.trésor += 1`, `player.pioche_cartes(2)`, `return 3` sau `player.détruit()`.'
    en: 'Each method has a single line: `player.trésor += 1`, `player.pioche_cartes(2)`, `return 3` or `player.détruit()`.'
    fr: 'Chaque méthode tient en une ligne : `player.trésor += 1`, `player.pioche_cartes(2)`, `return 3` ou `player.détruit()`.'

checks:
  - kind: script
    title:
      ro: Tura rămâne întreagă
      en: The turn is still whole
      fr: Le tour reste entier
    file: turn.js
    include: [base/situations.js, base/checks/ways.js, base/checks/turns.js, base/checks/timing.js, base/checks/stranger.js]
    messages:
      outline:
        ro: 'O tură apelează o dată `prend_ressources`, apoi `construit`. Apelurile tale: `{calls}`.'
        en: 'A turn calls `prend_ressources` once, and then `construit`. Your calls: `{calls}`.'
        fr: 'Un tour appelle une fois `prend_ressources`, puis `construit`. Tes appels : `{calls}`.'
      noBuilding:
        ro: Roi are 4 monede după resurse și un Château în mână, dar nu îl poate construi.
        en: The Roi has 4 gold after the resources and a Château in hand, but cannot build it.
        fr: Le Roi a 4 pièces après les ressources et un Château en main, mais ne peut pas le construire.
      once:
        ro: În aceeași tură, Roi își poate încasa venitul de {times} ori.
        en: The Roi can take the income {times} times in one turn.
        fr: Le Roi peut encaisser ses revenus {times} fois dans le même tour.
      amount:
        ro: 'Cartiere Noblesse în cetatea lui Roi: {expected}. Venitul încasat: {actual}.'
        en: 'Noblesse districts in the Roi’s city: {expected}. Income taken: {actual}.'
        fr: 'Quartiers Noblesse dans la cité du Roi : {expected}. Revenus encaissés : {actual}.'
      start:
        ro: Jucătorul trebuie să își poată lua venitul înainte de resurse.
        en: The player must be able to take the income before the resources.
        fr: Le joueur doit pouvoir prendre ses revenus avant les ressources.
      middle:
        ro: Jucătorul trebuie să își poată lua venitul între resurse și construire.
        en: The player must be able to take the income between the resources and the building.
        fr: Le joueur doit pouvoir prendre ses revenus entre les ressources et la construction.
      end:
        ro: Jucătorul trebuie să își poată lua venitul după construire, ca să conteze și cartierul nou.
        en: The player must be able to take the income after building, so that the new district counts.
        fr: Le joueur doit pouvoir prendre ses revenus après la construction, pour que le nouveau quartier compte.
      declined:
        ro: 'Jucătorul trebuie să poată refuza venitul: dacă spune mereu nu, nu încasează nimic.'
        en: 'The player must be able to decline the income: after nothing but no, none is taken.'
        fr: 'Le joueur doit pouvoir refuser ses revenus : s’il dit toujours non, il n’encaisse rien.'
      nextTurn:
        ro: În tura următoare, jucătorul nu își mai poate încasa venitul.
        en: In their next turn, the player can no longer take income.
        fr: À son tour suivant, le joueur ne peut plus encaisser ses revenus.
      calls:
        ro: 'Un personaj nou are dreptul la două construcții. În tura lui se întâmplă: `{actual}`. Trebuia: `{expected}`.'
        en: 'A new character is allowed two builds. What happens in its turn: `{actual}`. It should be: `{expected}`.'
        fr: 'Un nouveau personnage a droit à deux constructions. Ce qui arrive pendant son tour : `{actual}`. Il fallait : `{expected}`.'
      player:
        ro: '`{name}` trebuie să primească jucătorul care joacă personajul.'
        en: '`{name}` must be given the player who plays the character.'
        fr: '`{name}` doit recevoir le joueur qui joue le personnage.'
      killed:
        ro: Un personaj asasinat își folosește totuși puterea.
        en: A killed character still uses its power.
        fr: Un personnage assassiné use quand même de son pouvoir.
      late:
        ro: Furtul are loc chiar la începutul turei, înaintea lui `agit_avant`.
        en: The theft comes at the very start of the turn, before `agit_avant`.
        fr: Le vol a lieu tout au début du tour, avant `agit_avant`.
      question: '{problem}'
  - kind: script
    title:
      ro: Fiecare putere acționează la timpul ei
      en: Each power acts in its own time
      fr: Chaque pouvoir agit en son temps
    file: powers.js
    include: [base/situations.js, base/checks/ways.js, base/checks/turns.js, base/checks/timing.js]
    messages:
      condottiere:
        ro: Condottiere are o monedă și o Prison. Ia 2 monede, construiește un Tour de guet, apoi încasează un venit de 2. Cu aceste 4 monede ar trebui să poată distruge un Palais.
        en: The Condottiere has 1 gold and a Prison, takes 2 gold, builds a Tour de guet, then takes an income of 2. Those 4 gold should be able to destroy a Palais.
        fr: Le Condottiere a 1 pièce et une Prison. Il prend 2 pièces, construit une Tour de guet, puis encaisse 2 de revenus. Ces 4 pièces devraient lui permettre de détruire un Palais.
      destroys:
        ro: '{role} a distrus un cartier. Doar Condottiere poate.'
        en: The {role} destroyed a district. Only the Condottiere may.
        fr: Le personnage {role} a détruit un quartier. Seul le Condottiere le peut.
      noIncome:
        ro: Lui Architecte i se pune o întrebare care nu schimbă nimic. El nu are venit.
        en: The Architecte is asked a question that changes nothing. He has no income.
        fr: On pose à l’Architecte une question qui ne change rien. Il n’a pas de revenus.
      built:
        ro: 'Cartiere construite de {role}: {actual} în loc de {expected}.'
        en: 'Districts built by the {role}: {actual} instead of {expected}.'
        fr: 'Quartiers construits par le personnage {role} : {actual} au lieu de {expected}.'
      gold:
        ro: '{role} are 9 monede, mai ia 2 și construiește cât poate. Aur după tură: {actual} în loc de {expected}. A acționat puterea lui, o singură dată?'
        en: 'The {role} has 9 gold, takes 2, and builds all he may. Gold after the turn: {actual} instead of {expected}. Did the power act, and only once?'
        fr: 'Le personnage {role} a 9 pièces, en prend 2 et construit tout ce qu’il peut. Or après le tour : {actual} au lieu de {expected}. Son pouvoir a-t-il agi, une seule fois ?'
      cards:
        ro: 'Cărți în mână după tura personajului {role}: {actual} în loc de {expected}.'
        en: 'Cards in hand after the {role}’s turn: {actual} instead of {expected}.'
        fr: 'Cartes en main après le tour du personnage {role} : {actual} au lieu de {expected}.'
      question: '{problem}'
  - kind: script
    title:
      ro: Asasinatul și furtul au efect
      en: Killing and theft take effect
      fr: L’assassinat et le vol font effet
    file: attacks.js
    include: [base/situations.js, base/checks/ways.js, base/checks/turns.js, base/checks/timing.js]
    messages:
      killed:
        ro: Un personaj asasinat și-a jucat totuși tura.
        en: A killed character still played a turn.
        fr: Un personnage assassiné a quand même joué son tour.
      robbed:
        ro: 'A are 5 monede și joacă {role}, jefuit de B. Aurul după tură: {actual} în loc de {expected}.'
        en: 'A has 5 gold and plays the {role}, robbed by B. Gold after the turn: {actual} instead of {expected}.'
        fr: 'A a 5 pièces et joue le personnage {role}, volé par B. L’or après le tour : {actual} au lieu de {expected}.'
      question: '{problem}'
  - kind: script
    title:
      ro: Puterea vine din clasă
      en: The power comes from the class
      fr: Le pouvoir vient de la classe
    file: renamed.js
    include: [base/situations.js, base/checks/ways.js, base/checks/turns.js]
    messages:
      renamed:
        ro: Un obiect `Marchand` cu alt `rôle` nu își mai primește moneda. Puterea trebuie să vină din clasă.
        en: A `Marchand` object with another `rôle` no longer gets its coin. The power must come from the class.
        fr: Un objet `Marchand` doté d’un autre `rôle` ne reçoit plus sa pièce. Le pouvoir doit venir de la classe.
      question: '{problem}'

mistakes:
  - file: mistakes/one-build.pseudo.diff
    message:
      ro: '`Architecte` moștenește `constructions`, care întoarce 1. Redefinește-o și pe ea.'
      en: '`Architecte` inherits `constructions`, which returns 1. Redefine that too.'
      fr: '`Architecte` hérite de `constructions`, qui renvoie 1. Redéfinis-la aussi.'
  - file: mistakes/destroys-first.pseudo.diff
    message:
      ro: În `agit_avant`, Condottiere nu și-a luat încă aurul. Atacul vine în `agit_après`.
      en: In `agit_avant`, the Condottiere has not taken his gold yet. The attack belongs in `agit_après`.
      fr: Dans `agit_avant`, le Condottiere n’a pas encore pris son or. L’attaque a sa place dans `agit_après`.
