format: 2
id: drumuri
version: 2
order: 6
level: advanced
after: labirint
languages: [ro, en, fr]
title:
  ro: Drumuri pe hartă
  en: Finding the way
  fr: Trouver son chemin
description:
  ro: >-
    Învață soldații și tancurile să-și găsească singuri drumul. Vezi cum se întinde căutarea pe ecran, ajungi la
    A* și termini cu un mic joc de strategie.
  en: >-
    Teach soldiers and tanks to find their own way. Watch the search spread over the screen, work your way up to
    A*, and finish with a small strategy game.
  fr: >-
    Apprends aux soldats et aux chars à trouver leur chemin. Regarde la recherche s’étendre sur l’écran, va
    jusqu’à A* et termine par un petit jeu de stratégie.
picture: |
  .GGGGG....
  GTTAAAAG..
  GTAT##GAG.
  GTATT#.GAG
  GATTT#..GA
  GATTT#...R
  GVTTT#....
  GTTT##....
  GTTTG.....
  .GGG......
game: joc-de-strategie

steps:
  - harta
  - casute-libere
  - vecini
  - ghiceste-coada
  - valul
  - parinti
  - lista-sortata
  - best-first
  - cotituri
  - busola
  - ghiceste-rotirea
  - rotirea
  - cat-mai-aproape
  - ghiceste-curtea
  - inele
  - casuta-singuratica
  - tancul
  - capcana
  - heap
  - a-stea
  - joc-de-strategie

chapters:
  - id: harta
    from: harta
    minutes: 50
    title:
      ro: Harta și vecinii
      en: The map and the neighbours
      fr: La carte et les voisins
    goals:
      ro: Să desenezi orice hartă și să afli unde se poate păși.
      en: Draw any map, and find where a step can go.
      fr: Dessiner toute carte et trouver où l’on peut aller.
  - id: valul
    from: ghiceste-coada
    minutes: 50
    title:
      ro: Căutarea în lățime
      en: Breadth-first search
      fr: Le parcours en largeur
    goals:
      ro: Să explorezi harta cu o coadă și să refaci drumul din părinți.
      en: Explore a map with a queue, and rebuild the path from parents.
      fr: Explorer la carte avec une file et retrouver le chemin par les parents.
  - id: best-first
    from: lista-sortata
    minutes: 50
    title:
      ro: Spre țintă
      en: Towards the goal
      fr: Vers la cible
    goals:
      ro: Să ții o listă sortată, să ghidezi căutarea și să păstrezi doar cotiturile.
      en: Keep a list sorted, guide the search, and keep only the turning points.
      fr: Tenir une liste triée, guider la recherche et ne garder que les virages.
  - id: busola
    from: busola
    minutes: 50
    title:
      ro: Busola
      en: The compass
      fr: La boussole
    goals:
      ro: Să transformi un unghi în direcție și să te rotești pe partea mai scurtă.
      en: Turn an angle into a direction, and rotate the short way round.
      fr: Changer un angle en direction et tourner par le plus court.
  - id: fara-drum
    from: cat-mai-aproape
    minutes: 50
    title:
      ro: Când nu există drum
      en: When there is no path
      fr: Quand il n’y a pas de chemin
    goals:
      ro: Să ajungi cât mai aproape de o țintă închisă, fără muncă inutilă.
      en: Get as near as possible to a closed goal, without wasted work.
      fr: S’approcher au plus près d’une cible fermée, sans travail inutile.
  - id: contraexemple
    from: casuta-singuratica
    minutes: 50
    title:
      ro: Contraexemple și tancul
      en: Counterexamples and the tank
      fr: Contre-exemples et char
    goals:
      ro: Să construiești hărți care dărâmă o idee și să refolosești căutarea pe altă hartă.
      en: Build maps that defeat an idea, and reuse the search on another map.
      fr: Construire des cartes qui réfutent une idée et réutiliser la recherche sur une autre carte.
  - id: a-stea
    from: heap
    minutes: 50
    title:
      ro: Heap și A*
      en: The heap and A*
      fr: Le tas et A*
    goals:
      ro: Să scoți repede minimul și să găsești drumul cel mai scurt.
      en: Take out the minimum quickly, and find the shortest path.
      fr: Extraire vite le minimum et trouver le plus court chemin.
  - id: strategie
    from: joc-de-strategie
    minutes: 50
    title:
      ro: Jocul de strategie
      en: The strategy game
      fr: Le jeu de stratégie
    goals:
      ro: Să legi toate piesele într-un joc cu mai multe unități.
      en: Join all the parts in a game with several units.
      fr: Réunir toutes les pièces dans un jeu à plusieurs unités.

