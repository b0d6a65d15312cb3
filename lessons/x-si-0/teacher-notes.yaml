proiect:
  showMinutes: 10
  show:
    ro: Jucați la tablă cu un elev și ștergeți partida la jumătate. Ce trebuia notat ca s-o refacem? Așteptați și răspunsul „cine urmează”.
    en: Play a learner at the board, and wipe the game halfway. What should we have noted, to bring it back? Wait for “whose turn it is” too.
    fr: Jouez au tableau contre un élève et effacez la partie en cours. Que fallait-il noter pour la retrouver ? Attendez aussi « à qui le tour ».
  stumbles:
    ro: Dau pieselor aceeași culoare și uită tastele. Vor nouă variabile în loc de o matrice. În schiță rămân funcții pe care nu le apelează nimeni.
    en: They give both pieces one colour, and forget the keys. They want nine variables instead of a matrix. Their sketch has functions that nothing calls.
    fr: Ils donnent la même couleur aux pions et oublient les touches. Ils veulent neuf variables au lieu d’une matrice. Leur esquisse a des fonctions que rien n’appelle.
  quick:
    ro: Pictează și ecranul remizei, apoi caută ce lipsește din schița unui coleg.
    en: They paint the screen for a draw too, then look for gaps in a neighbour’s sketch.
    fr: Ils peignent aussi l’écran du match nul, puis cherchent ce qui manque à l’esquisse d’un voisin.
  closeMinutes: 5
  close:
    ro: De ce nu are grila nevoie de o variabilă? Nu se mișcă niciodată.
    en: Why does the grid need no variable? It never moves.
    fr: Pourquoi la grille se passe-t-elle de variable ? Elle ne bouge jamais.

tabla:
  showMinutes: 8
  show:
    ro: "Desenați grila și notați colțurile căsuțelor: x este 2, 5, 8, iar y este 9, 6, 3. Deduceți împreună cele două formule."
    en: "Draw the grid and label the cells’ corners: x is 2, 5, 8, and y is 9, 6, 3. Work out the two formulas together."
    fr: "Dessinez la grille et notez les coins des cases : x vaut 2, 5, 8 et y vaut 9, 6, 3. Déduisez ensemble les deux formules."
  stumbles:
    ro: "Barele de la 10 lipsesc din cauza lui `<`. Piesele apar inversate sau răsturnate: x vine din coloană, y din linie. Cursorul se desenează ultimul."
    en: "The bars at 10 are missing because of `<`. Pieces come out swapped or upside down: x comes from the column, y from the row. The cursor is drawn last."
    fr: "Les barres en 10 manquent à cause de `<`. Les pions sortent inversés ou à l’envers : x vient de la colonne, y de la ligne. Le curseur se dessine en dernier."
  quick:
    ro: Afișează o poziție câștigătoare schimbând doar matricea.
    en: They show a winning position by changing only the matrix.
    fr: Ils affichent une position gagnante en ne changeant que la matrice.
  closeMinutes: 4
  close:
    ro: Unde e colțul din stânga sus al lui `tabla[1][2]`? În (8, 6).
    en: Where is the top left corner of `tabla[1][2]`? At (8, 6).
    fr: Où est le coin en haut à gauche de `tabla[1][2]` ? En (8, 6).

mutari:
  showMinutes: 8
  show:
    ro: Un elev este „regulile” și schimbă doar numere pe tablă. Altul este „desenul” și doar le citește. Clasa strigă tastele.
    en: One learner is “the rules”, and only changes numbers on the board. Another is “the drawing”, and only reads them. The class calls out keys.
    fr: Un élève fait « les règles » et ne change que des nombres au tableau. Un autre fait « le dessin » et ne fait que les lire. La classe dicte les touches.
  stumbles:
    ro: "S trebuie să crească linia, invers decât y. Scheletul poate pune o piesă la orice tastă: apelul se mută în `if`. Un P pe o căsuță ocupată nu trebuie să schimbe jucătorul."
    en: "S must increase the row, unlike y. The skeleton may place a piece on every key: the call moves into the `if`. A P on a taken cell must not change the player."
    fr: "S doit augmenter la ligne, à l’inverse de y. Le squelette peut poser un pion à chaque touche : l’appel va dans le `if`. Un P sur une case prise ne doit pas changer le joueur."
  quick:
    ro: Arată cu `Mesaj` cine urmează.
    en: They show whose turn it is with `Mesaj`.
    fr: Ils affichent avec `Mesaj` à qui est le tour.
  closeMinutes: 5
  close:
    ro: De ce schimbă `3 - jucator` jucătorul?
    en: Why does `3 - jucator` change the player?
    fr: Pourquoi `3 - jucator` change-t-il de joueur ?

