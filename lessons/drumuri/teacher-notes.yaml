harta:
  showMinutes: 8
  show:
    ro: Trimiteți un soldat după un zid, în jocul terminat. Pe o grilă de 3 × 3 puneți un zid și numărați pașii permiși.
    en: In the finished game, send a soldier behind a wall. On a 3 × 3 grid, place one wall and count the steps allowed.
    fr: Dans le jeu terminé, envoyez un soldat derrière un mur. Sur une grille 3 × 3, placez un mur et comptez les pas permis.
  stumbles:
    ro: Scriu 10 sau 12 în loc de `harta.length`. Citesc matricea înainte să verifice marginile. O diagonală cere ambele căsuțe de alături libere.
    en: They write 10 or 12 for `harta.length`. They read the matrix before testing the edges. A diagonal needs both tiles beside it free.
    fr: Ils écrivent 10 ou 12 pour `harta.length`. Ils lisent la matrice avant de tester les bords. Une diagonale exige les deux cases voisines libres.
  quick:
    ro: "Caută toate fundăturile: căsuțele cu un singur vecin."
    en: "They find every dead end: the tiles with just one neighbour."
    fr: "Ils cherchent toutes les impasses : les cases à un seul voisin."
  closeMinutes: 5
  close:
    ro: Câți vecini are un colț al unei hărți goale? 3.
    en: How many neighbours has a corner of an empty map? 3.
    fr: Combien de voisins a un coin d’une carte vide ? 3.

valul:
  showMinutes: 12
  show:
    ro: Băncile sunt harta. Un elev își cheamă vecinii, notați într-o coadă pe tablă; fiecare reține cine l-a chemat. La sfârșit, mergeți înapoi.
    en: The desks are the map. A learner calls their neighbours, who join a queue on the board; each remembers who called them. At the end, walk back.
    fr: Les tables sont la carte. Un élève appelle ses voisins, notés dans une file au tableau ; chacun retient qui l’a appelé. À la fin, remontez le chemin.
  stumbles:
    ro: Căsuța se marchează în `vazuta` când intră în coadă. Dacă o iau pe ultima venită, valul devine șarpe. Drumul iese invers sau fără start.
    en: A tile is marked in `vazuta` when it joins the queue. Taking the last to come turns the wave into a snake. The path comes out backwards, or without the start.
    fr: Une case se marque dans `vazuta` à son entrée dans la file. Prendre la dernière arrivée change la vague en serpent. Le chemin sort à l’envers, ou sans le départ.
  quick:
    ro: Înlocuiesc `shift` cu `pop` și compară drumurile.
    en: They replace `shift` with `pop`, and compare the paths.
    fr: Ils remplacent `shift` par `pop` et comparent les chemins.
  closeMinutes: 5
  close:
    ro: De ce găsește valul drumul cu cei mai puțini pași?
    en: Why does the wave find the path with the fewest steps?
    fr: Pourquoi la vague trouve-t-elle le chemin qui a le moins de pas ?

best-first:
  showMinutes: 10
  show:
    ro: Rulați valul și notați câte căsuțe explorează. Strecurați un număr într-un șir sortat, apoi amintiți teorema lui Pitagora cu 3, 4, 5.
    en: Run the wave, and note how many tiles it explores. Slip a number into a sorted row, then recall Pythagoras with 3, 4, 5.
    fr: Lancez la vague et notez le nombre de cases explorées. Glissez un nombre dans une suite triée, puis rappelez Pythagore avec 3, 4, 5.
  stumbles:
    ro: "`splice` șterge un nod dacă al doilea argument nu e 0. Citesc după capătul listei, uită radicalul și pierd ultima căsuță a drumului."
    en: "`splice` deletes a node unless its second argument is 0. They read past the end of the list, forget the square root, and lose the path’s last tile."
    fr: "`splice` supprime un nœud si son second argument n’est pas 0. Ils lisent après la fin de la liste, oublient la racine et perdent la dernière case du chemin."
  quick:
    ro: Desenează o hartă pe care best-first face un ocol inutil.
    en: They draw a map on which best-first makes a needless detour.
    fr: Ils dessinent une carte où best-first fait un détour inutile.
  closeMinutes: 5
  close:
    ro: Comparați căsuțele explorate. Ce am câștigat și ce garanție am pierdut?
    en: Compare the tiles explored. What did we gain, and which guarantee did we lose?
    fr: Comparez les cases explorées. Qu’a-t-on gagné, et quelle garantie a-t-on perdue ?

