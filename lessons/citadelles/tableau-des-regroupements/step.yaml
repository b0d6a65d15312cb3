kind: classes
title:
  ro: Ce știu să facă grupurile
  en: What the groups can do
  fr: Le tableau des regroupements
hints:
  - ro: Substantivele ți-au dat clasele. Acum caută verbele.
    en: The nouns gave you the classes. Now look for the verbs.
    fr: Les noms t’ont donné les classes. Cherche maintenant les verbes.
  - ro: O carte care intră într-un grup e un parametru. O carte pe care grupul ți-o dă e un rezultat. Răspunsul la o întrebare e un `Boolean` sau un `Întreg`.
    en: A card that enters a group is a parameter. A card that the group hands you is a result. The answer to a question is a `Boolean` or an `Integer`.
    fr: Une carte qui entre dans un regroupement est un paramètre. Une carte qu’il te donne est un résultat. La réponse à une question est un `Booléen` ou un `Entier`.
  - ro: 'Pentru pachet: `amestecă()`, `trage() -> Quartier` și `pune_dedesubt(q: Quartier)`. Fă la fel pentru celelalte; cetatea trebuie să răspundă și la două întrebări.'
    en: 'For the deck: `shuffle()`, `draw() -> Quartier` and `put_under(q: Quartier)`. Do the same for the others; the city must also answer two questions.'
    fr: 'Pour la pioche : `mélange()`, `pioche() -> Quartier` et `défausse(q: Quartier)`. Fais de même pour les autres ; la cité doit aussi répondre à deux questions.'
