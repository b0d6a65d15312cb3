title:
  ro: Câștigă sau blochează
  en: Win or block
  fr: Gagner ou bloquer
startFrom: calculatorul-muta
goal: sdpspap

hints:
  - ro: Treci prin tablă de trei ori, câte o dată pentru fiecare regulă. A treia căutare o ai deja.
    en: Go through the board three times, once for each rule. You already have the third search.
    fr: Parcours le plateau trois fois, une fois par règle. Tu as déjà la troisième recherche.
  - ro: În prima căutare scrie `if (ArCastiga(t, l, c, 2)) return [l, c];`.
    en: In the first search, write `if (ArCastiga(t, l, c, 2)) return [l, c];`.
    fr: Dans la première recherche, écris `if (ArCastiga(t, l, c, 2)) return [l, c];`.
  - ro: A doua căutare este la fel, cu 1 în loc de 2. Începe abia după ce prima a văzut toate căsuțele.
    en: >-
      The second search is the same, with 1 in place of 2. It starts only after the first has seen every
      cell.
    fr: >-
      La deuxième recherche est la même, avec 1 à la place de 2. Elle ne commence que lorsque la première
      a vu toutes les cases.

checks:
  - kind: script
    title:
      ro: Funcția câștigă când poate, altfel blochează
      en: The function wins when it can, and otherwise blocks
      fr: La fonction gagne si elle peut, sinon elle bloque
    file: win-or-block.js
    messages:
      missing:
        ro: Programul nu are o funcție numită `AlegeMutarea`.
        en: The program has no function named `AlegeMutarea`.
        fr: Le programme n’a pas de fonction nommée `AlegeMutarea`.
      noCell:
        ro: Pentru tabla `{board}`, `AlegeMutarea` întoarce `{move}`, care nu este o căsuță.
        en: For the board `{board}`, `AlegeMutarea` returns `{move}`, which is not a cell.
        fr: Pour le plateau `{board}`, `AlegeMutarea` renvoie `{move}`, qui n’est pas une case.
      changed:
        ro: '`AlegeMutarea` a lăsat schimbată tabla `{board}`.'
        en: '`AlegeMutarea` left the board `{board}` changed.'
        fr: '`AlegeMutarea` a laissé le plateau `{board}` modifié.'
      taken:
        ro: Pentru tabla `{board}`, `AlegeMutarea` alege căsuța ocupată `{move}`.
        en: For the board `{board}`, `AlegeMutarea` chooses the taken cell `{move}`.
        fr: Pour le plateau `{board}`, `AlegeMutarea` choisit la case occupée `{move}`.
      win:
        ro: Pe tabla `{board}`, 0 putea câștiga, dar a ales `{move}`.
        en: On the board `{board}`, 0 could have won, but chose `{move}`.
        fr: Sur le plateau `{board}`, l’ordinateur pouvait gagner, mais il a choisi `{move}`.
      block:
        ro: Pe tabla `{board}`, X trebuia blocat, dar 0 a ales `{move}`.
        en: On the board `{board}`, X had to be blocked, but 0 chose `{move}`.
        fr: Sur le plateau `{board}`, il fallait bloquer les croix, mais l’ordinateur a choisi `{move}`.
  - kind: script
    title:
      ro: Jocul face mutările alese de funcție
      en: The game makes the moves that the function chooses
      fr: Le jeu joue les coups choisis par la fonction
    file: in-the-game.js
    cases: 3
    messages:
      screen:
        ro: Ecranul nu arată poziția la care a ajuns partida.
        en: The screen does not show the position that the game has reached.
        fr: L’écran ne montre pas la position atteinte dans la partie.
      unused:
        ro: După mutarea lui X, ecranul trebuie să arate și un 0 în căsuța aleasă de `AlegeMutarea`.
        en: After X’s move, the screen must also show a 0 in the cell that `AlegeMutarea` chooses.
        fr: Après le coup des croix, l’écran doit aussi montrer un rond dans la case choisie par `AlegeMutarea`.
  - kind: same
    title:
      ro: Cursorul se mișcă la fel ca înainte
      en: The cursor moves as before
      fr: Le curseur se déplace comme avant
    keys:
      - awdddsssawaw

mistakes:
  - file: mistakes/blocks-first.js.diff
    message:
      ro: >-
        Calculatorul a ratat o victorie. Caută o victorie pe toată tabla înainte de orice altă alegere:
        după ce câștigi, nu mai ai ce bloca.
      en: >-
        The computer missed a win. Search the whole board for a win before any other choice: once you have
        won, there is nothing to block.
      fr: >-
        L’ordinateur a manqué une victoire. Cherche une victoire sur tout le plateau avant tout autre
        choix : une fois la partie gagnée, il n’y a plus rien à bloquer.
  - file: mistakes/trial-left-behind.js.diff
    message:
      ro: >-
        O piesă de probă a rămas pe tablă. După fiecare încercare, pune 0 înapoi în căsuță, înainte de
        orice `return`.
      en: >-
        A trial piece was left on the board. After each try, put 0 back in the cell, before any `return`.
      fr: >-
        Un pion d’essai est resté sur le plateau. Après chaque essai, remets 0 dans la case, avant tout
        `return`.
