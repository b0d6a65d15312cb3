title:
  ro: Delegarea către personaje
  en: Delegating to the characters
  fr: Déléguer aux personnages
teaches: [joue, agit_avant, constructions, agit_après]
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

hints:
  - ro: >-
      Pornește de la `joue` din pasul anterior. Ce era `self` este acum `player`, iar ce era `personnage`
      este acum `self`.
    en: >-
      Start from the previous step’s `joue`. What was `self` is now `player`, and what was `personnage` is
      now `self`.
    fr: >-
      Pars du `joue` de l’étape précédente. Ce qui était `self` devient `player`, et ce qui était
      `personnage` devient `self`.
  - ro: Fiecare test pe `rôle` devine un apel. De exemplu, `player.construit(self.constructions())`.
    en: Each test of `rôle` becomes a call. For example, `player.construit(self.constructions())`.
    fr: Chaque test sur `rôle` devient un appel. Par exemple, `player.construit(self.constructions())`.
  - ro: >-
      `Marchand` redefinește `agit_avant`; `Architecte`, `agit_avant` și `constructions`; `Condottiere`,
      doar `agit_après`.
    en: >-
      `Marchand` redefines `agit_avant`; `Architecte`, `agit_avant` and `constructions`; `Condottiere`,
      only `agit_après`.
    fr: >-
      `Marchand` redéfinit `agit_avant` ; `Architecte`, `agit_avant` et `constructions` ; `Condottiere`,
      seulement `agit_après`.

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
  - kind: script
    title:
      ro: Un personaj nou merge fără alte modificări
      en: A new character works with no other change
      fr: Un nouveau personnage marche sans autre retouche
    file: stranger.js
    include: [base/situations.js]
    messages:
      calls:
        ro: >-
          Un personaj nou are dreptul la două construcții. Apelurile din tura lui: `{actual}`. Trebuiau să
          fie: `{expected}`.
        en: >-
          A new character is allowed two builds. The calls in its turn: `{actual}`. They should be:
          `{expected}`.
        fr: >-
          Un nouveau personnage a droit à deux constructions. Les appels de son tour : `{actual}`. Il
          fallait : `{expected}`.
      renamed:
        ro: >-
          Un obiect `Marchand` cu alt `rôle` nu își mai primește moneda. Puterea trebuie să vină din
          clasă.
        en: >-
          A `Marchand` object with another `rôle` no longer gets its coin. The power must come from the
          class.
        fr: >-
          Un objet `Marchand` doté d’un autre `rôle` ne reçoit plus sa pièce. Le pouvoir doit venir de la
          classe.
      question: '{problem}'

mistakes:
  - file: mistakes/no-killing.pseudo.diff
    message:
      ro: >-
        Asasinatul s-a pierdut la mutare. Privește toate personajele, deci locul lui este în
        `Personnage.joue`.
      en: >-
        The killing was lost in the move. It concerns every character, so it belongs in `Personnage.joue`.
      fr: >-
        L’assassinat s’est perdu en route. Il concerne tous les personnages : sa place est dans
        `Personnage.joue`.
  - file: mistakes/no-theft.pseudo.diff
    message:
      ro: >-
        Furtul s-a pierdut la mutare. Voleur doar pune semnul; aurul trece la el când începe tura
        victimei.
      en: >-
        The theft was lost in the move. The Voleur only sets the mark; the gold changes hands when the
        victim’s turn begins.
      fr: >-
        Le vol s’est perdu en route. Le Voleur ne fait que poser la marque ; l’or change de mains au début
        du tour de la victime.
  - file: mistakes/tests-the-role.pseudo.diff
    message:
      ro: Numărul de construcții trebuie să îl dea personajul, prin `self.constructions()`.
      en: The number of builds must come from the character, through `self.constructions()`.
      fr: Le nombre de constructions doit venir du personnage, par `self.constructions()`.
