title:
  ro: Hoțul
  en: The thief
  fr: Le Voleur
teaches: [vole]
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
  - base/pouvoirs/assassin.pseudo

hints:
  - ro: Pornește de la `assassine`, din `assassin.pseudo`. Se schimbă doar țintele și semnul.
    en: Start from `assassine`, in `assassin.pseudo`. Only the targets and the mark differ.
    fr: Pars de `assassine`, dans `assassin.pseudo`. Seules les cibles et la marque changent.
  - ro: O țintă permisă are `rang` mai mare decât 2 și nu este `assassiné`.
    en: A legal target has a `rang` above 2, and is not `assassiné`.
    fr: Une cible permise a un `rang` supérieur à 2 et n’est pas `assassiné`.
  - ro: 'Condiția este `p.rang > 2 and not p.assassiné`. La sfârșit, scrie `if cible != Aucun: cible.volé = True`.'
    en: 'The condition is `p.rang > 2 and not p.assassiné`. At the end, write `if cible != Aucun: cible.volé = True`.'
    fr: 'La condition est `p.rang > 2 and not p.assassiné`. À la fin, écris `if cible != Aucun: cible.volé = True`.'

checks:
  - kind: script
    title:
      ro: Voleur își numește ținta
      en: The Voleur names a target
      fr: Le Voleur désigne sa cible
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
  - kind: script
    title:
      ro: Celelalte puteri merg în continuare
      en: The other powers still work
      fr: Les autres pouvoirs marchent toujours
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
  - file: mistakes/robs-the-dead.pseudo.diff
    message:
      ro: 'Personajul asasinat nu poate fi jefuit: nu îl pune printre ținte.'
      en: 'The killed character cannot be robbed: leave it out of the targets.'
      fr: 'Le personnage assassiné ne peut pas être volé : ôte-le des cibles.'
