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
    include: [base/situations.js]
    messages:
      once:
        ro: >-
          Roi are un Manoir, ia 2 monede și acceptă venitul ori de câte ori i se propune. Aur câștigat:
          {actual} în loc de 3.
        en: >-
          The Roi has a Manoir, takes 2 gold and accepts the income whenever it is offered. Gold gained:
          {actual} instead of 3.
        fr: >-
          Le Roi a un Manoir, prend 2 pièces et accepte ses revenus chaque fois qu’on les lui propose. Or
          gagné : {actual} au lieu de 3.
      start:
        ro: Venitul trebuie propus înainte de resurse.
        en: The income must be offered before the resources.
        fr: Les revenus doivent être proposés avant les ressources.
      middle:
        ro: Venitul trebuie propus din nou între resurse și construire.
        en: The income must be offered again between the resources and the building.
        fr: Les revenus doivent être reproposés entre les ressources et la construction.
      end:
        ro: >-
          Roi are un Manoir, își dă tot aurul pe un Château, apoi vrea venitul. Aur la sfârșit: {actual}
          în loc de 2.
        en: >-
          The Roi has a Manoir, spends everything on a Château, then wants the income. Gold at the end:
          {actual} instead of 2.
        fr: >-
          Le Roi a un Manoir, dépense tout pour un Château, puis veut ses revenus. Or à la fin : {actual}
          au lieu de 2.
      declined:
        ro: 'Jucătorul ia 2 monede și refuză mereu venitul. Aur câștigat: {actual} în loc de 2.'
        en: 'The player takes 2 gold and always declines the income. Gold gained: {actual} instead of 2.'
        fr: 'Le joueur prend 2 pièces et refuse toujours ses revenus. Or gagné : {actual} au lieu de 2.'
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
    include: [base/situations.js]
    messages:
      condottiere:
        ro: >-
          Condottiere pornește fără aur, ia 2 monede și un venit de 1 după construire. Ar trebui să poată
          apoi distruge un Port, cu toate cele 3 monede.
        en: >-
          The Condottiere starts with no gold, takes 2, and an income of 1 after building. Those 3 gold
          should then destroy a Port.
        fr: >-
          Le Condottiere part sans or, prend 2 pièces, puis 1 de revenus après la construction. Ces 3
          pièces devraient ensuite détruire un Port.
      destroys:
        ro: '{role} a distrus un cartier. Doar Condottiere poate.'
        en: The {role} destroyed a district. Only the Condottiere may.
        fr: Le personnage {role} a détruit un quartier. Seul le Condottiere le peut.
      noIncome:
        ro: 'Architecte nu are venit: nu i-l propune.'
        en: 'The Architecte has no income: do not offer any.'
        fr: 'L’Architecte n’a pas de revenus : ne lui en propose pas.'
      built:
        ro: 'Cartiere construite de {role}: {actual} în loc de {expected}.'
        en: 'Districts built by the {role}: {actual} instead of {expected}.'
        fr: 'Quartiers construits par le personnage {role} : {actual} au lieu de {expected}.'
      gold:
        ro: >-
          Aur după tura personajului {role}: {actual} în loc de {expected}. A acționat puterea lui, o
          singură dată?
        en: >-
          Gold after the {role}’s turn: {actual} instead of {expected}. Did the power act, and only once?
        fr: >-
          Or après le tour du personnage {role} : {actual} au lieu de {expected}. Son pouvoir a-t-il agi,
          une seule fois ?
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
    include: [base/situations.js]
    messages:
      killed:
        ro: Un personaj asasinat și-a jucat totuși tura.
        en: A killed character still played a turn.
        fr: Un personnage assassiné a quand même joué son tour.
      robbed:
        ro: 'A are 5 monede și joacă Marchand, jefuit de B. Aurul după tură: {actual} în loc de {expected}.'
        en: >-
          A has 5 gold and plays the Marchand, robbed by B. Gold after the turn: {actual} instead of
          {expected}.
        fr: >-
          A a 5 pièces et joue le Marchand, volé par B. L’or après le tour : {actual} au lieu de
          {expected}.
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