busola:
  showMinutes: 12
  show:
    ro: Desenați un cadran cu 16 poziții. Rulați `Math.atan2` pentru sus, dreapta și stânga; nu e nevoie de trigonometrie.
    en: Draw a dial with 16 positions. Run `Math.atan2` for up, right and left; no trigonometry is needed.
    fr: Dessinez un cadran à 16 positions. Lancez `Math.atan2` pour le haut, la droite et la gauche ; la trigonométrie est inutile.
  stumbles:
    ro: "`%` lasă negative numerele negative: se adună întâi 16. Folosesc `Math.floor` în loc de `Math.round`. Soldatul tremură dacă nu se oprește pe direcția bună."
    en: "`%` leaves negative numbers negative: add 16 first. They use `Math.floor` for `Math.round`. The soldier jitters unless he stops at the right direction."
    fr: "`%` laisse négatifs les nombres négatifs : ajoutez d’abord 16. Ils prennent `Math.floor` pour `Math.round`. Le soldat tremble s’il ne s’arrête pas à la bonne direction."
  quick:
    ro: Rescriu funcțiile pentru oricâte direcții.
    en: They rewrite the functions for any number of directions.
    fr: Ils réécrivent les fonctions pour un nombre quelconque de directions.
  closeMinutes: 5
  close:
    ro: Câți pași sunt de la 15 la 2? 3, spre dreapta.
    en: How many notches is it from 15 to 2? 3, to the right.
    fr: Combien de crans de 15 à 2 ? 3, vers la droite.

fara-drum:
  showMinutes: 8
  show:
    ro: "Rulați pasul 13: căutarea umple harta, iar soldatul stă. Ce ar aștepta un jucător să se întâmple?"
    en: "Run step 13: the search fills the map, and the soldier stays put. What would a player expect to happen?"
    fr: "Lancez l’étape 13 : la recherche remplit la carte et le soldat reste sur place. À quoi s’attendrait un joueur ?"
  stumbles:
    ro: Schimbă recordul la fiecare căsuță. Uită să numere startul. Cu `&&`, din inel rămân doar colțurile; lângă margine, inelul iese din hartă.
    en: They change the record at every tile. They forget to count the start. With `&&`, only the ring’s corners are left; near an edge, the ring leaves the map.
    fr: Ils changent le record à chaque case. Ils oublient de compter le départ. Avec `&&`, il ne reste de l’anneau que les coins ; près d’un bord, il sort de la carte.
  quick:
    ro: Aleg de pe inel căsuța cea mai apropiată de soldat.
    en: They pick the ring’s tile that is nearest to the soldier.
    fr: Ils choisissent sur l’anneau la case la plus proche du soldat.
  closeMinutes: 5
  close:
    ro: Câte căsuțe are inelul de rază 3? 24.
    en: How many tiles has the ring of radius 3? 24.
    fr: Combien de cases a l’anneau de rayon 3 ? 24.

