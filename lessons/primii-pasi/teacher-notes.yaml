puncte:
  showMinutes: 12
  show:
    ro: Scrieți `Aprinde(2, 9);` și cereți clasei să arate locul înainte să rulați. Inversați numerele. Ștergeți o paranteză și citiți mesajul împreună. Arătați **Verifică** și indiciile.
    en: Type `Aprinde(2, 9);` and have the class point to the place before you run it. Swap the numbers. Delete a bracket and read the message together. Show **Check** and the hints.
    fr: Écrivez `Aprinde(2, 9);` et faites montrer l’endroit avant de lancer. Inversez les nombres. Effacez une parenthèse et lisez le message ensemble. Montrez **Vérifier** et les indices.
  stumbles:
    ro: "Numără rândurile de sus sau inversează x cu y: puneți-i să urmărească axele cu degetul. La pasul 2 cred că o culoare rămâne aleasă pentru linia următoare. La pasul 4 nu explicați încă `function` și `if`: ajunge să scrie între acoladele potrivite."
    en: "They count rows from the top, or swap x and y: have them trace the axes with a finger. In step 2 they expect a colour to carry on to the next line. In step 4, leave `function` and `if` unexplained: they need only write between the right braces."
    fr: "Ils comptent les rangées depuis le haut, ou inversent x et y : faites suivre les axes du doigt. À l’étape 2, ils croient qu’une couleur vaut pour la ligne suivante. À l’étape 4, n’expliquez pas encore `function` et `if` : il suffit d’écrire entre les bonnes accolades."
  quick:
    ro: "Își desenează inițiala, apoi o dictează unui coleg doar prin coordonate. Pașii de exersare sunt facultativi în toate capitolele: pentru cine termină, pentru cine se împotmolește sau ca temă."
    en: "They draw their initial, then dictate it to a neighbour in coordinates alone. In every chapter the practice steps are optional: for those who finish, those who are stuck, or homework."
    fr: "Ils dessinent leur initiale, puis la dictent à un voisin avec des coordonnées seulement. Dans chaque chapitre, l’entraînement est facultatif : pour qui a fini, pour qui bloque, ou en devoir."
  closeMinutes: 5
  close:
    ro: Unde este (1, 10)? Sus, în stânga.
    en: Where is (1, 10)? At the top left.
    fr: Où est (1, 10) ? En haut à gauche.

variabile:
  showMinutes: 10
  show:
    ro: Mutați trei puncte schimbând trei numere, apoi schimbând un singur `let`. Desenați o cutie cu eticheta `scor` și jucați `scor = scor + 1` cu buretele.
    en: Move three points by editing three numbers, then by editing one `let`. Draw a box labelled `scor`, and act out `scor = scor + 1` with the board rubber.
    fr: Déplacez trois points en changeant trois nombres, puis un seul `let`. Dessinez une boîte `scor` et jouez `scor = scor + 1` avec l’effaceur.
  stumbles:
    ro: "Cu numere fixe desenul pare corect, dar verificarea încearcă și alte valori: cereți-le să schimbe prima linie. Citesc `=` ca „egal”; spuneți „primește”."
    en: "With fixed numbers the picture looks right, but the check tries other values: ask them to change the first line. They read `=` as “equals”; say “gets”."
    fr: "Avec des nombres fixes le dessin semble juste, mais la vérification essaie d’autres valeurs : faites changer la première ligne. Ils lisent `=` « égale » ; dites « reçoit »."
  quick:
    ro: Adaugă florii o tulpină și o frunză care se mută odată cu ea. Pasul 7c introduce `Citeste`, de care au nevoie exercițiile cu numere de mai târziu.
    en: They give the flower a stem and a leaf that move with it. Step 7c brings in `Citeste`, which the later exercises with numbers need.
    fr: Ils ajoutent à la fleur une tige et une feuille qui la suivent. L’étape 7c présente `Citeste`, utile aux exercices sur les nombres qui suivent.
  closeMinutes: 5
  close:
    ro: Cât este `a` după `let a = 3; a = a * 2; a = a + 1;`? 7.
    en: What is `a` after `let a = 3; a = a * 2; a = a + 1;`? 7.
    fr: Que vaut `a` après `let a = 3; a = a * 2; a = a + 1;` ? 7.

