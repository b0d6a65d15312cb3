title:
  ro: Personajul conduce tura
  en: The character leads the turn
  fr: Le personnage mène le tour
teaches: [joue]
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
  - base/revenus.pseudo
  - base/manche.pseudo

hints:
  - ro: Pornește de la `joue` din pasul anterior. Ce era `self` este acum `player`, iar ce era `personnage` este acum `self`.
    en: Start from the previous step’s `joue`. What was `self` is now `player`, and what was `personnage` is now `self`.
    fr: Pars du `joue` de l’étape précédente. Ce qui était `self` devient `player`, et ce qui était `personnage` devient `self`.
  - ro: Fiecare test pe `rôle` devine un apel. De exemplu, `player.construit(self.constructions())`.
    en: Each test of `rôle` becomes a call. For example, `player.construit(self.constructions())`.
    fr: Chaque test sur `rôle` devient un appel. Par exemple, `player.construit(self.constructions())`.
  - ro: 'Începe cu `if self.assassiné: return`, apoi `if self.volé: player.subit_vol()`. `agit_avant` vine înaintea resurselor, iar `agit_après` la sfârșit.'
    en: 'Begin with `if self.assassiné: return`, then `if self.volé: player.subit_vol()`. `agit_avant` comes before the resources, and `agit_après` last.'
    fr: 'Commence par `if self.assassiné: return`, puis `if self.volé: player.subit_vol()`. `agit_avant` vient avant les ressources, et `agit_après` en dernier.'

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
      ro: Un personaj nou merge fără alte modificări
      en: A new character works with no other change
      fr: Un nouveau personnage marche sans autre retouche
    file: stranger.js
    include: [base/situations.js, base/checks/ways.js, base/checks/turns.js, base/checks/timing.js, base/checks/stranger.js]
    messages:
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

mistakes:
  - file: mistakes/no-killing.pseudo.diff
    message:
      ro: Asasinatul s-a pierdut la mutare. Privește toate personajele, deci locul lui este în `Personnage.joue`.
      en: The killing was lost in the move. It concerns every character, so it belongs in `Personnage.joue`.
      fr: 'L’assassinat s’est perdu en route. Il concerne tous les personnages : sa place est dans `Personnage.joue`.'
  - file: mistakes/no-theft.pseudo.diff
    message:
      ro: Furtul s-a pierdut la mutare. Voleur doar pune semnul; aurul trece la el când începe tura victimei.
      en: The theft was lost in the move. The Voleur only sets the mark; the gold changes hands when the victim’s turn begins.
      fr: Le vol s’est perdu en route. Le Voleur ne fait que poser la marque ; l’or change de mains au début du tour de la victime.
  - file: mistakes/tests-the-role.pseudo.diff
    message:
      ro: Numărul de construcții trebuie să îl dea personajul, prin `self.constructions()`.
      en: The number of builds must come from the character, through `self.constructions()`.
      fr: Le nombre de constructions doit venir du personnage, par `self.constructions()`.

words:
  scenario:
    ro: Nu, aur, nu, Château, da.
    en: No, gold, no, Château, yes.
    fr: Non, de l’or, non, Château, oui.