castig:
  showMinutes: 10
  show:
    ro: Scrieți indicii în cele nouă căsuțe. Ce rămâne la fel pe o linie, pe o coloană, pe o diagonală?
    en: Write the indexes in the nine cells. What stays the same along a row, a column, a diagonal?
    fr: Écrivez les indices dans les neuf cases. Qu’est-ce qui reste pareil sur une ligne, une colonne, une diagonale ?
  stumbles:
    ro: "Schimbă jucătorul înainte să noteze câștigătorul. Trei căsuțe libere sunt și ele egale. `EstePlina` întoarce rezultatul după prima căsuță: `return true` stă după bucle."
    en: "They change the player before noting the winner. Three free cells are equal too. `EstePlina` answers after the first cell: `return true` goes after the loops."
    fr: "Ils changent de joueur avant de noter le gagnant. Trois cases libres sont égales aussi. `EstePlina` répond dès la première case : `return true` vient après les boucles."
  quick:
    ro: Găsesc o partidă câștigată la a noua mutare și o încearcă pe jocurile colegilor.
    en: They find a game that is won on the ninth move, and try it on others’ programs.
    fr: Ils trouvent une partie gagnée au neuvième coup et l’essaient chez les autres.
  closeMinutes: 5
  close:
    ro: "Ce întrebăm întâi: victoria sau tabla plină? Victoria."
    en: "Which do we ask first: a win, or a full board? A win."
    fr: "Que teste-t-on d’abord : la victoire ou le plateau plein ? La victoire."

complet:
  showMinutes: 7
  show:
    ro: Verificați programul gata făcut de la pasul 15 și rejucați partida arătată. Ce regulă e încălcată și ce funcție răspunde de ea?
    en: Check step 15’s ready-made start, and replay the game that it shows. Which rule is broken, and which function is in charge of it?
    fr: Vérifiez le programme fourni à l’étape 15 et rejouez la partie montrée. Quelle règle est enfreinte, et quelle fonction en répond ?
  stumbles:
    ro: Ultima mutare nu mai e desenată. Cine a rămas în urmă poate porni de la programul gata făcut, cu trei greșeli. Pasul 15 e ținta tuturor.
    en: The last move is no longer drawn. Those who are behind can take the ready-made start, with its three faults. Step 15 is everyone’s goal.
    fr: Le dernier coup n’est plus dessiné. Les retardataires peuvent partir du programme fourni, avec ses trois erreurs. L’étape 15 est le but de tous.
  quick:
    ro: "Aleg dintre pașii 16–18. Tabla de 4 × 4 cere cel mai mult: nu orice 3 devine `N`."
    en: "They pick from steps 16–18. The 4 × 4 board asks the most: not every 3 becomes `N`."
    fr: "Ils choisissent parmi les étapes 16 à 18. Le plateau 4 × 4 est le plus exigeant : chaque 3 ne devient pas `N`."
  closeMinutes: 5
  close:
    ro: Cine a găsit o greșeală pe care jucând n-o văzuse?
    en: Who found a fault that playing had never shown?
    fr: Qui a trouvé une erreur que le jeu n’avait jamais révélée ?