checks:
  - kind: table
    title:
      ro: Tabelul e coerent
      en: The table holds together
      fr: Le tableau est cohérent
    filled: [types]
  - kind: roles
    title:
      ro: Din pachet se poate juca
      en: The deck can be played from
      fr: La pioche est prête à servir
    require:
      - role: deck
        holds:
          role: district
          ordered: true
        question:
          ro: '`{deck}` are un deasupra și un dedesubt. Ce tip își ține cartierele în ordine?'
          en: '`{deck}` has a top and a bottom. What type keeps its districts in order?'
          fr: '`{deck}` a un dessus et un dessous. Quel type garde ses quartiers dans l’ordre ?'
      - role: deck
        method:
          names: [mélange, mélanger, bat, battre, brasse, brasser, shuffle, mix, randomize, randomise, amestecă, amestecare]
          signatures: [{}]
        question:
          ro: Ce trebuie să facă `{deck}` la început, ca partidele să nu semene între ele?
          en: What must `{deck}` do at the start, so that no two games are alike?
          fr: Que doit faire `{deck}` au début, pour que les parties ne se ressemblent pas ?
      - role: deck
        method:
          returns: district
        question:
          ro: Cum ajunge cartea de deasupra din `{deck}` la cel care o cere?
          en: How does the top card of `{deck}` reach whoever asks for it?
          fr: Comment la carte du dessus de `{deck}` parvient-elle à qui la demande ?
      - role: deck
        method:
          takes: district
        question:
          ro: Ai tras două cărți și păstrezi una. Cum o primește `{deck}` pe cealaltă?
          en: You drew two cards and keep one. How is `{deck}` given the other?
          fr: Tu as tiré deux cartes et tu en gardes une. Comment `{deck}` reçoit-elle l’autre ?
  - kind: roles
    title:
      ro: Un cartier poate trece din mână în cetate
      en: A district can go from hand to city
      fr: Un quartier peut passer de la main à la cité
    require:
      - role: hand
        method:
          names: [ajoute, ajouter, add, adaugă, adăugare, insert, insère, put, pune, reçoit, recevoir, receive, primește, push, append, garde, garder, keep, păstrează, insérer, met, mettre, remet, remettre, récupère, récupérer]
          takes: district
          signatures: [{ takes: district }]
        question:
          ro: Prin ce metodă se adaugă o carte în `{hand}`, și de unde știe metoda care carte?
          en: Which method adds a card to `{hand}`, and how does it know which card?
          fr: Quelle méthode ajoute une carte à `{hand}`, et comment sait-elle laquelle ?
      - role: hand
        anyOf:
          - method:
              names: [efface, effacer, retire, retirer, enlève, enlever, supprime, supprimer, remove, delete, take, play, joue, jouer, scoate, șterge, elimină, joacă, pose, poser, défausse, défausser, discard, drop, construit, construire, build, détruit, détruire, destroy, distruge]
              signatures: [{ takes: district }, { takes: number }]
          - method:
              returns: district
        question:
          ro: Ce se întâmplă în `{hand}` cu un cartier care tocmai a fost construit?
          en: What happens in `{hand}` to a district that has just been built?
          fr: Que devient, dans `{hand}`, un quartier qui vient d’être bâti ?
      - role: city
        method:
          names: [ajoute, ajouter, add, adaugă, adăugare, insert, insère, put, pune, reçoit, recevoir, receive, primește, push, append, construit, construire, bâtit, bâtir, pose, poser, build, place, construiește]
          takes: district
          signatures: [{ takes: district }, { takes: district, returns: boolean }]
        question:
          ro: Prin ce metodă se adaugă un cartier în `{city}`, și de unde știe metoda care cartier?
          en: Which method adds a district to `{city}`, and how does it know which district?
          fr: Quelle méthode ajoute un quartier à `{city}`, et comment sait-elle lequel ?
      - role: city
        method:
          names: [contient, contenir, contains, has, includes, possède, conține, peut, can, poate, accepte, accepts, déjà, already, doublon, duplicate, présent, existe, exists]
          signatures: [{ takes: district, returns: boolean }, { takes: text, returns: boolean }]
        question:
          ro: Înainte să propui construirea unui Templu, ce trebuie să întrebi `{city}`?
          en: Before offering to build a Temple, what must you ask `{city}`?
          fr: Avant de proposer de bâtir un Temple, que faut-il demander à `{city}` ?
      - role: city
        anyOf:
          - method:
              returns: number
          - method:
              names: [complète, complete, terminée, finie, pleine, achevée, finished, full, done, plină, terminată, gata]
              signatures: [{ returns: boolean }]
          - method:
              names: [ajoute, add, adaugă]
              returns: boolean
        question:
          ro: Cum află partida că `{city}` a ajuns la opt cartiere?
          en: How does the game learn that `{city}` has reached eight districts?
          fr: Comment la partie apprend-elle que `{city}` a atteint huit quartiers ?
  - kind: roles
    title:
      ro: Personajele pot fi alese, rundă după rundă
      en: Characters can be chosen, round after round
      fr: Les personnages se choisissent, manche après manche
    require:
      - role: characterDeck
        anyOf:
          - method:
              returns: character
          - method:
              takes: character
        question:
          ro: Cum ia un jucător un personaj din `{characterDeck}`? Ce tip are ceea ce primește?
          en: How does a player take a character from `{characterDeck}`? What is the type of what they get?
          fr: Comment un joueur prend-il un personnage dans `{characterDeck}` ? Quel est le type de ce qu’il obtient ?
      - role: characterDeck
        method:
          names: [écarte, écarter, défausse, défausser, retire, retirer, côté, discard, aside, remove, drop, deoparte, elimină, aruncă, decartează, scoate, înlătură]
          signatures: [{}, { takes: character }, { returns: character }, { takes: number }]
        question:
          ro: Unele personaje nu ajung la nimeni. Cum ies ele din `{characterDeck}`?
          en: Some characters go to nobody. How do they leave `{characterDeck}`?
          fr: Certains personnages ne vont à personne. Comment quittent-ils `{characterDeck}` ?
      - role: characterDeck
        method:
          names: [réinitialise, réinitialiser, initialise, init, remet, remettre, rassemble, rassembler, ramasse, récupère, nouveau tour, reset, restore, refill, gather, collect, return, new round, resetează, reinițializează, adună, reface, rundă nouă, ajoute, ajouter, add, adaugă, adăugare, insert, insère, put, pune, reçoit, recevoir, receive, primește, push, append, recommence, recommencer, restart, nouvelle manche]
          signatures: [{}, { takes: character }]
        question:
          ro: La sfârșitul rundei, `{characterDeck}` nu mai are nimic de oferit. Cum începe runda următoare?
          en: At the end of a round `{characterDeck}` has nothing left to offer. How does the next round begin?
          fr: À la fin de la manche, `{characterDeck}` n’a plus rien à proposer. Comment commence la manche suivante ?
mistakes:
  - file: mistakes/deck-as-set.yaml
    message:
      ro: Fără ordine, cartea refuzată ar putea fi trasă din nou imediat.
      en: Without an order, the card you turned down could be drawn again at once.
      fr: Sans ordre, la carte refusée pourrait ressortir aussitôt.
  - file: mistakes/draw-gives-nothing.yaml
    message:
      ro: O metodă întoarce ceva doar dacă are un rezultat, scris după `->`.
      en: A method returns something only if it has a result, written after `->`.
      fr: Une méthode ne renvoie quelque chose que si elle a un résultat, écrit après `->`.
