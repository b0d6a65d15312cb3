title:
  ro: Un jucător virtual
  en: A virtual player
  fr: Un joueur virtuel
teaches: [note, a_un_projet]
goal: false
support:
  - jeu/cartes.pseudo
  - jeu/tas.pseudo
  - jeu/actions.pseudo
  - jeu/tour.pseudo
  - jeu/merveilles.pseudo
  - jeu/remparts.pseudo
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
  essai:
    ro: 'O partidă de probă: A este jucătorul tău.'
    en: 'A trial game: A is your player.'
    fr: 'Une partie d’essai : A est ton joueur.'
  a_noter:
    ro: Deocamdată nota este la întâmplare.
    en: For now the mark is random.
    fr: Pour l’instant, la note est tirée au hasard.
hints:
  - ro: Clasele din `actions.pseudo` sunt `PriseOr`, `Tirage`, `Collecte`, `Construction` și `FinDuTour`. Ordonează-le după cât le vrei.
    en: The classes in `actions.pseudo` are `PriseOr`, `Tirage`, `Collecte`, `Construction` and `FinDuTour`. Rank them by how much you want each.
    fr: Les classes de `actions.pseudo` sont `PriseOr`, `Tirage`, `Collecte`, `Construction` et `FinDuTour`. Classe-les par ordre de préférence.
  - ro: Scrie o metodă care parcurge `self.player.main.cartes` și spune dacă `self.player.cité.accepte(quartier)` pentru măcar o carte.
    en: Write a method that goes through `self.player.main.cartes`, and says whether `self.player.cité.accepte(quartier)` for at least one card.
    fr: Écris une méthode qui parcourt `self.player.main.cartes` et dit si `self.player.cité.accepte(quartier)` pour au moins une carte.
  - ro: 'Încearcă: venitul 30, trasul 20 dacă nu ai ce construi, aurul 10, o construcție cât costă, sfârșitul turei 0, restul −1.'
    en: 'Try: income 30, drawing 20 if there is nothing to build, gold 10, a build its cost, ending the turn 0, anything else −1.'
    fr: 'Essaie : revenu 30, tirage 20 s’il n’y a rien à bâtir, or 10, une construction son coût, fin du tour 0, le reste −1.'
checks:
  - kind: script
    title:
      ro: Alege bine între aur și cărți
      en: It chooses well between gold and cards
      fr: Il choisit bien entre l’or et les cartes
    file: ressources.js
    include:
      - jeu/situations.js
      - joueur-virtuel/decision.js
    messages:
      demande:
        ro: Un jucător virtual hotărăște singur, dar acesta pune o întrebare prin `IHM`.
        en: A virtual player decides alone, but this one asks a question through `IHM`.
        fr: Un joueur virtuel décide seul, mais celui-ci pose une question par `IHM`.
      vide:
        ro: 'Cu mâna goală, ar trebui să tragă cărți. A ales: {choix}.'
        en: 'With an empty hand it should draw. It chose: {choix}.'
        fr: 'La main vide, il devrait piocher. Il a choisi : {choix}.'
      cher:
        ro: 'Are în mână doar un cartier prea scump, deci ar trebui să ia aur. A ales: {choix}.'
        en: 'It holds only a district that is too dear, so it should take gold. It chose: {choix}.'
        fr: 'Il n’a en main qu’un quartier trop cher : il devrait prendre de l’or. Il a choisi : {choix}.'
      doublon:
        ro: 'Singura lui carte este deja în cetate, deci ar trebui să tragă. A ales: {choix}.'
        en: 'Its only card is already in its city, so it should draw. It chose: {choix}.'
        fr: 'Sa seule carte est déjà dans sa cité : il devrait piocher. Il a choisi : {choix}.'
  - kind: script
    title:
      ro: Construiește cel mai scump cartier posibil
      en: It builds the dearest district it can
      fr: Il bâtit le quartier le plus cher possible
    file: chantier.js
    include:
      - jeu/situations.js
      - joueur-virtuel/decision.js
    messages:
      demande:
        ro: Un jucător virtual hotărăște singur, dar acesta pune o întrebare prin `IHM`.
        en: A virtual player decides alone, but this one asks a question through `IHM`.
        fr: Un joueur virtuel décide seul, mais celui-ci pose une question par `IHM`.
      choix:
        ro: 'Putea construi un cartier de {cout}. A ales: {choix}.'
        en: 'It could build a district of cost {cout}. It chose: {choix}.'
        fr: 'Il pouvait bâtir un quartier de coût {cout}. Il a choisi : {choix}.'
  - kind: script
    title:
      ro: Câștigă cel puțin 12 partide din 20
      en: It wins at least 12 games out of 20
      fr: Il gagne au moins 12 parties sur 20
    file: tournoi.js
    include:
      - jeu/situations.js
    messages:
      demande:
        ro: Un jucător virtual hotărăște singur, dar acesta pune o întrebare prin `IHM`.
        en: A virtual player decides alone, but this one asks a question through `IHM`.
        fr: Un joueur virtuel décide seul, mais celui-ci pose une question par `IHM`.
      faible:
        ro: 'Partide câștigate: {victoires} din 20.'
        en: 'Games won: {victoires} out of 20.'
        fr: 'Parties gagnées : {victoires} sur 20.'
      triche:
        ro: '`choisit_action` trebuie doar să întoarcă una dintre acțiunile oferite, fără să schimbe aurul sau cărțile.'
        en: '`choisit_action` must only return one of the actions offered, and change no gold or cards.'
        fr: '`choisit_action` doit seulement renvoyer une des actions offertes, sans toucher à l’or ni aux cartes.'
mistakes:
  - file: mistakes/main-non-vide.pseudo.diff
    message:
      ro: O mână care nu e goală poate fi totuși inutilă. Întreabă cetatea dacă acceptă cărțile.
      en: A hand that is not empty may still be useless. Ask the city whether it accepts the cards.
      fr: Une main non vide peut être inutile. Demande à la cité si elle accepte ces cartes.