conditii:
  showMinutes: 12
  show:
    ro: Se ridică cine are un frate **și** o pisică, apoi cine are un frate **sau** o pisică. Rulați exemplul de la pasul 8 cu 30, 20 și exact 25.
    en: Ask those with a brother **and** a cat to stand, then those with a brother **or** a cat. Run step 8’s example with 30, 20 and exactly 25.
    fr: Faites lever ceux qui ont un frère **et** un chat, puis un frère **ou** un chat. Lancez l’exemple de l’étape 8 avec 30, 20 et exactement 25.
  stumbles:
    ro: Scriu `>` în loc de `>=`, `=` în loc de `===` sau `4 <= x <= 7`. Cereți o comparație întreagă de fiecare parte și o probă chiar la limită.
    en: They write `>` for `>=`, `=` for `===`, or `4 <= x <= 7`. Ask for a whole comparison on each side, and a try right on the boundary.
    fr: Ils écrivent `>` pour `>=`, `=` pour `===`, ou `4 <= x <= 7`. Demandez une comparaison entière de chaque côté, et un essai juste à la limite.
  quick:
    ro: "Adaugă la pasul 9 un portar, într-o variabilă: mingea prinsă devine gri."
    en: "They add a goalkeeper to step 9, in a variable: a saved ball turns grey."
    fr: "Ils ajoutent un gardien à l’étape 9, dans une variable : le ballon arrêté devient gris."
  closeMinutes: 8
  close:
    ro: Ce numere întregi îndeplinesc `x > 2 && x <= 5`? 3, 4 și 5.
    en: Which whole numbers meet `x > 2 && x <= 5`? 3, 4 and 5.
    fr: Quels entiers vérifient `x > 2 && x <= 5` ? 3, 4 et 5.

bucle:
  showMinutes: 10
  show:
    ro: "Urmăriți exemplul cu `while` într-un tabel: `x`, condiția, punctul aprins. Scoateți linia care îl crește pe `x` și vedeți ce se întâmplă."
    en: "Trace the `while` example in a table: `x`, the condition, the point lit. Remove the line that increases `x`, and see what happens."
    fr: "Suivez l’exemple du `while` dans un tableau : `x`, la condition, le point allumé. Retirez la ligne qui augmente `x` et observez."
  stumbles:
    ro: "Ultimul punct lipsește din cauza lui `<`. La pasul 12 pun buclele una după alta și obțin un rând și o coloană: opriți clasa și arătați acoladele."
    en: "The last point is missing because of `<`. In step 12 they put the loops one after the other, and get a row and a column: stop the class and show the braces."
    fr: "Le dernier point manque à cause de `<`. À l’étape 12, ils mettent les boucles à la suite et obtiennent une rangée et une colonne : arrêtez la classe et montrez les accolades."
  quick:
    ro: Desenează o diagonală, apoi un triunghi plin. Pașii 12d și 12e, cu divizori și cifre, sunt exerciții ca în manual și merg ca temă.
    en: They draw a diagonal, then a filled triangle. Steps 12d and 12e, on divisors and digits, are textbook exercises and suit homework.
    fr: Ils tracent une diagonale, puis un triangle plein. Les étapes 12d et 12e, sur les diviseurs et les chiffres, sont des exercices de manuel, à donner en devoir.
  closeMinutes: 5
  close:
    ro: De câte ori se repetă `for (let i = 2; i < 6; i++)`? De 4 ori.
    en: How often does `for (let i = 2; i < 6; i++)` go round? 4 times.
    fr: Combien de tours fait `for (let i = 2; i < 6; i++)` ? 4.

