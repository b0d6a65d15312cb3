title:
  ro: Pregătirea jocului
  en: Setting up
  fr: La mise en place
teaches: [met_en_place]
goal: false

support:
  - base/cartes.pseudo
  - base/quartiers.pseudo
  - base/roles.pseudo
  - base/groupes.pseudo
  - base/player.pseudo
  - base/partie.pseudo

hints:
  - ro: 'Ordinea contează: creezi pachetul, îl amesteci, abia apoi împarți.'
    en: 'Order matters: make the deck, shuffle it, and only then deal.'
    fr: 'L’ordre compte : crée la pioche, mélange-la, et distribue seulement ensuite.'
  - ro: '`self.pioche.pioche()` trage o carte. Apelează-o de patru ori pentru fiecare jucător.'
    en: '`self.pioche.pioche()` draws one card. Call it four times for each player.'
    fr: '`self.pioche.pioche()` tire une carte. Appelle-la quatre fois par joueur.'
  - ro: 'Un jucător la întâmplare: `self.players[hasard(1, 2)]`.'
    en: 'A player at random: `self.players[hasard(1, 2)]`.'
    fr: 'Un joueur au hasard : `self.players[hasard(1, 2)]`.'

checks:
  - kind: script
    title:
      ro: Patru cărți și două monede de fiecare
      en: Four cards and two gold each
      fr: Quatre cartes et deux pièces chacun
    file: deal.js
    include: [base/situations.js, mise-en-place/set-up.js]
    messages:
      hand:
        ro: 'Cărți în mâna lui {player}: {actual} în loc de 4.'
        en: 'Cards in {player}’s hand: {actual} instead of 4.'
        fr: 'Cartes dans la main de {player} : {actual} au lieu de 4.'
      gold:
        ro: 'Aurul lui {player}: {actual} în loc de 2.'
        en: '{player} has {actual} gold instead of 2.'
        fr: Le trésor de {player} vaut {actual} au lieu de 2.
      cards:
        ro: 'Fiecare dintre cele 57 de cărți trebuie să fie într-un singur loc: în pachet sau într-o mână.'
        en: 'Each of the 57 cards must be in exactly one place: the deck or a hand.'
        fr: 'Chacune des 57 cartes doit être à un seul endroit : dans la pioche ou dans une main.'
      question: '{problem}'
  - kind: script
    title:
      ro: Cărțile și coroana sunt la întâmplare
      en: The cards and the crown are left to chance
      fr: Les cartes et la couronne sont tirées au sort
    file: chance.js
    include: [base/situations.js, mise-en-place/set-up.js]
    messages:
      nobody:
        ro: '`self.couronné` trebuie să fie unul dintre cele două obiecte `Player`.'
        en: '`self.couronné` must be one of the two `Player` objects.'
        fr: '`self.couronné` doit être l’un des deux objets `Player`.'
      sameHand:
        ro: În 20 de partide, A a primit mereu aceeași mână.
        en: In 20 games, A was always dealt the same hand.
        fr: En 20 parties, A a toujours reçu la même main.
      sameCrown:
        ro: În 20 de partide, coroana a ajuns mereu la {player}.
        en: In 20 games, the crown always went to {player}.
        fr: En 20 parties, la couronne est toujours allée à {player}.
      question: '{problem}'

mistakes:
  - file: mistakes/shuffles-late.pseudo.diff
    message:
      ro: Amestecă pachetul înainte să împarți cărțile.
      en: Shuffle the deck before you deal.
      fr: Mélange la pioche avant de distribuer.
  - file: mistakes/from-zero.pseudo.diff
    message:
      ro: '`à` include ambele capete: `0 à 4` face cinci pași.'
      en: '`à` includes both ends: `0 à 4` goes round five times.'
      fr: '`à` inclut les deux bornes : `0 à 4` fait cinq passages.'
  - file: mistakes/crown-to-a.pseudo.diff
    message:
      ro: Cine are coroana alege primul, deci A ar fi mereu avantajat. Folosește `hasard`.
      en: The crown holder picks first, so A would always have the edge. Use `hasard`.
      fr: 'Le joueur couronné choisit en premier : A serait toujours avantagé. Utilise `hasard`.'