words:
  vopseste:
    ro: Colorează căsuța [linie, coloana]. Linia 0 este sus.
    en: Colours the tile [row, column]. Row 0 is at the top.
    fr: Colorie la case [ligne, colonne]. La ligne 0 est en haut.
  teren:
    ro: Face ecranul cât harta și desenează zidurile.
    en: Makes the screen the size of the map, and draws the walls.
    fr: Donne à l’écran la taille de la carte et dessine les murs.
  libera:
    ro: Este căsuța pe hartă și fără zid?
    en: Is the tile on the map, with no wall on it?
    fr: La case est-elle sur la carte, et sans mur ?
  aceeasi:
    ro: Au cele două căsuțe aceeași linie și aceeași coloană?
    en: Do the two tiles have the same row and the same column?
    fr: Les deux cases ont-elles la même ligne et la même colonne ?
  vecini:
    ro: Căsuțele în care ajungi dintr-un pas, fără să tai vreun colț.
    en: The tiles that one step leads to, without cutting a corner.
    fr: Les cases où l’on arrive en un pas, sans couper de coin.
  urmarita:
    ro: Căutarea care se vede acum pe ecran. Cât timp este null, nu se desenează nimic.
    en: The search that is on the screen now. While it is null, nothing is drawn.
    fr: La recherche affichée en ce moment. Tant qu’elle vaut null, rien n’est dessiné.
  faraSfarsit:
    ro: Căutarea explorează iar și iar aceleași căsuțe. Ține minte pe unde a fost!
    en: The search explores the same tiles again and again. Keep a note of where it has been!
    fr: La recherche explore sans fin les mêmes cases. Note par où elle est passée !
  ritm:
    ro: Cu cât harta e mai mare și căutarea mai lungă, cu atât pauzele sunt mai rare.
    en: The larger the map and the longer the search, the rarer the pauses.
    fr: Plus la carte est grande et la recherche longue, plus les pauses sont rares.
  capete:
    ro: Startul și ținta își păstrează culorile.
    en: The start and the goal keep their colours.
    fr: Le départ et la cible gardent leurs couleurs.
  porneste:
    ro: Desenează harta. Dă false dacă startul sau ținta nu se potrivesc cu ea.
    en: Draws the map. Returns false when the start or the goal does not suit it.
    fr: Dessine la carte. Renvoie false si le départ ou la cible ne lui conviennent pas.
  startRau:
    ro: 'Startul nu este o căsuță liberă a acestei hărți:'
    en: 'The start is not a free tile of this map:'
    fr: 'Le départ n’est pas une case libre de cette carte :'
  tintaRea:
    ro: 'Ținta este în afara acestei hărți:'
    en: 'The goal is outside this map:'
    fr: 'La cible est en dehors de cette carte :'
  caut:
    ro: Caut…
    en: Searching…
    fr: Je cherche…
  urmareste:
    ro: Arată cum lucrează CautaDrum, apoi desenează drumul și îl întoarce ca rezultat.
    en: Shows CautaDrum at work, then draws the path and returns it.
    fr: Montre CautaDrum au travail, puis dessine le chemin et le renvoie.
  explorate:
    ro: 'Căsuțe explorate:'
    en: 'Tiles explored:'
    fr: 'Cases explorées :'
  niciunDrum:
    ro: Niciun drum.
    en: No path.
    fr: Pas de chemin.
  lungime:
    ro: 'Lungimea drumului:'
    en: 'Length of the path:'
    fr: 'Longueur du chemin :'
  virgula:
    ro: ','
    en: .
    fr: ','
  dinParinti:
    ro: Drumul de la start până la căsuță. Startul are părintele 0.
    en: The path from the start to the tile. The start’s parent is 0.
    fr: Le chemin du départ jusqu’à la case. Le parent du départ vaut 0.
  distanta:
    ro: Distanța în linie dreaptă dintre două căsuțe.
    en: The distance between two tiles in a straight line.
    fr: La distance en ligne droite entre deux cases.
  inOrdine:
    ro: Pune nodul în listă astfel încât scorurile să rămână în ordine crescătoare.
    en: Puts the node into the list so that the scores stay in rising order.
    fr: Place le nœud dans la liste en gardant les scores dans l’ordre croissant.
  urca:
    ro: Nodul intră la coadă și urcă atât timp cât părintele are un scor mai mare.
    en: The node joins at the end, and rises for as long as its parent has a larger score.
    fr: Le nœud entre à la fin, puis monte tant que son parent a un score plus grand.
  coboara:
    ro: Scoate nodul cu cel mai mic scor. Ultimul nod îi ia locul și coboară cât trebuie.
    en: >-
      Takes out the node with the smallest score. The last node takes its place, and sinks as far as it must.
    fr: Retire le nœud au plus petit score. Le dernier nœud prend sa place et descend autant qu’il faut.
  cotituri:
    ro: Din drum rămân doar capetele și căsuțele în care se schimbă direcția.
    en: Keeps only the two ends of the path, and the tiles where it changes direction.
    fr: Ne garde du chemin que ses deux bouts et les cases où il change de direction.
  coteste:
    ro: Este pasul de la a la b altfel decât pasul de la b la c?
    en: Is the step from a to b different from the step from b to c?
    fr: Le pas de a à b est-il différent du pas de b à c ?
  directie:
    ro: 'Direcția cea mai apropiată de săgeata (dx, dy): 0 sus, 4 dreapta, 8 jos, 12 stânga.'
    en: 'The direction nearest to the arrow (dx, dy): 0 up, 4 right, 8 down, 12 left.'
    fr: 'La direction la plus proche de la flèche (dx, dy) : 0 haut, 4 droite, 8 bas, 12 gauche.'
  roteste:
    ro: Direcția de după un singur pas de rotire, pe partea mai scurtă.
    en: The direction after a single notch of turning, the short way round.
    fr: La direction après un seul cran de rotation, du côté le plus court.
  puncteBusola:
    ro: 'Marginea unui pătrat de 5 × 5: câte un [dx, dy] pentru fiecare direcție, de la 0 la 15.'
    en: 'The border of a 5 × 5 square: one [dx, dy] for each direction, from 0 to 15.'
    fr: 'Le bord d’un carré de 5 × 5 : un [dx, dy] par direction, de 0 à 15.'
  busola:
    ro: Busola cu centrul în (x, y). Punctul direcției este albastru.
    en: The compass centred on (x, y). The direction’s point is blue.
    fr: La boussole centrée en (x, y). Le point de la direction est bleu.
  inele:
    ro: O căsuță liberă de pe cel mai mic inel din jurul țintei, sau null dacă harta e numai zid.
    en: A free tile on the smallest ring round the goal, or null if the map is all wall.
    fr: Une case libre du plus petit anneau autour de la cible, ou null si la carte n’est qu’un mur.
  doarCapete:
    ro: Între prima și ultima linie, inelul are doar două căsuțe pe linie.
    en: Between its first row and its last, a ring has only two tiles a row.
    fr: Entre sa première et sa dernière ligne, l’anneau n’a que deux cases par ligne.
  hartaTanc:
    ro: 'O hartă nouă: 0 acolo unde poate sta colțul din stânga sus al tancului, 1 în rest.'
    en: 'A new map: 0 where the tank’s top left corner may stand, 1 elsewhere.'
    fr: 'Une nouvelle carte : 0 là où le coin supérieur gauche du char peut se tenir, 1 ailleurs.'
  aSteaAproape:
    ro: A*. Dacă la țintă nu se poate ajunge, dă drumul până la căsuța cea mai apropiată de ea.
    en: A*. When the goal cannot be reached, it returns the path to the tile nearest to it.
    fr: A*. Si la cible est inaccessible, renvoie le chemin vers la case qui en est la plus proche.
  adauga:
    ro: Pune o unitate cât mai aproape de locul dorit, dacă încape undeva. Latura este 1 sau 2.
    en: Places a unit as near to the wanted tile as it can, if it fits anywhere. Its side is 1 or 2.
    fr: >-
      Place une unité au plus près de la case voulue, si elle tient quelque part. Son côté vaut 1 ou 2.
  campCasuta:
    ro: unde stă sau unde tocmai intră
    en: where it stands, or is just entering
    fr: où elle se tient, ou est en train d’entrer
  campDinspre:
    ro: de unde vine
    en: where it comes from
    fr: d’où elle vient
  campRamas:
    ro: câte puncte mai are de alunecat
    en: how many points it still has to glide
    fr: combien de points il lui reste à glisser
  zona:
    ro: Dreptunghiul de căsuțe acoperit de o unitate care trece din a în b.
    en: The rectangle of tiles that a unit covers as it goes from a to b.
    fr: Le rectangle de cases que couvre une unité en passant de a à b.
  unitateaDin:
    ro: Unitatea aflată în căsuță, sau null.
    en: The unit on the tile, or null.
    fr: L’unité qui se trouve sur la case, ou null.
  hartaUnitatii:
    ro: 'Harta așa cum o vede o unitate: cele pe care le ocolește sunt și ele ziduri.'
    en: 'The map as a unit sees it: the units that it must avoid are walls too.'
    fr: 'La carte vue par une unité : celles qu’elle doit éviter sont aussi des murs.'
  tancAles:
    ro: Ai ales tancul. Apasă pe locul unde să meargă.
    en: You chose the tank. Press where it should go.
    fr: Tu as choisi le char. Appuie là où il doit aller.
  soldatAles:
    ro: Ai ales un soldat. Apasă pe locul unde să meargă.
    en: You chose a soldier. Press where to go.
    fr: Tu as choisi un soldat. Appuie là où il doit aller.
  trimite:
    ro: Unitățile care stau pe loc sunt ocolite. Cele care merg vor fi plecat, probabil.
    en: Units that stand still are avoided. Those on the move will probably have gone.
    fr: Les unités immobiles sont évitées. Celles qui marchent seront sans doute parties.
  oriceColt:
    ro: Tancul poate acoperi ținta cu oricare dintre cele patru căsuțe ale lui.
    en: The tank may cover the goal with any of its four tiles.
    fr: Le char peut couvrir la cible avec n’importe laquelle de ses quatre cases.
  peDrum:
    ro: La ordin! Apasă pe alt loc sau pe altă unitate.
    en: Right away! Press another place, or another unit.
    fr: À vos ordres ! Appuie sur un autre endroit ou une autre unité.
  nuAjung:
    ro: Acolo nu pot ajunge. Merg cât de aproape se poate.
    en: I cannot get there. I will go as near as I can.
    fr: Je ne peux pas y aller. Je m’approche autant que possible.
  urmatoarea:
    ro: Căsuța vecină în care unitatea trebuie să intre acum.
    en: The neighbouring tile that the unit must enter next.
    fr: La case voisine où l’unité doit entrer maintenant.
  paseste:
    ro: Dacă altă unitate îi stă în cale, așteaptă puțin, apoi caută un ocol.
    en: If another unit is in the way, it waits a little, and then looks for a way round.
    fr: Si une autre unité lui barre la route, elle attend un peu, puis cherche un détour.
  rabdare:
    ro: Fiecare unitate are altă răbdare, ca să nu se ferească două deodată în aceeași parte.
    en: Each unit has a different patience, so that two do not dodge to the same side at once.
    fr: Chaque unité a sa propre patience, pour que deux ne s’écartent pas ensemble du même côté.
  ocol:
    ro: Două unități se pot tot întâlni, la o poartă după alta. După cinci ocoluri, unitatea renunță.
    en: Two units can keep meeting, at one gate after another. After five detours, the unit gives up.
    fr: >-
      Deux unités peuvent se croiser sans fin, d’une porte à l’autre. Après cinq détours, l’unité renonce.
  blocat:
    ro: Cineva îmi tot stă în cale. Aștept alt ordin.
    en: Someone keeps getting in my way. I will wait for a new order.
    fr: On me barre sans cesse la route. J’attends un nouvel ordre.
  fereastra:
    ro: Partea de hartă care se vede, în puncte. Pe o hartă mare, urmărește unitatea aleasă.
    en: The part of the map that shows, in points. On a large map it follows the chosen unit.
    fr: La partie visible de la carte, en points. Sur une grande carte, elle suit l’unité choisie.
  indemn:
    ro: Apasă pe o unitate verde, apoi pe locul unde să meargă.
    en: Press a green unit, then the place where it should go.
    fr: Appuie sur une unité verte, puis là où elle doit aller.
  faraLoc:
    ro: Pe harta aceasta nu încape nicio unitate. Șterge câteva ziduri.
    en: No unit fits on this map. Remove some walls.
    fr: Aucune unité ne tient sur cette carte. Efface quelques murs.
  spatiu:
    ro: Tasta Spațiu trece la unitatea următoare.
    en: Space moves on to the next unit.
    fr: Espace passe à l’unité suivante.
  patratScena:
    ro: Un pătrat de puncte, numărate din colțul din stânga sus al hărții. Ce nu se vede este tăiat.
    en: A square of points, counted from the map’s top left corner. What does not show is cut off.
    fr: >-
      Un carré de points, comptés depuis le coin supérieur gauche de la carte. Ce qui dépasse est coupé.
  ordinul:
    ro: Drumul rămas, punctat cu albastru, și un X roșu pe țintă.
    en: The rest of the path, dotted in blue, and a red X on the goal.
    fr: Le reste du chemin, en pointillé bleu, et un X rouge sur la cible.
  colturiTesite:
    ro: Patru pătrate suprapuse dau un tanc cu colțurile teșite.
    en: Four overlapping squares make a tank with rounded corners.
    fr: Quatre carrés superposés font un char aux coins arrondis.
  teava:
    ro: Țeava pleacă din mijlocul unității spre punctul de pe busolă al direcției ei.
    en: The barrel runs from the middle of the unit towards its direction’s point on the compass.
    fr: Le canon part du milieu de l’unité vers le point de sa direction sur la boussole.
  capeteDrum:
    ro: Căsuțele se scriu [linie, coloana].
    en: Tiles are written [row, column].
    fr: Les cases s’écrivent [ligne, colonne].
  inunda:
    ro: Toate căsuțele la care se poate ajunge din start, începând cu cele mai apropiate.
    en: All the tiles that can be reached from the start, nearest first.
    fr: Toutes les cases accessibles depuis le départ, les plus proches d’abord.
  bare:
    ro: Fiecare nod este o bară înaltă cât scorul lui. Cele din vectorul alese sunt albastre.
    en: Each node is a bar as tall as its score. Those in the array alese are blue.
    fr: Chaque nœud est une barre aussi haute que son score. Ceux du tableau alese sont bleus.
  bestFirst:
    ro: 'Căutarea best-first: drumul până la țintă, sau [] dacă nu există.'
    en: 'Best-first search: the path to the goal, or [] when there is none.'
    fr: 'La recherche best-first : le chemin jusqu’à la cible, ou [] s’il n’y en a pas.'
  apasaOriunde:
    ro: Apasă în jurul busolei.
    en: Press round the compass.
    fr: Appuie autour de la boussole.
  catMaiAproape:
    ro: Best-first. Dacă la țintă nu se poate ajunge, dă drumul până la căsuța cea mai apropiată de ea.
    en: Best-first. When the goal cannot be reached, it returns the path to the tile nearest to it.
    fr: >-
      Best-first. Si la cible est inaccessible, renvoie le chemin vers la case qui en est la plus proche.
  cercetata:
    ro: Colorează cu gri o căsuță cercetată de inele, dacă este pe hartă.
    en: Colours a tile grey when the rings look at it, if it is on the map.
    fr: Colorie en gris une case examinée par les anneaux, si elle est sur la carte.
  ritmInele:
    ro: Departe de țintă, pauzele sunt mai rare.
    en: Far from the goal, the pauses are rarer.
    fr: Loin de la cible, les pauses sont plus rares.
  ineleElev:
    ro: O căsuță liberă de pe cel mai mic inel din jurul țintei.
    en: A free tile on the smallest ring round the goal.
    fr: Une case libre du plus petit anneau autour de la cible.
  plimba:
    ro: Plimbă un tanc de 2 × 2 pe drum. Zidurile peste care trece devin roșii.
    en: Drives a tank of 2 × 2 along the path. Walls that it runs over turn red.
    fr: Promène un char de 2 × 2 le long du chemin. Les murs qu’il écrase deviennent rouges.