functii:
  showMinutes: 10
  show:
    ro: "Rulați `Soare` fără ultima linie: o rețetă scrisă nu este încă gătită. La `Turn(2, VERDE)`, trageți săgeți de la argumente la parametri."
    en: "Run `Soare` without its last line: a written recipe is not yet cooked. For `Turn(2, VERDE)`, draw arrows from arguments to parameters."
    fr: "Lancez `Soare` sans sa dernière ligne : une recette écrite n’est pas encore cuisinée. Pour `Turn(2, VERDE)`, fléchez les arguments vers les paramètres."
  stumbles:
    ro: Definesc funcția și nu o apelează. Declară parametri, dar lasă numerele vechi înăuntru. La pasul 15 verifică marea înaintea nisipului, iar primul `return` încheie funcția.
    en: They define a function and never call it. They declare parameters, but leave the old numbers inside. In step 15 they test for sea before sand, and the first `return` ends the function.
    fr: Ils définissent la fonction sans l’appeler. Ils déclarent des paramètres mais gardent les anciens nombres. À l’étape 15, ils testent la mer avant le sable, et le premier `return` termine la fonction.
  quick:
    ro: Dau bărcii un parametru pentru loc și desenează o flotă.
    en: They give the boat a parameter for its place, and draw a fleet.
    fr: Ils donnent au bateau un paramètre de position et dessinent une flotte.
  closeMinutes: 5
  close:
    ro: Cât este `Minim(Minim(7, 4), 5)`? 4.
    en: What is `Minim(Minim(7, 4), 5)`? 4.
    fr: Que vaut `Minim(Minim(7, 4), 5)` ? 4.

vectori:
  showMinutes: 10
  show:
    ro: "Dați trei numere la trei elevi, numerotați de la 0. Strigați un indice: elevul își spune valoarea. Faceți apoi un tabel cu `i`, valoarea și coloana."
    en: "Give three numbers to three learners, numbered from 0. Call an index: that learner says their value. Then make a table of `i`, the value and the column."
    fr: "Donnez trois nombres à trois élèves, numérotés depuis 0. Appelez un indice : l’élève dit sa valeur. Faites ensuite un tableau avec `i`, la valeur et la colonne."
  stumbles:
    ro: "Confundă indicele cu valoarea. La pasul 17, indicele 0 merge în coloana 1. La pasul 18 desenează doar acoperișurile: fiecare balon trebuie să devină o buclă."
    en: "They confuse the index with the value. In step 17, index 0 belongs in column 1. In step 18 they draw only the roofs: each balloon has to become a loop."
    fr: "Ils confondent l’indice et la valeur. À l’étape 17, l’indice 0 va dans la colonne 1. À l’étape 18, ils ne dessinent que les toits : chaque ballon doit devenir une boucle."
  quick:
    ro: Colorează cu roșu cea mai înaltă clădire, pentru orice vector.
    en: They colour the tallest building red, for any array.
    fr: Ils colorent en rouge le plus haut immeuble, pour tout tableau.
  closeMinutes: 5
  close:
    ro: Care este ultimul indice al unui vector cu 8 valori? 7.
    en: What is the last index of an array of 8 values? 7.
    fr: Quel est le dernier indice d’un tableau de 8 valeurs ? 7.

