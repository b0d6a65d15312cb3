title:
  ro: Puterile
  en: The powers
  fr: Les pouvoirs
teaches: [agit, assassine, vole]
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

hints:
  - ro: Ia ca model ramura Roi. O ramură poate avea mai multe linii, indentate sub `case`.
    en: Take the Roi’s branch as a model. A branch may have several lines, indented under `case`.
    fr: >-
      Prends modèle sur la branche du Roi. Une branche peut avoir plusieurs lignes, indentées sous `case`.
  - ro: >-
      Fiecare personaj are un `rang`: 1 pentru Assassin, 2 pentru Voleur. Strânge țintele permise într-o
      secvență nouă.
    en: >-
      Each character has a `rang`: 1 for the Assassin, 2 for the Voleur. Collect the legal targets in a
      new sequence.
    fr: >-
      Chaque personnage a un `rang` : 1 pour l’Assassin, 2 pour le Voleur. Rassemble les cibles permises
      dans une nouvelle séquence.
  - ro: 'După `cible = self.propose("…", cibles)`, scrie `if cible != Aucun: cible.assassiné = True`.'
    en: 'After `cible = self.propose("…", cibles)`, write `if cible != Aucun: cible.assassiné = True`.'
    fr: 'Après `cible = self.propose("…", cibles)`, écris `if cible != Aucun: cible.assassiné = True`.'

checks:
  - kind: script
    title:
      ro: Venituri, monede și cărți
      en: Income, gold and cards
      fr: Revenus, pièces et cartes
    file: gains.js
    include: [base/situations.js]
    messages:
      gold:
        ro: >-
          Cetatea are 1 cartier Noblesse, 2 Religion, 3 Soldatesque și 4 Commerce. Aur adus de {role}:
          {actual} în loc de {expected}.
        en: >-
          The city has 1 Noblesse district, 2 Religion, 3 Soldatesque and 4 Commerce. The {role} brings
          {actual} gold instead of {expected}.
        fr: >-
          La cité a 1 quartier Noblesse, 2 Religion, 3 Soldatesque et 4 Commerce. Or rapporté par {role} :
          {actual} au lieu de {expected}.
      cards:
        ro: 'Cărți în mână după puterea personajului {role}: {actual} în loc de {expected}.'
        en: 'Cards in hand after the {role}’s power: {actual} instead of {expected}.'
        fr: 'Cartes en main après le pouvoir du personnage {role} : {actual} au lieu de {expected}.'
      question: '{problem}'
  - kind: script
    title:
      ro: Assassin și Voleur își numesc țintele
      en: The Assassin and the Voleur name their targets
      fr: L’Assassin et le Voleur désignent leurs cibles
    file: targets.js
    include: [base/situations.js]
    messages:
      offered:
        ro: 'Țintele propuse pentru {role}: {actual}. Cele permise: {expected}.'
        en: 'The targets offered to the {role}: {actual}. The legal ones: {expected}.'
        fr: 'Les cibles proposées pour {role} : {actual}. Les cibles permises : {expected}.'
      pass:
        ro: Cine joacă {role} trebuie să poată renunța. Folosește `propose`.
        en: The {role} must be able to pass. Use `propose`.
        fr: Qui joue {role} doit pouvoir passer. Utilise `propose`.
      marked:
        ro: 'Jucătorul a numit: {expected}. Personaje cu `{mark}` adevărat: {actual}.'
        en: 'The player named: {expected}. Characters with `{mark}` true: {actual}.'
        fr: 'Le joueur a désigné : {expected}. Personnages dont `{mark}` est vrai : {actual}.'
      question: '{problem}'

mistakes:
  - file: mistakes/no-extra-coin.pseudo.diff
    message:
      ro: Pe lângă venit, Marchand primește mereu încă o monedă.
      en: On top of the income, the Marchand always gets one more gold.
      fr: En plus de ses revenus, le Marchand reçoit toujours une pièce.
  - file: mistakes/miss-forgotten.pseudo.diff
    message:
      ro: >-
        Reține și un asasinat ratat. Altfel, lista de ținte a hoțului este greșită și trădează ce
        personaje sunt în joc.
      en: >-
        Record a missed killing too. Otherwise the Voleur’s list of targets is wrong, and gives away which
        characters are in play.
      fr: >-
        Note aussi un assassinat manqué. Sinon, la liste des cibles du Voleur est fausse et trahit les
        personnages en jeu.
  - file: mistakes/robs-the-dead.pseudo.diff
    message:
      ro: 'Personajul asasinat nu poate fi jefuit: nu îl pune printre ținte.'
      en: 'The killed character cannot be robbed: leave it out of the targets.'
      fr: 'Le personnage assassiné ne peut pas être volé : ôte-le des cibles.'

words:
  autres:
    ro: Adaugă celelalte șase roluri.
    en: Add the six other roles.
    fr: Ajoute les six autres rôles.