adversar:
  showMinutes: 10
  show:
    ro: Jucați contra clasei alegând mereu prima căsuță liberă. După ce pierdeți, cereți reguli mai bune, în ordinea importanței.
    en: Play the class, always taking the first free cell. Once you have lost, ask for better rules, in order of importance.
    fr: Jouez contre la classe en prenant toujours la première case libre. Après votre défaite, demandez de meilleures règles, par ordre d’importance.
  stumbles:
    ro: Caută în `tabla`, nu în parametrul `t`. Calculatorul mută și după sfârșit. Piesa de probă rămâne pe tablă dacă `return` vine prea devreme.
    en: They search `tabla`, not the parameter `t`. The computer moves after the game is over. The trial piece stays on the board when `return` comes too early.
    fr: Ils cherchent dans `tabla`, et non dans le paramètre `t`. L’ordinateur joue après la fin. Le pion d’essai reste si `return` vient trop tôt.
  quick:
    ro: Caută mutările cu care îl bat de fiecare dată.
    en: They look for moves that beat it every time.
    fr: Ils cherchent des coups qui le battent à chaque fois.
  closeMinutes: 7
  close:
    ro: Arătați o dublă amenințare. De ce nu ajunge să blochezi?
    en: Show a double threat. Why is blocking not enough?
    fr: Montrez une double menace. Pourquoi bloquer ne suffit-il pas ?

recursivitate:
  showMinutes: 10
  show:
    ro: Întrebați un elev din spate în a câta bancă stă. El îl întreabă pe cel din față și adaugă 1; doar primul știe direct. Jucați apoi cu clasa jocul cu 7 bețe, din care se iau 1, 3 sau 4.
    en: Ask a learner at the back which desk they are at. They ask the one in front, and add 1; only the first knows directly. Then play the class at the game of 7 sticks, taking 1, 3 or 4.
    fr: Demandez à un élève du fond à quel rang il est. Il interroge celui de devant et ajoute 1 ; seul le premier sait directement. Jouez ensuite contre la classe avec 7 bâtonnets, dont on prend 1, 3 ou 4.
  stumbles:
    ro: La pasul 22 uită cazul simplu sau `return` în fața apelului. La pasul 24 uită că apelul vorbește despre adversar ori se opresc la prima mutare.
    en: In step 22 they forget the simple case, or the `return` before the call. In step 24 they forget that the call is about the opponent, or stop at the first move.
    fr: À l’étape 22, ils oublient le cas simple, ou le `return` devant l’appel. À l’étape 24, ils oublient que l’appel parle de l’adversaire, ou s’arrêtent au premier coup.
  quick:
    ro: Scriu pozițiile pierzătoare până la 20 de bețe și caută regula.
    en: They list the losing positions up to 20 sticks, and look for the pattern.
    fr: Ils listent les positions perdantes jusqu’à 20 bâtonnets et cherchent la règle.
  closeMinutes: 5
  close:
    ro: De ce pierde cine mută cu 2 bețe pe masă? Poate lua doar unul, iar adversarul îl ia pe ultimul.
    en: Why does the player to move lose with 2 sticks? They can take only one, and the opponent takes the last.
    fr: Pourquoi perd-on quand il reste 2 bâtonnets ? On ne peut en prendre qu’un, et l’adversaire prend le dernier.

minimax:
  showMinutes: 15
  show:
    ro: Desenați toate continuările unei poziții cu trei căsuțe libere. Notați finalurile cu 1, 0 și −1, apoi urcați, luând pe rând maximul și minimul.
    en: Draw every way on from a position with three free cells. Score the endings 1, 0 and −1, then work upwards, taking the maximum and the minimum in turn.
    fr: Dessinez toutes les suites d’une position à trois cases libres. Notez les fins 1, 0 et −1, puis remontez en prenant tour à tour le maximum et le minimum.
  stumbles:
    ro: "Iau maximul și pentru X sau nu retrag piesa de probă. `maxim` trebuie să pornească de la −2. E ora cea mai grea: pasul 27 poate rămâne temă."
    en: "They take the maximum for X too, or leave the trial piece. `maxim` must start at −2. This is the hardest lesson: step 27 can be homework."
    fr: "Ils prennent aussi le maximum pour les croix, ou laissent le pion d’essai. `maxim` doit partir de −2. C’est la séance la plus dure : l’étape 27 peut se finir à la maison."
  quick:
    ro: Numără apelurile lui `Scor` și opresc căutarea la prima victorie sigură.
    en: They count the calls of `Scor`, and stop the search at the first sure win.
    fr: Ils comptent les appels de `Scor` et arrêtent la recherche à la première victoire sûre.
  closeMinutes: 5
  close:
    ro: "Ce scor are tabla goală? 0: remiză."
    en: "What is the empty board’s score? 0: a draw."
    fr: "Quel est le score du plateau vide ? 0 : match nul."
