title:
  ro: Calculatorul care nu pierde
  en: The computer that never loses
  fr: L’ordinateur qui ne perd jamais
startFrom: minimax
goal: pssddpaapwp

hints:
  - ro: >-
      În `AlegeMutarea` poți păstra căutarea unei victorii imediate. Înlocuiește restul cu o căutare care
      seamănă cu cea din `Scor`.
    en: >-
      In `AlegeMutarea` you can keep the search for an immediate win. Replace the rest with a search like
      the one in `Scor`.
    fr: >-
      Dans `AlegeMutarea`, tu peux garder la recherche d’une victoire immédiate. Remplace le reste par une
      recherche semblable à celle de `Scor`.
  - ro: >-
      Pornește cu `let mutare = [0, 0];` și `let maxim = -2;`. Orice scor este mai mare decât −2, deci va
      fi aleasă sigur o căsuță liberă.
    en: >-
      Start with `let mutare = [0, 0];` and `let maxim = -2;`. Every score is above −2, so a free cell is
      sure to be chosen.
    fr: >-
      Commence par `let mutare = [0, 0];` et `let maxim = -2;`. Tout score dépasse −2 : une case libre
      sera donc forcément choisie.
  - ro: >-
      La fiecare căsuță liberă: scrie 2, calculează `Scor(t, 1)`, scrie 0 la loc, apoi compară. După
      bucle, `return mutare;`.
    en: >-
      At each free cell: write 2, work out `Scor(t, 1)`, write 0 back, then compare. After the loops,
      `return mutare;`.
    fr: >-
      Pour chaque case libre : écris 2, calcule `Scor(t, 1)`, remets 0, puis compare. Après les boucles,
      `return mutare;`.

checks:
  - kind: script
    title:
      ro: X nu poate câștiga nicio partidă
      en: X cannot win any game
      fr: Les croix ne peuvent gagner aucune partie
    file: every-game.js
    cases: 9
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
      lost:
        ro: 'X câștigă cu aceste mutări, scrise ca [linie, coloană]: {moves}.'
        en: 'X wins with these moves, written as [row, column]: {moves}.'
        fr: 'Les croix gagnent avec ces coups, notés [ligne, colonne] : {moves}.'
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

mistakes:
  - file: mistakes/wrong-turn.js.diff
    message:
      ro: >-
        Calculatorul nu a prevăzut răspunsul lui X. După piesa de probă a lui 0 urmează X, deci mutarea se
        judecă după `Scor(t, 1)`.
      en: >-
        The computer did not foresee X’s reply. After 0’s trial piece it is X’s turn, so the move is
        judged by `Scor(t, 1)`.
      fr: >-
        L’ordinateur n’a pas prévu la réponse des croix. Après le rond d’essai, c’est à elles : le coup se
        juge donc avec `Scor(t, 1)`.
  - file: mistakes/wants-only-wins.js.diff
    message:
      ro: >-
        Funcția a întors o căsuță ocupată. Trebuie să aleagă una liberă și când nu poate câștiga.
        Pornește `maxim` de la −2, sub orice scor.
      en: >-
        The function returned a taken cell. It must choose a free one even when it cannot win. Start
        `maxim` at −2, below every score.
      fr: >-
        La fonction a renvoyé une case occupée. Elle doit en choisir une libre, même sans victoire
        possible. Fais partir `maxim` de −2, sous tous les scores.

words:
  deFacut:
    ro: Folosește Scor ca să alegi cea mai bună mutare.
    en: Use Scor to choose the best move.
    fr: Utilise Scor pour choisir le meilleur coup.
  celMaiBun:
    ro: Altfel, alege mutarea cu scorul cel mai mare.
    en: Otherwise, choose the move with the highest score.
    fr: Sinon, choisis le coup qui a le plus grand score.