matrice:
  showMinutes: 12
  show:
    ro: Desenați alături o matrice și ecranul, cu colțurile notate, și lăsați-le pe tablă.
    en: Draw a matrix and the screen side by side, with their corners labelled, and leave them on the board.
    fr: Dessinez côte à côte une matrice et l’écran, coins étiquetés, et laissez-les au tableau.
  stumbles:
    ro: "La pasul 20 desenul iese răsturnat sau culcat: cereți-le să probeze formula pe `desen[0][0]`, în loc să ghicească."
    en: "In step 20 the picture comes out upside down or on its side: have them try their formula on `desen[0][0]` instead of guessing."
    fr: "À l’étape 20, le dessin sort à l’envers ou couché : faites essayer la formule sur `desen[0][0]` au lieu de deviner."
  quick:
    ro: Își fac propriul desen, cu o a treia culoare, apoi îl afișează în oglindă.
    en: They make a picture of their own, with a third colour, then show it mirrored.
    fr: Ils font leur propre dessin, avec une troisième couleur, puis l’affichent en miroir.
  closeMinutes: 5
  close:
    ro: În ce punct ajunge `desen[9][0]`? În (1, 1).
    en: At which point does `desen[9][0]` land? At (1, 1).
    fr: En quel point arrive `desen[9][0]` ? En (1, 1).

taste:
  showMinutes: 10
  show:
    ro: "La pasul 21, scoateți punctul din ecran și întrebați cât este acum `x`. Arătați **Pas cu pas**: clic pe un punct, apoi **Înapoi**."
    en: "In step 21, drive the point off the screen and ask what `x` is now. Show **Debug**: click a point, then **Step back**."
    fr: "À l’étape 21, sortez le point de l’écran et demandez ce que vaut `x`. Montrez **Déboguer** : cliquez sur un point, puis **Reculer**."
  stumbles:
    ro: "Numele tastei se scrie exact: `'stanga'`. Săgeata în sus îl crește pe `y`. La pasul 23 șterg testul marginii, deși doar valoarea era greșită."
    en: "A key’s name must be exact: `'stanga'`. The up arrow increases `y`. In step 23 they delete the test for the edge, when only its value was wrong."
    fr: "Le nom d’une touche doit être exact : `'stanga'`. La flèche du haut augmente `y`. À l’étape 23, ils suppriment le test du bord, dont seule la valeur était fausse."
  quick:
    ro: Ascund o greșeală în programul lor, iar un coleg o caută pas cu pas.
    en: They hide a mistake in their program, for a neighbour to find with the debugger.
    fr: Ils cachent une erreur dans leur programme, qu’un voisin cherche au débogueur.
  closeMinutes: 5
  close:
    ro: De ce `x < 10`, și nu `x <= 10`? Testul vine înaintea pasului.
    en: Why `x < 10`, and not `x <= 10`? The test comes before the move.
    fr: Pourquoi `x < 10`, et non `x <= 10` ? Le test précède le déplacement.

joc:
  showMinutes: 8
  show:
    ro: "Rulați exemplul de la pasul 24 cu pauze și fără. Scrieți pe tablă: aprind, aștept, sting. Jucați o dată soluția pasului 26."
    en: "Run step 24’s example with and without its pauses. Write on the board: light, wait, turn off. Play step 26’s solution once."
    fr: "Lancez l’exemple de l’étape 24 avec et sans pauses. Écrivez au tableau : allumer, attendre, éteindre. Jouez une fois la solution de l’étape 26."
  stumbles:
    ro: Mingea lasă urme sau se stinge înaintea pauzei; `StingeTot` ia și iarba. La pasul 26 verifică doar coloana stelei sau doar rândul.
    en: The ball leaves a trail, or goes off before the pause; `StingeTot` takes the grass too. In step 26 they test only the star’s column, or only its row.
    fr: La balle laisse une trace ou s’éteint avant la pause ; `StingeTot` efface aussi l’herbe. À l’étape 26, ils ne testent que la colonne de l’étoile, ou que sa rangée.
  quick:
    ro: Fac coșul lat de trei puncte sau adaugă trei vieți.
    en: They make the basket three points wide, or add three lives.
    fr: Ils élargissent le panier à trois points, ou ajoutent trois vies.
  closeMinutes: 7
  close:
    ro: Fiecare joacă jocul vecinului și arată în cod o variabilă, o condiție și o funcție.
    en: Each plays a neighbour’s game, and points out a variable, a condition and a function in its code.
    fr: Chacun joue au jeu du voisin et montre dans le code une variable, une condition et une fonction.
