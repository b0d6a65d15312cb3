title:
  ro: Alegerea personajelor
  en: Drafting the characters
  fr: Le choix des personnages
teaches: [garde, écarte, choisit_personnages]
goal: false

support:
  - base/cartes.pseudo
  - base/quartiers.pseudo
  - base/roles.pseudo
  - base/groupes.pseudo
  - base/player.pseudo
  - base/partie.pseudo

hints:
  - ro: >-
      `prend_un("…")` întreabă, scoate personajul dintre cele disponibile și îl întoarce. Ce mai are de
      făcut `garde`?
    en: >-
      `prend_un("…")` asks, removes the character from those available and returns it. What is left for
      `garde` to do?
    fr: >-
      `prend_un("…")` pose la question, retire le personnage des disponibles et le renvoie. Que reste-t-il
      à faire à `garde` ?
  - ro: 'Dă întâi nume celor doi: `premier = self.couronné` și `second = self.autre(premier)`.'
    en: 'Name the two players first: `premier = self.couronné` and `second = self.autre(premier)`.'
    fr: 'Nomme d’abord les deux joueurs : `premier = self.couronné` et `second = self.autre(premier)`.'
  - ro: >-
      După eliminarea la întâmplare vin șase apeluri: patru `garde()` și două `écarte()`. Ultima carte
      rămâne pe masă.
    en: >-
      Six calls follow the random discard: four of `garde()` and two of `écarte()`. The last card stays on
      the table.
    fr: >-
      Après l’écart au hasard viennent six appels : quatre `garde()` et deux `écarte()`. La dernière carte
      reste sur la table.

checks:
  - kind: script
    title:
      ro: Fiecare alege când îi vine rândul
      en: Each player chooses in turn
      fr: Chacun choisit à son tour
    file: order.js
    include: [base/situations.js, base/checks/ways.js, choix-des-personnages/draft.js]
    messages:
      order:
        ro: '{first} are coroana. Cine alege și din câte cărți: {actual}. Regula cere: {expected}.'
        en: '{first} holds the crown. Who chooses, and from how many cards: {actual}. The rule asks for: {expected}.'
        fr: '{first} a la couronne. Qui choisit, et parmi combien de cartes : {actual}. La règle demande : {expected}.'
      question: '{problem}'
  - kind: script
    title:
      ro: Fiecare rămâne cu ce a ales
      en: Each player has what they chose
      fr: Chacun a ce qu’il a choisi
    file: kept.js
    include: [base/situations.js, base/checks/ways.js, choix-des-personnages/draft.js]
    messages:
      kept:
        ro: '{player} păstrează personajul ales dintre {one} și pe cel ales dintre {other}, adică {expected}. Dar are: {actual}.'
        en: '{player} keeps the character chosen among {one} and the one chosen among {other}, here {expected}, but holds: {actual}.'
        fr: '{player} garde le personnage choisi parmi {one} et celui choisi parmi {other}, ici {expected}, mais détient : {actual}.'
      twice:
        ro: Un personaj deja păstrat sau eliminat a fost propus din nou.
        en: A character already kept or discarded was offered again.
        fr: Un personnage déjà gardé ou écarté a été proposé de nouveau.
      notRandom:
        ro: Primul personaj eliminat este mereu același.
        en: The first character set aside is always the same.
        fr: Le premier personnage écarté est toujours le même.
      two:
        ro: La sfârșit, fiecare jucător trebuie să aibă două personaje, iar cele patru să fie diferite.
        en: In the end each player must hold two characters, and all four must differ.
        fr: À la fin, chaque joueur doit détenir deux personnages, et les quatre doivent être différents.
      question: '{problem}'

mistakes:
  - file: mistakes/all-at-random.pseudo.diff
    message:
      ro: >-
        Doar prima eliminare este la întâmplare. Celelalte două sunt decizii: o singură metodă nu poate
        servi la ambele.
      en: 'Only the first discard is random. The other two are decisions: one method cannot serve for both.'
      fr: >-
        Seul le premier écart se fait au hasard. Les deux autres sont des décisions : une même méthode ne
        peut pas servir aux deux.
  - file: mistakes/a-always-first.pseudo.diff
    message:
      ro: Începe cel care are coroana, și nu este mereu A.
      en: Whoever holds the crown begins, and that is not always A.
      fr: C’est le joueur couronné qui commence, et ce n’est pas toujours A.

words:
  reste:
    ro: Rămase pe masă
    en: Left on the table
    fr: Encore sur la table
