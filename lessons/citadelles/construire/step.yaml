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
    include: [base/situations.js, base/checks/ways.js, construire/building.js]
    messages:
      offered:
        ro: 'Aur: {gold}. În mână: {hand}. În cetate: {city}. Jucătorului i se propune {card}, pe care nu are voie să îl construiască.'
        en: 'Gold: {gold}. Hand: {hand}. City: {city}. The player is offered {card}, which may not be built.'
        fr: 'Or : {gold}. Main : {hand}. Cité : {city}. On propose au joueur {card}, qu’il n’a pas le droit de construire.'
      illegal:
        ro: 'Aur: {gold}. În mână: {hand}. În cetate: {city}. `construit({most})` îl lasă să construiască {built}, deși regula nu permite.'
        en: 'Gold: {gold}. Hand: {hand}. City: {city}. `construit({most})` lets the player build {built}, which the rules forbid.'
        fr: 'Or : {gold}. Main : {hand}. Cité : {city}. `construit({most})` laisse construire {built}, ce que la règle interdit.'
      other:
        ro: 'Aur: {gold}. În mână: {hand}. În cetate: {city}. Jucătorul alege {chosen}, dar se construiește {built}.'
        en: 'Gold: {gold}. Hand: {hand}. City: {city}. The player chooses {chosen}, but builds {built}.'
        fr: 'Or : {gold}. Main : {hand}. Cité : {city}. Le joueur choisit {chosen}, mais construit {built}.'
      gold:
        ro: 'Aur: {gold}. În mână: {hand}. În cetate: {city}. Se construiește: {built}. Aur rămas: {actual} în loc de {expected}.'
        en: 'Gold: {gold}. Hand: {hand}. City: {city}. Built: {built}. Gold left: {actual} instead of {expected}.'
        fr: 'Or : {gold}. Main : {hand}. Cité : {city}. Construit : {built}. Or restant : {actual} au lieu de {expected}.'
      hand:
        ro: 'Aur: {gold}. În mână: {hand}. În cetate: {city}. Se construiește: {built}. În mână rămâne {actual} în loc de {expected}.'
        en: 'Gold: {gold}. Hand: {hand}. City: {city}. Built: {built}. The hand is left with {actual} instead of {expected}.'
        fr: 'Or : {gold}. Main : {hand}. Cité : {city}. Construit : {built}. Il reste en main {actual} au lieu de {expected}.'
      missing:
        ro: 'Aur: {gold}. În mână: {hand}. În cetate: {city}. Orice ar răspunde jucătorul, `construit({most})` nu îl lasă să construiască exact atât: {built}.'
        en: 'Gold: {gold}. Hand: {hand}. City: {city}. No reply lets `construit({most})` build just this: {built}.'
        fr: 'Or : {gold}. Main : {hand}. Cité : {city}. Aucune réponse ne permet à `construit({most})` de construire exactement ceci : {built}.'
      pass:
        ro: 'Aur: {gold}. În mână: {hand}. În cetate: {city}. Jucătorul trebuie să poată să nu construiască nimic.'
        en: 'Gold: {gold}. Hand: {hand}. City: {city}. The player must be able to build nothing.'
        fr: 'Or : {gold}. Main : {hand}. Cité : {city}. Le joueur doit pouvoir ne rien construire.'
      question: '{problem}'
  - kind: script
    title:
      ro: Plătești, construiești, te oprești la timp
      en: Pay, build, and stop in time
      fr: Payer, construire, s’arrêter à temps
    file: build.js
    include: [base/situations.js, base/checks/ways.js, construire/building.js]
    messages:
      offered:
        ro: 'Aur: {gold}. În mână: {hand}. În cetate: {city}. Jucătorului i se propune {card}, pe care nu are voie să îl construiască.'
        en: 'Gold: {gold}. Hand: {hand}. City: {city}. The player is offered {card}, which may not be built.'
        fr: 'Or : {gold}. Main : {hand}. Cité : {city}. On propose au joueur {card}, qu’il n’a pas le droit de construire.'
      illegal:
        ro: 'Aur: {gold}. În mână: {hand}. În cetate: {city}. `construit({most})` îl lasă să construiască {built}, deși regula nu permite.'
        en: 'Gold: {gold}. Hand: {hand}. City: {city}. `construit({most})` lets the player build {built}, which the rules forbid.'
        fr: 'Or : {gold}. Main : {hand}. Cité : {city}. `construit({most})` laisse construire {built}, ce que la règle interdit.'
      other:
        ro: 'Aur: {gold}. În mână: {hand}. În cetate: {city}. Jucătorul alege {chosen}, dar se construiește {built}.'
        en: 'Gold: {gold}. Hand: {hand}. City: {city}. The player chooses {chosen}, but builds {built}.'
        fr: 'Or : {gold}. Main : {hand}. Cité : {city}. Le joueur choisit {chosen}, mais construit {built}.'
      gold:
        ro: 'Aur: {gold}. În mână: {hand}. În cetate: {city}. Se construiește: {built}. Aur rămas: {actual} în loc de {expected}.'
        en: 'Gold: {gold}. Hand: {hand}. City: {city}. Built: {built}. Gold left: {actual} instead of {expected}.'
        fr: 'Or : {gold}. Main : {hand}. Cité : {city}. Construit : {built}. Or restant : {actual} au lieu de {expected}.'
      hand:
        ro: 'Aur: {gold}. În mână: {hand}. În cetate: {city}. Se construiește: {built}. În mână rămâne {actual} în loc de {expected}.'
        en: 'Gold: {gold}. Hand: {hand}. City: {city}. Built: {built}. The hand is left with {actual} instead of {expected}.'
        fr: 'Or : {gold}. Main : {hand}. Cité : {city}. Construit : {built}. Il reste en main {actual} au lieu de {expected}.'
      missing:
        ro: 'Aur: {gold}. În mână: {hand}. În cetate: {city}. Orice ar răspunde jucătorul, `construit({most})` nu îl lasă să construiască exact atât: {built}.'
        en: 'Gold: {gold}. Hand: {hand}. City: {city}. No reply lets `construit({most})` build just this: {built}.'
        fr: 'Or : {gold}. Main : {hand}. Cité : {city}. Aucune réponse ne permet à `construit({most})` de construire exactement ceci : {built}.'
      pass:
        ro: 'Aur: {gold}. În mână: {hand}. În cetate: {city}. Jucătorul trebuie să poată să nu construiască nimic.'
        en: 'Gold: {gold}. Hand: {hand}. City: {city}. The player must be able to build nothing.'
        fr: 'Or : {gold}. Main : {hand}. Cité : {city}. Le joueur doit pouvoir ne rien construire.'
      insists:
        ro: Jucătorul a renunțat, dar este întrebat din nou.
        en: The player has declined, and is asked again.
        fr: Le joueur a refusé, et on lui repose la question.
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
