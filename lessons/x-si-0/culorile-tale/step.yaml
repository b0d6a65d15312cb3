title:
  ro: 'Provocare: culorile tale'
  en: 'Challenge: your own colours'
  fr: 'Défi : tes propres couleurs'
startFrom: joc-complet
goal: psdpwdpap

hints:
  - ro: Caută în program toate numele de culori. Ce desenează fiecare?
    en: Find every colour name in the program. What does each one draw?
    fr: Repère tous les noms de couleur dans le programme. Que dessine chacun ?
  - ro: >-
      Fă câte o constantă pentru grilă, căsuța liberă, X, 0, cursor și remiză. Așa vezi ușor dacă două
      sunt la fel.
    en: >-
      Make one constant each for the grid, a free cell, X, 0, the cursor and a draw. Then it is easy to
      see if two are the same.
    fr: >-
      Crée une constante pour la grille, la case libre, les croix, les ronds, le curseur et le match nul. Tu verras tout
      de suite si deux sont identiques.
  - ro: Dacă alegi o grilă neagră, remiza are nevoie de altă culoare, de exemplu `GRI`.
    en: If you choose a black grid, a draw needs another colour, such as `GRI`.
    fr: Si tu choisis une grille noire, le match nul doit avoir une autre couleur, par exemple `GRI`.

checks:
  - kind: script
    title:
      ro: Același joc, în culori noi și ușor de deosebit
      en: The same game, in new colours that can be told apart
      fr: Le même jeu, avec de nouvelles couleurs bien distinctes
    file: colours.js
    cases: 6
    messages:
      size:
        ro: Ecranul trebuie să rămână de 10 × 10.
        en: The screen must stay 10 × 10.
        fr: L’écran doit rester en 10 × 10.
      play:
        ro: Ecranul nu arată poziția corectă în culorile alese de tine.
        en: The screen does not show the right position in the colours you chose.
        fr: L’écran ne montre pas la bonne position avec les couleurs que tu as choisies.
      ending:
        ro: >-
          Ecranul final nu este cel așteptat. La victorie, grila are culoarea pieselor câștigătorului. La
          orice sfârșit, cursorul dispare și tastele se opresc.
        en: >-
          The last screen is not as expected. After a win, the grid has the colour of the winner’s pieces.
          After any ending, the cursor disappears and the keys stop.
        fr: >-
          L’écran final n’est pas celui attendu. Après une victoire, la grille a la couleur des pions du
          gagnant. Dans tous les cas, le curseur disparaît et les touches s’arrêtent.
      alike:
        ro: Grila, căsuța liberă, X, 0 și cursorul trebuie să aibă cinci culori diferite.
        en: The grid, a free cell, X, 0 and the cursor need five different colours.
        fr: La grille, la case libre, les croix, les ronds et le curseur doivent avoir cinq couleurs différentes.
      draw:
        ro: >-
          La remiză, grila are aceeași culoare ca în timpul jocului, ca un jucător sau ca o căsuță liberă.
        en: After a draw, the grid has the same colour as during play, as a player or as a free cell.
        fr: >-
          Après un match nul, la grille a la même couleur que pendant la partie, qu’un joueur ou qu’une
          case libre.
      unchanged:
        ro: Schimbă cel puțin două dintre culorile grilei, lui X, lui 0 și cursorului.
        en: Change at least two of the colours of the grid, X, 0 and the cursor.
        fr: Change au moins deux couleurs parmi celles de la grille, des croix, des ronds et du curseur.

mistakes:
  - file: mistakes/old-winner-colour.js.diff
    message:
      ro: >-
        Când câștigă X, grila trebuie să ia culoarea nouă a pieselor lui. Verifică și funcția care
        desenează grila.
      en: >-
        When X wins, the grid must take the new colour of its pieces. Look at the function that draws the
        grid too.
      fr: >-
        Quand les croix gagnent, la grille doit prendre leur nouvelle couleur. Regarde aussi la fonction
        qui dessine la grille.
  - file: mistakes/hidden-cursor.js.diff
    message:
      ro: >-
        Două lucruri de aceeași culoare nu se pot deosebi. De exemplu, un cursor roșu nu se vede pe o
        piesă roșie.
      en: >-
        Two things of the same colour cannot be told apart. For example, a red cursor does not show on a
        red piece.
      fr: >-
        Deux éléments de même couleur se confondent. Par exemple, un curseur rouge ne se voit pas sur un
        pion rouge.

words:
  deFacut:
    ro: Dă aici câte un nume culorilor tale.
    en: Give your colours names here.
    fr: Donne ici un nom à chacune de tes couleurs.
