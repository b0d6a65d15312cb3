kind: classes
title:
  ro: Clasele candidate
  en: Candidate classes
  fr: Les classes candidates
template: templates/candidate-classes.yaml
hints:
  - ro: Recitește regulile și notează fiecare substantiv. Care dintre ele revin?
    en: Read the rules again and note every noun. Which ones keep coming back?
    fr: Relis la règle et note chaque nom commun. Lesquels reviennent sans cesse ?
  - ro: Imaginează-ți masa de joc. Cine stă la ea? Ce teancuri și șiruri de cărți vezi?
    en: Picture the table. Who sits at it? What piles and rows of cards do you see?
    fr: Imagine la table. Qui y est assis ? Quels tas et quelles rangées de cartes vois-tu ?
  - ro: 'O clasă nu se vede pe masă: cea care leagă totul, de la împărțirea cărților până la scor. Aurul și coroana sunt bune pentru „poate”: s-ar putea să ajungă un număr și un boolean.'
    en: 'One class cannot be seen on the table: the one that ties everything together, from the deal to the score. Gold and the crown make good maybes: a number and a boolean might be enough.'
    fr: 'Une classe ne se voit pas sur la table : celle qui relie tout, de la donne au décompte. L’or et la couronne font de bons « peut-être » : un nombre et un booléen pourraient suffire.'
checks:
  - kind: table
    title:
      ro: Cel puțin șapte candidate, dintre care una nesigură
      en: At least seven candidates, one of them a maybe
      fr: Au moins sept candidates, dont une incertaine
    atLeast: 7
    maybe: 1
  - kind: roles
    title:
      ro: Nu lipsește nimic esențial
      en: Nothing essential is missing
      fr: Rien d’essentiel ne manque
    require:
      - role: district
        sure: true
        question:
          ro: Ai putea juca măcar o rundă fără `{district}`? Atunci cât de sigură e clasa?
          en: Could you play even one round without `{district}`? How sure is that class, then?
          fr: Pourrais-tu jouer une seule manche sans `{district}` ? Alors, à quel point cette classe est-elle sûre ?
      - role: character
        sure: true
        question:
          ro: Ai putea juca măcar o rundă fără `{character}`? Atunci cât de sigură e clasa?
          en: Could you play even one round without `{character}`? How sure is that class, then?
          fr: Pourrais-tu jouer une seule manche sans `{character}` ? Alors, à quel point cette classe est-elle sûre ?
      - role: player
        sure: true
        question:
          ro: Ai putea juca măcar o rundă fără `{player}`? Atunci cât de sigură e clasa?
          en: Could you play even one round without `{player}`? How sure is that class, then?
          fr: Pourrais-tu jouer une seule manche sans `{player}` ? Alors, à quel point cette classe est-elle sûre ?
      - role: game
      - role: district
        anyOf:
          - role: deck
          - role: hand
          - role: city
        question:
          ro: Cartierele nu stau niciodată răzlețe. În ce locuri se adună?
          en: Districts never lie about on their own. In what places do they gather?
          fr: Les quartiers ne traînent jamais seuls. À quels endroits se regroupent-ils ?
  - kind: table
    title:
      ro: Fiecare clasă sigură are o responsabilitate
      en: Each sure class has a responsibility
      fr: Chaque classe sûre a une responsabilité
    filled: [responsibility]
mistakes:
  - file: mistakes/only-what-is-seen.yaml.diff
    message:
      ro: Nu orice clasă e un lucru pe care îl poți atinge. La o masă adevărată, oamenii țin singuri șirul regulilor; într-un program trebuie s-o facă un obiect.
      en: Not every class is something you can touch. At a real table the people keep track of the rules; in a program some object has to.
      fr: Une classe n’est pas toujours une chose qu’on peut toucher. Autour d’une vraie table, les gens suivent la règle eux-mêmes ; dans un programme, un objet doit s’en charger.
  - file: mistakes/player-is-character.yaml.diff
    message:
      ro: Personajele trec de la unul la altul în fiecare rundă, dar aurul și cetatea rămân pe loc.
      en: Characters change hands every round, but the gold and the city stay where they are.
      fr: Les personnages changent de mains à chaque manche, mais l’or et la cité restent en place.
