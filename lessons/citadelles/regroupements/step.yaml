kind: classes
title:
  ro: Grupurile de cărți
  en: Groups of cards
  fr: Les regroupements de cartes
template: templates/card-groupings.yaml
hints:
  - ro: Un cartier trece prin trei locuri. Unde e înainte să fie tras, după ce e tras și după ce e plătit?
    en: A district passes through three places. Where is it before it is drawn, once drawn, and once paid for?
    fr: Un quartier passe par trois endroits. Où est-il avant d’être tiré, une fois tiré, une fois payé ?
  - ro: Și personajele formează un teanc, din care aleg amândoi jucătorii. Un grup e propriu dacă fiecare jucător îl are pe al său.
    en: The characters form a pile too, from which both players choose. A group is owned if each player has their own.
    fr: Les personnages aussi forment un tas, où les deux joueurs choisissent. Un regroupement est propre si chaque joueur a le sien.
  - ro: 'Iată un rând: `Pachet`, cu atributul `cărți: [Quartier]`, comună. Celelalte trei se scriu la fel.'
    en: 'Here is one row: `Deck`, with the attribute `cards: [Quartier]`, shared. The other three follow the same pattern.'
    fr: 'Voici une ligne : `Pioche`, avec l’attribut `cartes: [Quartier]`, partagée. Les trois autres suivent le même modèle.'
checks:
  - kind: table
    title:
      ro: Tabelul e coerent
      en: The table holds together
      fr: Le tableau est cohérent
  - kind: roles
    title:
      ro: Fiecare carte are unde să stea
      en: Every card has somewhere to be
      fr: Chaque carte a un endroit où être
    require:
      - role: deck
      - role: hand
      - role: city
      - role: characterDeck
      - role: deck
        noneOf:
          - role: deck
            descendsFrom: card
          - role: hand
            descendsFrom: card
          - role: city
            descendsFrom: card
          - role: characterDeck
            descendsFrom: card
        question:
          ro: Unul dintre grupuri moștenește de la o carte. Un grup este o carte, sau are cărți?
          en: One of your groups inherits from a card. Is a group a card, or does it have cards?
          fr: Un de tes regroupements hérite d’une carte. Un regroupement est-il une carte, ou a-t-il des cartes ?
      - role: deck
        holds:
          role: district
          many: true
        question:
          ro: 'Ce fel de cărți conține `{deck}`, și câte: una sau mai multe? Spune-o printr-un atribut sau o asociere.'
          en: 'What kind of card does `{deck}` hold, and how many: one or several? Say so with an attribute or an association.'
          fr: 'Quelle sorte de cartes contient `{deck}`, et combien : une ou plusieurs ? Dis-le par un attribut ou une association.'
      - role: hand
        holds:
          role: district
          many: true
        question:
          ro: 'Ce fel de cărți conține `{hand}`, și câte: una sau mai multe? Spune-o printr-un atribut sau o asociere.'
          en: 'What kind of card does `{hand}` hold, and how many: one or several? Say so with an attribute or an association.'
          fr: 'Quelle sorte de cartes contient `{hand}`, et combien : une ou plusieurs ? Dis-le par un attribut ou une association.'
      - role: city
        holds:
          role: district
          many: true
        question:
          ro: 'Ce fel de cărți conține `{city}`, și câte: una sau mai multe? Spune-o printr-un atribut sau o asociere.'
          en: 'What kind of card does `{city}` hold, and how many: one or several? Say so with an attribute or an association.'
          fr: 'Quelle sorte de cartes contient `{city}`, et combien : une ou plusieurs ? Dis-le par un attribut ou une association.'
      - role: characterDeck
        holds:
          role: character
          many: true
        question:
          ro: 'Ce fel de cărți conține `{characterDeck}`, și câte: una sau mai multe? Spune-o printr-un atribut sau o asociere.'
          en: 'What kind of card does `{characterDeck}` hold, and how many: one or several? Say so with an attribute or an association.'
          fr: 'Quelle sorte de cartes contient `{characterDeck}`, et combien : une ou plusieurs ? Dis-le par un attribut ou une association.'
  - kind: roles
    title:
      ro: Se știe al cui e fiecare grup
      en: It is clear whose each group is
      fr: On sait à qui est chaque regroupement
    require:
      - role: deck
        ownership: shared
        question:
          ro: 'Într-o partidă în doi, câte obiecte `{deck}` există? Ce spune asta: clasa e comună sau proprie?'
          en: In a game for two, how many `{deck}` objects are there? Does that make it shared or owned?
          fr: Dans une partie à deux, combien y a-t-il d’objets `{deck}` ? La classe est-elle donc partagée ou propre à un joueur ?
      - role: hand
        ownership: owned
        question:
          ro: 'Într-o partidă în doi, câte obiecte `{hand}` există? Ce spune asta: clasa e comună sau proprie?'
          en: In a game for two, how many `{hand}` objects are there? Does that make it shared or owned?
          fr: Dans une partie à deux, combien y a-t-il d’objets `{hand}` ? La classe est-elle donc partagée ou propre à un joueur ?
      - role: city
        ownership: owned
        question:
          ro: 'Într-o partidă în doi, câte obiecte `{city}` există? Ce spune asta: clasa e comună sau proprie?'
          en: In a game for two, how many `{city}` objects are there? Does that make it shared or owned?
          fr: Dans une partie à deux, combien y a-t-il d’objets `{city}` ? La classe est-elle donc partagée ou propre à un joueur ?
      - role: characterDeck
        ownership: shared
        question:
          ro: 'Într-o partidă în doi, câte obiecte `{characterDeck}` există? Ce spune asta: clasa e comună sau proprie?'
          en: In a game for two, how many `{characterDeck}` objects are there? Does that make it shared or owned?
          fr: Dans une partie à deux, combien y a-t-il d’objets `{characterDeck}` ? La classe est-elle donc partagée ou propre à un joueur ?
mistakes:
  - file: mistakes/deck-is-a-card.yaml.diff
    message:
      ro: Moștenirea spune „este un”. Pentru „conține” există atribute și asocieri.
      en: Inheritance says “is a”. For “holds” there are attributes and associations.
      fr: L’héritage dit « est un ». Pour « contient », il y a les attributs et les associations.
  - file: mistakes/any-card.yaml.diff
    message:
      ro: Tipul ar trebui să permită multe cărți, dar să nu-l lase pe Asasin să se strecoare printre ele.
      en: The type should allow many cards, yet not let the Assassin slip in among them.
      fr: Le type doit admettre beaucoup de cartes, sans laisser l’Assassin s’y glisser.
  - file: mistakes/shared-city.yaml.diff
    message:
      ro: Nu contează cine vede cărțile, ci cui îi aduc puncte.
      en: What counts is not who sees the cards, but who scores them.
      fr: Ce qui compte n’est pas qui voit les cartes, mais à qui elles rapportent des points.
