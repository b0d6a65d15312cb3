title:
  ro: Construirea
  en: Building
  fr: Construire
teaches: [a_déjà, constructibles, construit]
goal: false

support:
  - base/cartes.pseudo
  - base/quartiers.pseudo
  - base/roles.pseudo
  - base/groupes.pseudo
  - base/player.pseudo
  - base/partie.pseudo

hints:
  - ro: În `a_déjà`, compară `carte.nom` cu `quartier.nom`. Întoarce `False` abia după buclă.
    en: In `a_déjà`, compare `carte.nom` with `quartier.nom`. Return `False` only after the loop.
    fr: Dans `a_déjà`, compare `carte.nom` à `quartier.nom`. Ne renvoie `False` qu’après la boucle.
  - ro: >-
      În `constructibles`, pornește de la `[]` și adaugă fiecare carte care îndeplinește ambele condiții.
      Ai `and` și `not`.
    en: >-
      In `constructibles`, start from `[]` and add each card that meets both conditions. You have `and`
      and `not`.
    fr: >-
      Dans `constructibles`, pars de `[]` et ajoute chaque carte qui remplit les deux conditions. Tu as
      `and` et `not`.
  - ro: >-
      O construcție schimbă aurul și cetatea. Apelează deci `self.constructibles()` în interiorul buclei
      `for i in 1 à maximum`.
    en: >-
      A build changes the gold and the city. So call `self.constructibles()` inside the loop `for i in 1 à
      maximum`.
    fr: >-
      Une construction change le trésor et la cité. Appelle donc `self.constructibles()` dans la boucle
      `for i in 1 à maximum`.

checks:
  - kind: script
    title:
      ro: Doar cartierele permise
      en: Only legal districts
      fr: Seulement les quartiers permis
    file: legal.js
    include: [base/situations.js]
    messages:
      has:
        ro: >-
          Într-o cetate cu Prison și Temple, `a_déjà` trebuie să fie adevărat pentru Temple și fals pentru
          Église.
        en: In a city with Prison and Temple, `a_déjà` must be true for Temple and false for Église.
        fr: Dans une cité avec Prison et Temple, `a_déjà` doit être vrai pour Temple et faux pour Église.
      legal:
        ro: >-
          Cu 3 monede, un Temple în cetate și Temple, Manoir, Port, Taverne în mână, se pot construi
          {expected}. Lista ta: {actual}.
        en: >-
          With 3 gold, a Temple in the city and Temple, Manoir, Port, Taverne in hand, the legal builds
          are {expected}. Your list: {actual}.
        fr: >-
          Avec 3 pièces, un Temple dans la cité et Temple, Manoir, Port, Taverne en main, on peut
          construire {expected}. Ta liste : {actual}.
      question: '{problem}'
  - kind: script
    title:
      ro: Plătești, construiești, te oprești la timp
      en: Pay, build, and stop in time
      fr: Payer, construire, s’arrêter à temps
    file: build.js
    include: [base/situations.js]
    messages:
      city:
        ro: >-
          Cu {gold} monede și {hand} în mână, `construit({most})` a construit {actual} în loc de
          {expected}.
        en: With {gold} gold and {hand} in hand, `construit({most})` built {actual} instead of {expected}.
        fr: >-
          Avec {gold} pièces et {hand} en main, `construit({most})` a construit {actual} au lieu de
          {expected}.
      gold:
        ro: 'Aurul jucătorului: {actual} în loc de {expected}.'
        en: The player has {actual} gold instead of {expected}.
        fr: Le trésor du joueur vaut {actual} au lieu de {expected}.
      hand:
        ro: Mâna conține {actual} în loc de {expected}.
        en: The hand holds {actual} instead of {expected}.
        fr: La main contient {actual} au lieu de {expected}.
      pass:
        ro: Jucătorul trebuie să poată renunța, iar după aceea nu mai este întrebat.
        en: The player must be able to pass, and is then not asked again.
        fr: Le joueur doit pouvoir passer, et on ne lui redemande alors plus rien.
      question: '{problem}'

mistakes:
  - file: mistakes/same-object.pseudo.diff
    message:
      ro: Templul din mână și cel din cetate sunt obiecte diferite. Compară-le numele.
      en: The temple in the hand and the one in the city are different objects. Compare their names.
      fr: Le temple de la main et celui de la cité sont deux objets différents. Compare leurs noms.
  - file: mistakes/needs-spare-gold.pseudo.diff
    message:
      ro: 'Jucătorul își poate cheltui și ultima monedă: folosește `<=`.'
      en: 'A player may spend their last coin: use `<=`.'
      fr: 'Un joueur peut dépenser sa dernière pièce : utilise `<=`.'
  - file: mistakes/stale-list.pseudo.diff
    message:
      ro: Lista a fost calculată înaintea primei construcții. Recalculeaz-o după fiecare.
      en: The list was worked out before the first build. Work it out again after each one.
      fr: La liste a été calculée avant la première construction. Recalcule-la après chacune.

words:
  permis:
    ro: Permise cu 4 monede
    en: Legal with 4 gold
    fr: Permis avec 4 pièces
