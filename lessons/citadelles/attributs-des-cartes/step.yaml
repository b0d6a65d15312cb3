kind: classes
title:
  ro: Atributele cărților
  en: What a card knows
  fr: Les attributs des cartes
hints:
  - ro: Ia regulile pe rând. Ce ar trebui să fie tipărit pe carte ca s-o poți aplica pe fiecare?
    en: Take the rules one at a time. What would have to be printed on the card for you to apply each?
    fr: Prends les règles une à une. Que faudrait-il imprimer sur la carte pour appliquer chacune ?
  - ro: Un cartier are nevoie de trei valori. Care dintre ele are sens și pentru un personaj?
    en: A district needs three values. Which of them makes sense for a character too?
    fr: Un quartier a besoin de trois valeurs. Laquelle a aussi un sens pour un personnage ?
  - ro: '`nume: Text` poate sta în `Carte`. În `Quartier` rămân prețul de plătit și categoria.'
    en: '`name: Text` can go in `Carte`. That leaves `Quartier` with what you pay and its category.'
    fr: '`nom: Texte` peut aller dans `Carte`. Il reste à `Quartier` ce que l’on paie et sa catégorie.'
checks:
  - kind: roles
    title:
      ro: Regulile găsesc pe cărți tot ce le trebuie
      en: The rules find what they need on the cards
      fr: La règle trouve sur les cartes ce qu’il lui faut
    require:
      - role: district
        attribute:
          names: [coût, cost, prix, price, preț, valeur, value, valoare]
        question:
          ro: De unde știe un jucător dacă își permite un `{district}`?
          en: How does a player know whether they can afford a `{district}`?
          fr: Comment un joueur sait-il s’il peut s’offrir un `{district}` ?
      - role: district
        attribute:
          names: [coût, cost, prix, price, preț, valeur, value, valoare]
          type: number
        question:
          ro: Costul va fi comparat cu aurul unui jucător, apoi scăzut din el. Ce tip permite asta?
          en: The cost will be compared with a player’s gold, then taken from it. What type allows that?
          fr: Le coût sera comparé à l’or d’un joueur, puis soustrait. Quel type le permet ?
      - role: district
        attribute:
          names: [nom, name, nume, titre, title, titlu, denumire]
        question:
          ro: După ce recunoști că două obiecte `{district}` sunt amândouă Temple?
          en: How do you tell that two `{district}` objects are both Temples?
          fr: À quoi reconnais-tu que deux objets `{district}` sont tous deux des Temples ?
      - role: district
        attribute:
          names: [catégorie, category, categorie, couleur, colour, color, culoare, type, tip, famille, family, familie, kind, genre, fel]
        question:
          ro: De unde știe Regele ce cartiere îi aduc aur?
          en: How does the King know which districts earn him gold?
          fr: Comment le Roi sait-il quels quartiers lui rapportent de l’or ?
      - role: character
        attribute:
          names: [nom, name, nume, titre, title, titlu, denumire, rôle, rang, rank, numéro, number, număr, ordre, order, ordine]
        question:
          ro: Ce deosebește un obiect `{character}` de celelalte șapte?
          en: What tells one `{character}` object from the other seven?
          fr: Qu’est-ce qui distingue un objet `{character}` des sept autres ?
      - role: character
        noneOf:
          - attribute:
              names: [coût, cost, prix, price, preț]
        question:
          ro: În tabelul tău, `{character}` are un cost. Îl plătește cineva vreodată?
          en: In your table, `{character}` has a cost. Does anyone ever pay it?
          fr: Dans ton tableau, `{character}` a un coût. Quelqu’un le paie-t-il un jour ?
  - kind: table
    title:
      ro: Fiecare atribut are un tip și e scris o singură dată
      en: Each attribute has a type, and is written once
      fr: Chaque attribut a un type et n’est écrit qu’une fois
    faults: [unnamed, duplicate, cycle, unknownType, repeated]
    filled: [types]
mistakes:
  - file: mistakes/cost-for-all.yaml.diff
    message:
      ro: Ține minte că tot ce scrii într-un părinte ajunge la toți copiii lui.
      en: Remember that whatever you write in a parent reaches all its children.
      fr: Souviens-toi que tout ce que tu écris dans un parent vaut pour toutes ses filles.
  - file: mistakes/name-twice.yaml
    message:
      ro: Ce e scris de două ori va trebui și corectat de două ori.
      en: What is written twice will have to be corrected twice.
      fr: Ce qui est écrit deux fois devra être corrigé deux fois.
