title:
  ro: 'Obiecte în mână'
  en: 'Objects in hand'
  fr: 'Des objets en main'
goal: false

support:
  - objets-en-main/table.pseudo

hints:
  - ro: 'Apelează de două ori `pioche()`. Fiecare carte trasă rămâne pe banc, cu un nume.'
    en: 'Call `pioche()` twice. Each card that is drawn stays on the bench, under a name.'
    fr: 'Appelle deux fois `pioche()`. Chaque carte tirée reste sur l’établi, sous un nom.'
  - ro: '`construit` întoarce `False` dacă nu ai cartea în mână sau nu ai destul aur.'
    en: '`construit` returns `False` if the card is not in the hand, or there is too little gold.'
    fr: '`construit` renvoie `False` si la carte n’est pas dans la main, ou s’il manque de l’or.'
  - ro: '`défausse` pentru Temple. Apoi, pe jucător: `garde` pentru Manoir, `prend_or` și `construit`.'
    en: '`défausse` for the Temple. Then, on the player: `garde` for the Manoir, `prend_or` and `construit`.'
    fr: '`défausse` pour le Temple. Puis, sur le joueur : `garde` pour le Manoir, `prend_or` et `construit`.'

checks:
  - kind: script
    title:
      ro: 'Programul face un pachet și un jucător'
      en: 'The program makes a deck and a player'
      fr: 'Le programme crée une pioche et un joueur'
    file: made.js
    include: [objets-en-main/objects.js]
    messages:
      missing:
        ro: 'Programul nu face niciun obiect `{name}`. Dacă ai unul pe banc, apasă „Cod de probă” și scrie pașii în program.'
        en: 'The program makes no `{name}` object. If you have one on the bench, press “Trial code” and write the steps into the program.'
        fr: 'Le programme ne crée aucun objet `{name}`. Si tu en as un sur l’établi, appuie sur « Code d’essai » et écris les étapes dans le programme.'
  - kind: script
    title:
      ro: 'Jucătorul a construit Manoir'
      en: 'The player has built the Manoir'
      fr: 'Le joueur a construit le Manoir'
    file: built.js
    include: [objets-en-main/objects.js]
    messages:
      city:
        ro: 'În cetate trebuie să fie doar Manoir. La sfârșitul programului, cetatea: {city}; mâna: {hand}; aurul: {gold}.'
        en: 'The city must hold the Manoir alone. At the end of the program, city: {city}; hand: {hand}; gold: {gold}.'
        fr: 'La cité doit contenir le Manoir seul. À la fin du programme, cité : {city} ; main : {hand} ; or : {gold}.'
      hand:
        ro: 'Mâna ar trebui să fie goală, dar mai conține: {hand}.'
        en: 'The hand should be empty, but it still holds: {hand}.'
        fr: 'La main devrait être vide, mais elle contient encore : {hand}.'
      unpaid:
        ro: 'Aurul jucătorului nu arată că a plătit Manoir. Folosește metodele lui, fără să-i schimbi atributele.'
        en: 'The player’s gold does not show that the Manoir was paid for. Use the player’s methods, and leave the attributes to them.'
        fr: 'L’or du joueur ne montre pas que le Manoir a été payé. Passe par ses méthodes, sans toucher à ses attributs.'
  - kind: script
    title:
      ro: 'Temple s-a întors sub pachet'
      en: 'The Temple is back under the deck'
      fr: 'Le Temple est retourné sous la pioche'
    file: deck.js
    include: [objets-en-main/objects.js]
    messages:
      deck:
        ro: 'Pachetul conține {actual} în loc de Port, Temple.'
        en: 'The deck holds {actual} instead of Port, Temple.'
        fr: 'La pioche contient {actual} au lieu de Port, Temple.'

mistakes:
  - file: mistakes/no-gold.pseudo.diff
    message:
      ro: 'Manoir costă 3, iar jucătorul are 2 monede, așa că `construit` întoarce `False`. Ia întâi aur.'
      en: 'The Manoir costs 3 and the player has 2 gold, so `construit` returns `False`. Take gold first.'
      fr: 'Le Manoir coûte 3 et le joueur a 2 pièces : `construit` renvoie `False`. Prends d’abord de l’or.'
  - file: mistakes/copy.pseudo.diff
    message:
      ro: 'Manoir este încă în pachet. Două cărți cu același nume sunt două obiecte: trage-o pe cea din pachet.'
      en: 'The Manoir is still in the deck. Two cards of the same name are two objects: draw the one in the deck.'
      fr: 'Le Manoir est encore dans la pioche. Deux cartes de même nom sont deux objets : tire celle de la pioche.'

words:
  debut:
    ro: 'Apasă „Obiecte”. Codul de probă vine mai jos.'
    en: 'Press “Objects”. The trial code goes below.'
    fr: 'Appuie sur « Objets ». Le code d’essai vient dessous.'
