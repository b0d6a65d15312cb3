title:
  ro: Jocul complet
  en: The complete game
  fr: La partie complète
teaches: [nouvelle_partie]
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
  - jeu/virtuel.pseudo
  - jeu/affichage.pseudo
  - jeu/images.pseudo
  - jeu/dessins.pseudo
  - jeu/tables.pseudo
words:
  mode:
    ro: 'Citadelles: cu cine joci?'
    en: 'Citadelles: who is your opponent?'
    fr: 'Citadelles : contre qui joues-tu ?'
  solo:
    ro: Cu jucătorul virtual
    en: The virtual player
    fr: Le joueur virtuel
  duo:
    ro: Cu cineva de lângă mine
    en: Someone at this screen
    fr: Quelqu’un devant cet écran
  a_demander:
    ro: Întreabă aici cu cine se joacă.
    en: Ask here who the opponent is.
    fr: Demande ici qui est l’adversaire.
hints:
  - ro: '`IHM.choisit(mesaj, variante)` întoarce varianta aleasă.'
    en: '`IHM.choisit(message, choices)` returns the choice that was made.'
    fr: '`IHM.choisit(message, choix)` renvoie le choix retenu.'
  - ro: Caută în `tables.pseudo` masa care ascunde cărțile când se schimbă jucătorul.
    en: Look in `tables.pseudo` for the table that hides the cards when the player changes.
    fr: Cherche dans `tables.pseudo` la table qui cache les cartes quand le joueur change.
  - ro: Pentru al doilea răspuns, întoarce `Partie(un, deux, TablePartagée())`.
    en: For the second answer, return `Partie(un, deux, TablePartagée())`.
    fr: Pour la seconde réponse, renvoie `Partie(un, deux, TablePartagée())`.
checks:
  - kind: play
    title:
      ro: Întreabă înainte să înceapă
      en: It asks before it starts
      fr: Il demande avant de commencer
    console: []
    message:
      ro: Jocul nu trebuie să înceapă înainte de răspunsul la întrebarea ta.
      en: The game must not start before your question is answered.
      fr: La partie ne doit pas commencer avant la réponse à ta question.
  - kind: play
    title:
      ro: 'Prima variantă: jucătorul virtual'
      en: 'First choice: the virtual player'
      fr: 'Premier choix : le joueur virtuel'
    seed: 2
    answers: [1]
    console:
      - '*Bruno Faidutti*'
      - '*'
      - '*'
      - '*1*'
      - ro: '*Automatul *'
        en: '*The Automaton *'
        fr: '*L’Automate *'
    message:
      ro: Prima variantă pornește partida dintre `un` și `automate`.
      en: The first choice starts the game of `un` against `automate`.
      fr: Le premier choix lance la partie de `un` contre `automate`.
  - kind: play
    title:
      ro: 'A doua: doi oameni care își dau ecranul'
      en: 'Second choice: two people who hand the screen over'
      fr: 'Second choix : deux personnes qui se passent l’écran'
    seed: 2
    answers: [2, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    console:
      - '*Bruno Faidutti*'
      - '*'
      - '*'
      - '*1*'
      - ro: '*Jucătorul 2 *'
        en: '*Player 2 *'
        fr: '*Joueur 2 *'
    message:
      ro: A doua variantă îi așază pe `un` și `deux` la masa care cere să dai ecranul mai departe.
      en: The second choice seats `un` and `deux` at the table that asks for the screen to be handed over.
      fr: Le second choix installe `un` et `deux` à la table qui demande de passer l’écran.
mistakes:
  - file: mistakes/cartes-sur-table.pseudo.diff
    message:
      ro: 'Cu `Table`, fiecare vede mâna celuilalt: nimic nu cere să dai ecranul mai departe.'
      en: 'With `Table`, each sees the other’s hand: nothing asks for the screen to be handed over.'
      fr: 'Avec `Table`, chacun voit la main de l’autre : rien ne demande de passer l’écran.'
