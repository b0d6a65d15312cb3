title:
  ro: Sfârșitul și scorul
  en: The end and the score
  fr: La fin et le score
teaches: [points, est_finie, joue]
goal: false

support:
  - base/cartes.pseudo
  - base/quartiers.pseudo
  - base/roles.pseudo
  - base/groupes.pseudo
  - base/player.pseudo
  - base/partie.pseudo
  - base/manche.pseudo
  - base/ressources.pseudo
  - base/constructibles.pseudo
  - base/tour-simple.pseudo

hints:
  - ro: >-
      Cinci cartiere nu înseamnă cinci categorii. Strânge categoriile într-o secvență, fiecare o singură
      dată.
    en: Five districts do not make five categories. Collect the categories in a sequence, each only once.
    fr: >-
      Cinq quartiers ne font pas cinq catégories. Rassemble les catégories dans une séquence, chacune une
      seule fois.
  - ro: În `est_finie`, întoarce `True` la prima cetate completă, iar `False` abia după buclă.
    en: In `est_finie`, return `True` at the first finished city, and `False` only after the loop.
    fr: >-
      Dans `est_finie`, renvoie `True` à la première cité complète, et `False` seulement après la boucle.
  - ro: Bucla partidei începe cu `while not self.est_finie():`.
    en: The game’s loop begins with `while not self.est_finie():`.
    fr: La boucle de la partie commence par `while not self.est_finie():`.

checks:
  - kind: script
    title:
      ro: Costurile și cele cinci categorii
      en: The costs and the five categories
      fr: Les coûts et les cinq catégories
    file: points.js
    include: [base/situations.js]
    messages:
      points:
        ro: 'Punctele cetății cu {city}: {actual} în loc de {expected}.'
        en: The city with {city} scores {actual} instead of {expected}.
        fr: La cité avec {city} vaut {actual} au lieu de {expected}.
      question: '{problem}'
  - kind: script
    title:
      ro: O cetate completă încheie partida
      en: One finished city ends the game
      fr: Une cité complète termine la partie
    file: over.js
    include: [base/situations.js, base/checks/ways.js, fin-et-score/game.js]
    messages:
      setUp:
        ro: Jocul se pregătește o singură dată, înaintea primei runde, cu `met_en_place()`.
        en: The game must be set up once, before the first round, with `met_en_place()`.
        fr: La partie se met en place une seule fois, avant la première manche, avec `met_en_place()`.
      noRound:
        ro: Bucla ta se repetă la nesfârșit, fără ca cineva să joace. Apelează `joue_manche()` în buclă și ieși din ea când partida s-a terminat.
        en: Your loop repeats for ever, and nobody plays. Call `joue_manche()` inside the loop, and leave it when the game is over.
        fr: Ta boucle se répète sans fin, et personne ne joue. Appelle `joue_manche()` dans la boucle, et sors-en quand la partie est finie.
      tooLong:
        ro: A are {ofA} cartiere, iar B are {ofB}, dar începe încă o rundă.
        en: A has {ofA} districts and B has {ofB}, yet another round begins.
        fr: A a {ofA} quartiers et B en a {ofB}, et pourtant une autre manche commence.
      tooShort:
        ro: 'Partida se oprește când A are {ofA} cartiere, iar B are {ofB}: nicio cetate nu este completă. Runde jucate: {rounds}.'
        en: 'The game stops when A has {ofA} districts and B has {ofB}: no city is finished. Rounds played: {rounds}.'
        fr: 'La partie s’arrête quand A a {ofA} quartiers et B en a {ofB} : aucune cité n’est complète. Manches jouées : {rounds}.'
      cut:
        ro: 'Ultima rundă trebuie jucată până la capăt. Ture jucate în ea: {turns} din 4.'
        en: 'The last round must be played out. Turns played in it: {turns} of 4.'
        fr: 'La dernière manche doit aller à son terme. Tours joués : {turns} sur 4.'
      crown:
        ro: '{player} a avut personajul Roi, dar nu are coroana în runda următoare.'
        en: '{player} held the Roi, but does not have the crown in the next round.'
        fr: '{player} détenait le Roi, mais n’a pas la couronne à la manche suivante.'
      question: '{problem}'
  - kind: script
    title:
      ro: Rundele se succed până la sfârșit
      en: Rounds follow one another to the end
      fr: Les manches s’enchaînent jusqu’à la fin
    file: rounds.js
    include: [base/situations.js, base/checks/ways.js, fin-et-score/game.js]
    messages:
      setUp:
        ro: Jocul se pregătește o singură dată, înaintea primei runde, cu `met_en_place()`.
        en: The game must be set up once, before the first round, with `met_en_place()`.
        fr: La partie se met en place une seule fois, avant la première manche, avec `met_en_place()`.
      noRound:
        ro: Bucla ta se repetă la nesfârșit, fără ca cineva să joace. Apelează `joue_manche()` în buclă și ieși din ea când partida s-a terminat.
        en: Your loop repeats for ever, and nobody plays. Call `joue_manche()` inside the loop, and leave it when the game is over.
        fr: Ta boucle se répète sans fin, et personne ne joue. Appelle `joue_manche()` dans la boucle, et sors-en quand la partie est finie.
      tooLong:
        ro: A are {ofA} cartiere, iar B are {ofB}, dar începe încă o rundă.
        en: A has {ofA} districts and B has {ofB}, yet another round begins.
        fr: A a {ofA} quartiers et B en a {ofB}, et pourtant une autre manche commence.
      tooShort:
        ro: 'Partida se oprește când A are {ofA} cartiere, iar B are {ofB}: nicio cetate nu este completă. Runde jucate: {rounds}.'
        en: 'The game stops when A has {ofA} districts and B has {ofB}: no city is finished. Rounds played: {rounds}.'
        fr: 'La partie s’arrête quand A a {ofA} quartiers et B en a {ofB} : aucune cité n’est complète. Manches jouées : {rounds}.'
      cut:
        ro: 'Ultima rundă trebuie jucată până la capăt. Ture jucate în ea: {turns} din 4.'
        en: 'The last round must be played out. Turns played in it: {turns} of 4.'
        fr: 'La dernière manche doit aller à son terme. Tours joués : {turns} sur 4.'
      crown:
        ro: '{player} a avut personajul Roi, dar nu are coroana în runda următoare.'
        en: '{player} held the Roi, but does not have the crown in the next round.'
        fr: '{player} détenait le Roi, mais n’a pas la couronne à la manche suivante.'
      question: '{problem}'

mistakes:
  - file: mistakes/counts-cards.pseudo.diff
    message:
      ro: Numeri cartierele, nu categoriile diferite.
      en: You are counting districts, not different categories.
      fr: Tu comptes les quartiers, pas les catégories différentes.
  - file: mistakes/looks-at-a-only.pseudo.diff
    message:
      ro: Răspunzi după ce te-ai uitat doar la A. Verifică indentarea lui `return False`.
      en: You answer after looking at A alone. Look at the indentation of `return False`.
      fr: Tu réponds après n’avoir regardé que A. Vérifie l’indentation de `return False`.

words:
  points:
    ro: 'Puncte:'
    en: 'Points:'
    fr: 'Points :'