contraexemple:
  showMinutes: 8
  show:
    ro: Azi câștigă cine strică algoritmul. Arătați editorul de hărți, apoi plimbați un pătrat de 2 × 2 printr-o trecere îngustă.
    en: Today, whoever breaks the algorithm wins. Show the map editor, then slide a 2 × 2 square at a narrow gap.
    fr: Aujourd’hui, gagne qui met l’algorithme en échec. Montrez l’éditeur de cartes, puis présentez un carré 2 × 2 devant un passage étroit.
  stumbles:
    ro: Închid soldatul sau ținta, deși la pasul 18 drumul trebuie să existe. La tanc uită a patra căsuță și marginile.
    en: They shut in the soldier or the goal, although in step 18 a path must exist. For the tank they forget the fourth tile, and the edges.
    fr: Ils enferment le soldat ou la cible, alors qu’à l’étape 18 un chemin doit exister. Pour le char, ils oublient la quatrième case et les bords.
  quick:
    ro: Caută capcana cu cele mai puține ziduri.
    en: They look for the trap with the fewest walls.
    fr: Ils cherchent le piège qui a le moins de murs.
  closeMinutes: 7
  close:
    ro: Proiectați două capcane. Ce au în comun? Drumul se depărtează întâi de țintă.
    en: Project two traps. What do they share? The path first leads away from the goal.
    fr: Projetez deux pièges. Leur point commun ? Le chemin s’éloigne d’abord de la cible.

a-stea:
  showMinutes: 12
  show:
    ro: Desenați heap-ul de la pasul 19 ca arbore și ca vector și scoateți minimul de mână. Înainte de pasul 20, calculați cost + estimare pentru două căsuțe.
    en: Draw step 19’s heap as a tree and as an array, and take out the minimum by hand. Before step 20, work out cost + estimate for two tiles.
    fr: Dessinez le tas de l’étape 19 en arbre et en tableau, et retirez le minimum à la main. Avant l’étape 20, calculez coût + estimation pour deux cases.
  stumbles:
    ro: Nodul coboară mereu la stânga sau citește un copil care lipsește. La A* uită costul de până aici, dau diagonalei costul 1 sau păstrează primul drum găsit.
    en: The node always sinks left, or reads a missing child. In A* they forget the cost so far, price a diagonal at 1, or keep the first way found.
    fr: Le nœud descend toujours à gauche, ou lit un enfant absent. Dans A*, ils oublient le coût déjà payé, comptent 1 pour une diagonale ou gardent le premier chemin trouvé.
  quick:
    ro: Înmulțesc estimarea cu 0 și cu 2, apoi compară munca și drumul.
    en: They multiply the estimate by 0 and by 2, and compare the work and the path.
    fr: Ils multiplient l’estimation par 0 puis par 2, et comparent le travail et le chemin.
  closeMinutes: 5
  close:
    ro: De ce nu are voie estimarea să fie prea mare?
    en: Why must the estimate never be too high?
    fr: Pourquoi l’estimation ne doit-elle jamais être trop grande ?

strategie:
  showMinutes: 10
  show:
    ro: Deschideți **Fișiere** și lăsați clasa să-și recunoască funcțiile. De ce ar opri o `Pauza` toate unitățile?
    en: Open **Files**, and let the class spot their own functions. Why would one `Pauza` hold up every unit?
    fr: Ouvrez **Fichiers** et laissez la classe reconnaître ses fonctions. Pourquoi une `Pauza` bloquerait-elle toutes les unités ?
  stumbles:
    ro: La început `unitateaAleasa` este `null`. Cu semnul lui `dy` greșit, unitatea merge cu spatele. Rezultatul lui `RotesteUnPas` trebuie păstrat.
    en: At first `unitateaAleasa` is `null`. With the wrong sign for `dy`, the unit walks backwards. The result of `RotesteUnPas` must be stored.
    fr: Au début, `unitateaAleasa` vaut `null`. Avec le mauvais signe pour `dy`, l’unité marche à reculons. Le résultat de `RotesteUnPas` doit être conservé.
  quick:
    ro: Trimit toate unitățile cu un singur clic.
    en: They send all the units with one click.
    fr: Ils envoient toutes les unités d’un seul clic.
  closeMinutes: 8
  close:
    ro: Urmăriți un clic până la primul pas, numind fiecare algoritm.
    en: Follow one click as far as the first step, naming each algorithm.
    fr: Suivez un clic jusqu’au premier pas, en nommant chaque algorithme.
