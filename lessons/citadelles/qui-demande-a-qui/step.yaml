title:
  ro: 'Cine pe cine întreabă'
  en: 'Who asks whom'
  fr: 'Qui demande à qui'
teaches: [tire]
goal: false

support:
  - base/cartes.pseudo
  - base/quartiers.pseudo
  - qui-demande-a-qui/tas.pseudo

hints:
  - ro: 'Numără săgețile `pioche()` din diagramă și citește ce întoarce fiecare.'
    en: 'Count the `pioche()` arrows in the diagram, and read what each returns.'
    fr: 'Compte les flèches `pioche()` du diagramme, et lis ce que chacune renvoie.'
  - ro: '`paquet.pioche().coût` scoate o carte și îi reține doar costul. Cartea se pierde.'
    en: '`paquet.pioche().coût` takes a card out, and remembers only its cost. The card is lost.'
    fr: '`paquet.pioche().coût` sort une carte et n’en retient que le coût. La carte est perdue.'
  - ro: 'Reține cărțile: `a = paquet.pioche()`. Compară `a.coût` cu `b.coût`, apoi dă una mâinii și cealaltă pachetului.'
    en: 'Remember the cards: `a = paquet.pioche()`. Compare `a.coût` with `b.coût`, then give one to the hand and the other to the deck.'
    fr: 'Retiens les cartes : `a = paquet.pioche()`. Compare `a.coût` et `b.coût`, puis donne l’une à la main et l’autre à la pioche.'

checks:
  - kind: script
    title:
      ro: 'Jucătorul cere pachetului două cărți'
      en: 'The player asks the deck for two cards'
      fr: 'Le joueur demande deux cartes à la pioche'
    file: asks.js
    include: [qui-demande-a-qui/draw.js]
    messages:
      draws:
        ro: 'Cu pachetul {given}, numărul apelurilor `pioche()` este {draws} în loc de 2.'
        en: 'With the deck {given}, the number of calls of `pioche()` is {draws} instead of 2.'
        fr: 'Avec la pioche {given}, le nombre d’appels de `pioche()` est {draws} au lieu de 2.'
  - kind: script
    title:
      ro: 'Cea mai ieftină în mână, cealaltă dedesubt'
      en: 'The cheaper in the hand, the other underneath'
      fr: 'La moins chère en main, l’autre dessous'
    file: places.js
    include: [qui-demande-a-qui/draw.js]
    messages:
      hand:
        ro: 'Dintre {first} și {second}, mâna trebuie să o primească doar pe cea mai ieftină. Ea conține: {actual}.'
        en: 'Of {first} and {second}, the hand must get the cheaper alone. It holds: {actual}.'
        fr: 'Entre {first} et {second}, la main doit recevoir seulement la moins chère. Elle contient : {actual}.'
      deck:
        ro: 'Pachetul era {given}. Acum conține {actual} în loc de {expected}.'
        en: 'The deck was {given}. It now holds {actual} instead of {expected}.'
        fr: 'La pioche était {given}. Elle contient maintenant {actual} au lieu de {expected}.'

mistakes:
  - file: mistakes/loses-a-card.pseudo.diff
    message:
      ro: 'Cartea nepăstrată dispare din joc. În diagramă lipsește o săgeată `défausse` către pachet.'
      en: 'The card that is not kept leaves the game. The diagram lacks a `défausse` arrow to the deck.'
      fr: 'La carte non gardée disparaît du jeu. Il manque au diagramme une flèche `défausse` vers la pioche.'
  - file: mistakes/dearer.pseudo.diff
    message:
      ro: 'Jucătorul păstrează cartea mai scumpă. Verifică sensul comparației.'
      en: 'The player keeps the dearer card. Look at which way the comparison goes.'
      fr: 'Le joueur garde la carte la plus chère. Regarde le sens de la comparaison.'
