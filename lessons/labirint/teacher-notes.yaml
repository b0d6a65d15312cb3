proiect:
  showMinutes: 10
  show:
    ro: Jucați soluția penultimului pas și opriți-vă la jumătate. Ce am nota ca să continuăm mâine? Răspunsurile sunt variabilele.
    en: Play the solution of the last step but one, and stop halfway. What would we write down to carry on tomorrow? The answers are the variables.
    fr: Jouez la solution de l’avant-dernière étape et arrêtez-vous à mi-chemin. Que noter pour reprendre demain ? Les réponses sont les variables.
  stumbles:
    ro: "Pictatul poate lua toată ora: dați-i 10 minute. Uită ecranul victoriei, scriu „nu” în loc de `false` și pun mutarea în programul principal, care rulează o singură dată."
    en: "Painting can take the whole lesson: give it 10 minutes. They forget the victory screen, write “no” for `false`, and put the move in the main program, which runs only once."
    fr: "La peinture peut prendre toute l’heure : accordez-lui 10 minutes. Ils oublient l’écran de victoire, écrivent « non » pour `false` et placent le déplacement dans le programme principal, exécuté une seule fois."
  quick:
    ro: Adaugă în proiect o cheie și o ușă. Ce variabilă nouă le trebuie?
    en: They add a key and a door to the design. Which new variable do they need?
    fr: Ils ajoutent une clé et une porte à leur conception. Quelle nouvelle variable faut-il ?
  closeMinutes: 7
  close:
    ro: În perechi, unul citește schița, iar celălalt o execută pe hârtie.
    en: In pairs, one reads out the sketch and the other carries it out on paper.
    fr: Par deux, l’un lit l’esquisse et l’autre l’exécute sur papier.

desen:
  showMinutes: 10
  show:
    ro: "Puneți o schiță lângă scheletul ei și găsiți fiecare funcție. Adăugați o singură linie și rulați: așa se lucrează azi."
    en: "Put a sketch beside its skeleton, and find each function. Add a single line and run: that is how to work today."
    fr: "Placez une esquisse à côté de son squelette et retrouvez chaque fonction. Ajoutez une seule ligne et lancez : c’est la méthode du jour."
  stumbles:
    ro: "Inversează linia cu coloana și uită că ecranul numără de la 1. Labirintul e simetric, deci trece și răsturnat: nu corectați, pasul 6 le arată singur."
    en: "They swap row and column, and forget that the screen counts from 1. The maze is symmetrical, so it passes upside down too: let it be, step 6 shows them."
    fr: "Ils inversent ligne et colonne, et oublient que l’écran compte depuis 1. Le labyrinthe, symétrique, passe aussi à l’envers : laissez faire, l’étape 6 le révèle."
  quick:
    ro: Caută cea mai mică schimbare din matrice care dă de gol răsturnarea.
    en: They look for the smallest change to the matrix that gives the flip away.
    fr: Ils cherchent le plus petit changement de la matrice qui trahit le retournement.
  closeMinutes: 5
  close:
    ro: De ce nu dovedește un singur exemplu că programul e corect?
    en: Why does one example not prove a program right?
    fr: Pourquoi un seul exemple ne prouve-t-il pas qu’un programme est juste ?

jucator:
  showMinutes: 10
  show:
    ro: "Completați un tabel cu linia și y: 0 și 10, 1 și 9, 9 și 1. Lăsați clasa să găsească formula."
    en: "Fill in a table of row and y: 0 and 10, 1 and 9, 9 and 1. Let the class find the formula."
    fr: "Remplissez un tableau de la ligne et de y : 0 et 10, 1 et 9, 9 et 1. Laissez la classe trouver la formule."
  stumbles:
    ro: Iau linia 8 și coloana 2 drept coordonate pe ecran. O urmă roșie înseamnă că lipsește `StingeTot()`. Trecerea prin ziduri e normală azi.
    en: They take row 8 and column 2 for screen coordinates. A red trail means that `StingeTot()` is missing. Walking through walls is expected today.
    fr: Ils prennent la ligne 8 et la colonne 2 pour des coordonnées d’écran. Une trace rouge signale l’oubli de `StingeTot()`. Traverser les murs est normal aujourd’hui.
  quick:
    ro: Numără pașii și îi arată cu `Mesaj`.
    en: They count the moves, and show them with `Mesaj`.
    fr: Ils comptent les pas et les affichent avec `Mesaj`.
  closeMinutes: 5
  close:
    ro: Ce linie și ce coloană are punctul (4, 7)? Linia 3, coloana 3.
    en: Which row and column is the point (4, 7)? Row 3, column 3.
    fr: Quelles ligne et colonne a le point (4, 7) ? Ligne 3, colonne 3.

reguli:
  showMinutes: 8
  show:
    ro: Un elev merge printre bănci, întrebând înaintea fiecărui pas dacă locul e liber. Locul despre care întreabă este `nouX`, `nouY`.
    en: A learner walks between the desks, asking before each step whether the place is free. The place asked about is `nouX`, `nouY`.
    fr: Un élève marche entre les tables en demandant avant chaque pas si la place est libre. Cette place, c’est `nouX`, `nouY`.
  stumbles:
    ro: Permit doar `0`, așa că ieșirea, `2`, îi oprește. Desenează victoria fără s-o țină minte în `castigat`. La pasul 12, drumul lor trece pe diagonală.
    en: They allow only `0`, so the exit, `2`, stops them. They draw the victory without keeping it in `castigat`. In step 12 their path relies on a diagonal.
    fr: Ils n’autorisent que `0`, et la sortie, `2`, les bloque. Ils dessinent la victoire sans la retenir dans `castigat`. À l’étape 12, leur chemin passe en diagonale.
  quick:
    ro: Adaugă o capcană, `3`, care trimite jucătorul la start.
    en: They add a trap, `3`, that sends the player back to the start.
    fr: Ils ajoutent un piège, `3`, qui renvoie le joueur au départ.
  closeMinutes: 7
  close:
    ro: Schimbă locurile și joacă labirintul vecinului. Ce cod a rămas la fel?
    en: They swap seats and play a neighbour’s maze. Which code stayed the same?
    fr: Ils échangent leurs places et jouent au labyrinthe du voisin. Quel code est resté le même ?
