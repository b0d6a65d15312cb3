title:
  ro: Momentul puterilor
  en: When powers act
  fr: Le moment des pouvoirs
teaches: [joue, propose_revenus]
goal: false

support:
  - base/cartes.pseudo
  - base/quartiers.pseudo
  - base/roles.pseudo
  - base/groupes.pseudo
  - base/player.pseudo
  - base/avec-bonus/partie.pseudo
  - base/avec-bonus/actions.pseudo
  - base/outils.pseudo
  - base/attaques.pseudo
  - base/agit.pseudo

hints:
  - ro: Apelează `propose_revenus` de trei ori. Metoda hotărăște singură dacă are ceva de întrebat.
    en: >-
      Call `propose_revenus` three times. The method decides for itself whether there is anything to ask.
    fr: Appelle `propose_revenus` trois fois. La méthode décide elle-même s’il y a une question à poser.
  - ro: Folosește un atribut, de exemplu `self.a_encaissé`. Devine `True` doar când jucătorul acceptă.
    en: Use an attribute, say `self.a_encaissé`. It becomes `True` only when the player accepts.
    fr: Utilise un attribut, par exemple `self.a_encaissé`. Il ne passe à `True` que si le joueur accepte.
  - ro: Pune `self.a_encaissé = False` la începutul lui `joue`, înaintea primei propuneri.
    en: Put `self.a_encaissé = False` at the start of `joue`, before the first offer.
    fr: Mets `self.a_encaissé = False` au début de `joue`, avant la première proposition.

checks:
  - kind: script
    title:
      ro: Un singur venit, la momentul ales
      en: One income, at the chosen moment
      fr: Des revenus une seule fois, au moment choisi
    file: income.js
    include: [base/situations.js, base/checks/ways.js, base/checks/turns.js, base/checks/timing.js]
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

mistakes:
  - file: mistakes/three-incomes.pseudo.diff
    message:
      ro: Venitul este încasat la fiecare propunere. Ține minte că a fost luat.
      en: The income is taken at every offer. Remember that it has been taken.
      fr: Les revenus sont encaissés à chaque proposition. Retiens qu’ils ont été pris.
  - file: mistakes/never-set.pseudo.diff
    message:
      ro: Atributul este citit înainte să primească o valoare. Dă-i una la începutul fiecărei ture.
      en: The attribute is read before anything sets it. Give it a value at the start of every turn.
      fr: L’attribut est lu avant d’avoir reçu une valeur. Donne-lui-en une au début de chaque tour.
  - file: mistakes/destroys-too-soon.pseudo.diff
    message:
      ro: >-
        Condottiere trebuie să atace după ce și-a strâns aurul: `détruit()` vine după ultima propunere de
        venit.
      en: >-
        The Condottiere must attack after gathering gold: `détruit()` comes after the last offer of
        income.
      fr: >-
        Le Condottiere doit attaquer après avoir pris son or : `détruit()` vient après la dernière
        proposition de revenus.

words:
  scenario:
    ro: Nu, aur, nu, Château, da.
    en: No, gold, no, Château, yes.
    fr: Non, de l’or, non, Château, oui.
