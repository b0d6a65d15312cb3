title:
  ro: Puterile care îmbogățesc
  en: The powers that bring riches
  fr: Les pouvoirs qui enrichissent
teaches: [agit]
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
  - base/pouvoirs/tour.pseudo

hints:
  - ro: Ia ca model ramura Roi. O ramură poate avea mai multe linii, indentate sub `case`.
    en: Take the Roi’s branch as a model. A branch may have several lines, indented under `case`.
    fr: Prends modèle sur la branche du Roi. Une branche peut avoir plusieurs lignes, indentées sous `case`.
  - ro: 'Ramura Marchand are două linii: venitul, apoi `self.trésor += 1`.'
    en: 'The Marchand’s branch has two lines: the income, then `self.trésor += 1`.'
    fr: 'La branche du Marchand a deux lignes : les revenus, puis `self.trésor += 1`.'
  - ro: 'Évêque încasează "Religion", Marchand "Commerce", iar Condottiere "Soldatesque". Scrie numele exact așa, cu accente și majuscule.'
    en: 'The Évêque collects "Religion", the Marchand "Commerce" and the Condottiere "Soldatesque". Spell the names just so, with their accents and capitals.'
    fr: 'L’Évêque encaisse "Religion", le Marchand "Commerce" et le Condottiere "Soldatesque". Écris les noms exactement ainsi, avec accents et majuscules.'

checks:
  - kind: script
    title:
      ro: Venituri, monede și cărți
      en: Income, gold and cards
      fr: Revenus, pièces et cartes
    file: gains.js
    include: [base/situations.js, base/checks/ways.js, base/checks/turns.js, base/checks/powers.js]
    messages:
      gold:
        ro: 'Cetatea are 1 cartier Noblesse, 2 Religion, 3 Soldatesque și 4 Commerce. Aur adus de {role}: {actual} în loc de {expected}.'
        en: The city has 1 Noblesse district, 2 Religion, 3 Soldatesque and 4 Commerce. The {role} brings {actual} gold instead of {expected}.
        fr: 'La cité a 1 quartier Noblesse, 2 Religion, 3 Soldatesque et 4 Commerce. Or rapporté par {role} : {actual} au lieu de {expected}.'
      cards:
        ro: 'Cărți în mână după puterea personajului {role}: {actual} în loc de {expected}.'
        en: 'Cards in hand after the {role}’s power: {actual} instead of {expected}.'
        fr: 'Cartes en main après le pouvoir du personnage {role} : {actual} au lieu de {expected}.'
      question: '{problem}'

mistakes:
  - file: mistakes/no-extra-coin.pseudo.diff
    message:
      ro: Pe lângă venit, Marchand primește mereu încă o monedă.
      en: On top of the income, the Marchand always gets one more gold.
      fr: En plus de ses revenus, le Marchand reçoit toujours une pièce.

words:
  autres:
    ro: Adaugă cele patru roluri din tabel.
    en: Add the four roles of the table.
    fr: Ajoute les quatre rôles du tableau.
