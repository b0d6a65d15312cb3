title:
  ro: Asasinul
  en: The Assassin
  fr: L’Assassin
teaches: [assassine]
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
  - base/pouvoirs/agit.pseudo

hints:
  - ro: 'Fiecare personaj are un `rang`: 1 pentru Assassin. Strânge-le pe celelalte într-o secvență nouă.'
    en: 'Each character has a `rang`: 1 for the Assassin. Collect the others in a new sequence.'
    fr: 'Chaque personnage a un `rang` : 1 pour l’Assassin. Rassemble les autres dans une nouvelle séquence.'
  - ro: 'Parcurge `self.partie.personnages.tous`. Pentru fiecare `p`, scrie `if p.rang > 1: cibles.ajoute(p)`.'
    en: 'Go through `self.partie.personnages.tous`. For each `p`, write `if p.rang > 1: cibles.ajoute(p)`.'
    fr: 'Parcours `self.partie.personnages.tous`. Pour chaque `p`, écris `if p.rang > 1: cibles.ajoute(p)`.'
  - ro: 'După `cible = self.propose("…", cibles)`, scrie `if cible != Aucun: cible.assassiné = True`.'
    en: 'After `cible = self.propose("…", cibles)`, write `if cible != Aucun: cible.assassiné = True`.'
    fr: 'Après `cible = self.propose("…", cibles)`, écris `if cible != Aucun: cible.assassiné = True`.'

checks:
  - kind: script
    title:
      ro: Assassin își numește ținta
      en: The Assassin names a target
      fr: L’Assassin désigne sa cible
    file: targets.js
    include: [base/situations.js, base/checks/ways.js, base/checks/turns.js, base/checks/powers.js]
    messages:
      marked:
        ro: 'Jucătorul a numit: {expected}. Personaje cu `{mark}` adevărat: {actual}.'
        en: 'The player named: {expected}. Characters with `{mark}` true: {actual}.'
        fr: 'Le joueur a désigné : {expected}. Personnages dont `{mark}` est vrai : {actual}.'
      offered:
        ro: 'Personajele pe care {role} le poate lovi: {actual}. Regula permite: {expected}.'
        en: 'The characters that the {role} can strike: {actual}. The rule allows: {expected}.'
        fr: 'Les personnages que {role} peut frapper : {actual}. La règle permet : {expected}.'
      pass:
        ro: Cine joacă {role} trebuie să poată renunța, de exemplu prin `propose`.
        en: The {role} must be able to pass, for example through `propose`.
        fr: Qui joue {role} doit pouvoir passer, par exemple grâce à `propose`.
      question: '{problem}'

mistakes:
  - file: mistakes/miss-forgotten.pseudo.diff
    message:
      ro: Reține și un asasinat ratat. Altfel, lista de ținte a hoțului este greșită și trădează ce personaje sunt în joc.
      en: Record a missed killing too. Otherwise the Voleur’s list of targets is wrong, and gives away which characters are in play.
      fr: Note aussi un assassinat manqué. Sinon, la liste des cibles du Voleur est fausse et trahit les personnages en jeu.
  - file: mistakes/kills-himself.pseudo.diff
    message:
      ro: 'Assassin nu se poate numi pe sine: scoate-l dintre ținte.'
      en: 'The Assassin cannot name himself: leave him out of the targets.'
      fr: 'L’Assassin ne peut pas se désigner lui-même : ôte-le des cibles.'
