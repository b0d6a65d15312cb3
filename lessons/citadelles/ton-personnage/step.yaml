title:
  ro: Personajul tău
  en: A character of your own
  fr: Ton personnage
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
    ro: Trei runde de probă, jucate la întâmplare.
    en: Three trial rounds, played at random.
    fr: Trois manches d’essai, jouées au hasard.
  percepteur:
    ro: Perceptor
    en: Tax Collector
    fr: Percepteur
  percepteur_d:
    ro: Ia până la 2 galbeni de la adversar.
    en: Takes up to 2 gold from your rival.
    fr: Prend jusqu’à 2 or à l’adversaire.
  leve:
    ro: 'strânge birul:'
    en: 'levies a tax:'
    fr: 'lève l’impôt :'
  invente:
    ro: Rangul, numele, descrierea; apoi puterea.
    en: The rank, the name, the description; then the power.
    fr: Le rang, le nom, la description ; puis le pouvoir.
  mecene:
    ro: Mecena
    en: Patron
    fr: Mécène
  mecene_d:
    ro: Până la 2 construcții.
    en: Up to 2 builds.
    fr: Jusqu’à 2 chantiers.
hints:
  - ro: 'Citește `Marchand` și `Architecte` în `pouvoirs.pseudo`: fiecare putere are doar câteva linii.'
    en: 'Read `Marchand` and `Architecte` in `pouvoirs.pseudo`: each power takes only a few lines.'
    fr: 'Lis `Marchand` et `Architecte` dans `pouvoirs.pseudo` : chaque pouvoir tient en quelques lignes.'
  - ro: '`self.player` este cel care joacă personajul, iar `self.player.adversaire()` celălalt. Amândoi au `gagne(n)`, `paie(n)` și `pioche(n)`.'
    en: '`self.player` is whoever plays the character, and `self.player.adversaire()` the other. Both have `gagne(n)`, `paie(n)` and `pioche(n)`.'
    fr: '`self.player` joue le personnage, et `self.player.adversaire()` est l’autre. Tous deux ont `gagne(n)`, `paie(n)` et `pioche(n)`.'
  - ro: 'Un perceptor: în `agit_avant`, calculează `min(2, autre.trésor)`; adversarul plătește suma, iar tu o câștigi.'
    en: 'A tax collector: in `agit_avant`, work out `min(2, autre.trésor)`; your rival pays that sum, and you gain it.'
    fr: 'Un percepteur : dans `agit_avant`, calcule `min(2, autre.trésor)` ; l’adversaire paie cette somme, et tu la gagnes.'
checks:
  - kind: script
    title:
      ro: Are rang, nume și descriere
      en: It has a rank, a name and a description
      fr: Il a un rang, un nom et une description
    file: carte.js
    include:
      - jeu/situations.js
    messages:
      parent:
        ro: '`MonPersonnage` trebuie să moștenească din `Personnage`.'
        en: '`MonPersonnage` must inherit from `Personnage`.'
        fr: '`MonPersonnage` doit hériter de `Personnage`.'
      rang:
        ro: Rangul trebuie să fie un întreg de la 1 la 8, nu {rang}.
        en: The rank must be a whole number from 1 to 8, not {rang}.
        fr: Le rang doit être un entier de 1 à 8, et non {rang}.
      nom:
        ro: Dă-i un nume nou și o descriere.
        en: Give it a new name and a description.
        fr: Donne-lui un nom nouveau et une description.
  - kind: script
    title:
      ro: Puterea lui schimbă jocul și respectă regulile
      en: Its power changes the game, and keeps the rules
      fr: Son pouvoir change le jeu et respecte les règles
    file: pouvoir.js
    include:
      - jeu/situations.js
    messages:
      inutile:
        ro: În toate situațiile încercate, runda se termină ca și cu un personaj fără putere.
        en: In every situation tried, the round ends as it does with a character who has no power.
        fr: Dans toutes les situations essayées, la manche finit comme avec un personnage sans pouvoir.
      dette:
        ro: O pungă a ajuns sub zero.
        en: A purse went below zero.
        fr: Une bourse est passée sous zéro.
      cartes:
        ro: O carte a dispărut, a apărut sau se află în două locuri.
        en: A card has vanished, appeared, or is in two places.
        fr: Une carte a disparu, est apparue ou se trouve à deux endroits.
mistakes:
  - file: mistakes/a-decouvert.pseudo.diff
    message:
      ro: Cel care plătește poate avea punga goală. Limitează suma cu `min`.
      en: Whoever pays may have an empty purse. Cap the sum with `min`.
      fr: Celui qui paie peut avoir la bourse vide. Limite la somme avec `min`.
  - file: mistakes/carte-copiee.pseudo
    message:
      ro: 'O carte se mută în doi pași: `efface` dintr-o grămadă, `ajoute` în alta.'
      en: 'A card moves in two steps: `efface` from one pile, `ajoute` to another.'
      fr: 'Une carte se déplace en deux temps : `efface` d’un tas, `ajoute` à un autre.'
