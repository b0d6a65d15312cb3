bucla:
  showMinutes: 10
  show:
    ro: "Bateți din palme: la fiecare bătaie, un elev face un pas. Clasa îi poate schimba doar direcția. Bătaia este `Pas`, strigătul este tasta."
    en: "Clap: at each clap, a learner takes a step. The class can only change their direction. The clap is `Pas`, and the shout is the key."
    fr: "Frappez des mains : à chaque coup, un élève fait un pas. La classe ne peut changer que sa direction. Le coup, c’est `Pas` ; le cri, c’est la touche."
  stumbles:
    ro: "`(x + 1) % 10` dă coloana 0: cereți o probă cu 9 și cu 10. Capul merge pe diagonală când schimbă `dx` și uită de `dy`."
    en: "`(x + 1) % 10` gives column 0: ask for a try with 9 and with 10. The head moves diagonally when they set `dx` and forget `dy`."
    fr: "`(x + 1) % 10` donne la colonne 0 : faites essayer 9 et 10. La tête part en diagonale s’ils changent `dx` en oubliant `dy`."
  quick:
    ro: Adaugă o tastă de pauză.
    en: They add a key that pauses the game.
    fr: Ils ajoutent une touche de pause.
  closeMinutes: 5
  close:
    ro: Câte cadre pe secundă dă `Animeaza(Pas, 200)`? 5.
    en: How many frames a second is `Animeaza(Pas, 200)`? 5.
    fr: Combien d’images par seconde donne `Animeaza(Pas, 200)` ? 5.

sarpe-proiect:
  showMinutes: 8
  show:
    ro: Faceți un șarpe din patru bilețele. Cum înaintează dacă avem voie să mutăm unul singur?
    en: Make a snake of four sticky notes. How can it advance, if we may move only one?
    fr: Faites un serpent de quatre papiers collants. Comment avance-t-il si l’on n’en déplace qu’un ?
  stumbles:
    ro: În cadrul următor uită să ia coada. Țin corpul într-un număr, nu într-un vector. Cred că `shift` ia ultimul element.
    en: In the next frame they forget to remove the tail. They keep the body in a number, not an array. They think that `shift` takes the last element.
    fr: Dans l’image suivante, ils oublient d’ôter la queue. Ils gardent le corps dans un nombre, pas dans un tableau. Ils croient que `shift` retire le dernier élément.
  quick:
    ro: Adaugă în proiect un măr otrăvit, cu variabilele și acțiunile lui.
    en: They add a poisoned apple to the design, with its variables and actions.
    fr: Ils prévoient une pomme empoisonnée, avec ses variables et ses actions.
  closeMinutes: 5
  close:
    ro: Ce rămâne din `[4, 5, 6]` după `push(7)` și `shift()`? 5, 6, 7.
    en: What is left of `[4, 5, 6]` after `push(7)` and `shift()`? 5, 6, 7.
    fr: Que reste-t-il de `[4, 5, 6]` après `push(7)` et `shift()` ? 5, 6, 7.

sarpe:
  showMinutes: 7
  show:
    ro: Scrieți `corpX` și `corpY` unul sub altul și jucați trei cadre pe tablă, unul cu măr.
    en: Write `corpX` above `corpY`, and play three frames on the board, one with an apple.
    fr: Écrivez `corpX` au-dessus de `corpY` et jouez trois images au tableau, dont une avec une pomme.
  stumbles:
    ro: Șarpele crește la fiecare cadru. Se mușcă imediat dacă întreabă după `push`. `return` încheie doar cadrul; bucla se oprește cu `Animeaza()`.
    en: The snake grows in every frame. It bites itself at once if they ask after the `push`. `return` ends only the frame; `Animeaza()` stops the loop.
    fr: Le serpent grandit à chaque image. Il se mord aussitôt s’ils testent après le `push`. `return` ne termine que l’image ; `Animeaza()` arrête la boucle.
  quick:
    ro: Interzic întoarcerea pe loc sau adaugă ziduri.
    en: They forbid turning straight back, or add walls.
    fr: Ils interdisent le demi-tour, ou ajoutent des murs.
  closeMinutes: 5
  close:
    ro: De ce îi trebuie mărului nou `while`, și nu `if`?
    en: Why does a new apple need `while`, and not `if`?
    fr: Pourquoi la nouvelle pomme demande-t-elle `while`, et non `if` ?

pong-proiect:
  showMinutes: 8
  show:
    ro: "Doi elevi joacă Pong. Opriți imaginea: încotro zboară mingea? Ce nu se vede trebuie totuși ținut minte."
    en: "Two learners play Pong. Freeze the picture: which way is the ball going? What cannot be seen must still be remembered."
    fr: "Deux élèves jouent à Pong. Figez l’image : où va la balle ? Ce qui ne se voit pas doit quand même être retenu."
  stumbles:
    ro: Uită tastele celui de-al doilea jucător și mingea ratată. La pasul 15 folosesc `AscultaTaste` din obișnuință și uită că `paletaY` e capătul de jos.
    en: They forget the second player’s keys, and the missed ball. In step 15 they use `AscultaTaste` out of habit, and forget that `paletaY` is the lower end.
    fr: Ils oublient les touches du second joueur et la balle manquée. À l’étape 15, ils prennent `AscultaTaste` par habitude et oublient que `paletaY` est le bas de la raquette.
  quick:
    ro: Pun înălțimea paletei într-o variabilă și calculează limitele din ea.
    en: They put the paddle’s height in a variable, and work out its limits from that.
    fr: Ils mettent la hauteur de la raquette dans une variable et en déduisent les limites.
  closeMinutes: 4
  close:
    ro: De ce se oprește `paletaY` la 16, pe un ecran înalt de 20?
    en: Why does `paletaY` stop at 16, on a screen 20 high?
    fr: Pourquoi `paletaY` s’arrête-t-il à 16 sur un écran haut de 20 ?

mingea:
  showMinutes: 8
  show:
    ro: "Adunați 0,4 de cinci ori, în două coloane: rotunjind de fiecare dată și rotunjind doar la desen. Prima minge nu pleacă niciodată."
    en: "Add 0.4 five times, in two columns: rounding each time, and rounding only to draw. The first ball never leaves."
    fr: "Ajoutez cinq fois 0,4, sur deux colonnes : en arrondissant chaque fois, puis seulement pour dessiner. La première balle ne part jamais."
  stumbles:
    ro: Paleta roșie apare, dar nimeni nu o mută. Rotunjesc chiar poziția mingii. Cu `===`, mingea sare peste margine.
    en: The red paddle shows, but nothing moves it. They round the ball’s own place. With `===`, the ball jumps over the edge.
    fr: La raquette rouge s’affiche, mais rien ne la déplace. Ils arrondissent la position même de la balle. Avec `===`, la balle saute le bord.
  quick:
    ro: Adaugă a doua minge, mutată de aceeași funcție.
    en: They add a second ball, moved by the same function.
    fr: Ils ajoutent une seconde balle, déplacée par la même fonction.
  closeMinutes: 4
  close:
    ro: Ce viteză își schimbă semnul la tavan? `vy`.
    en: Which speed changes sign at the ceiling? `vy`.
    fr: Quelle vitesse change de signe au plafond ? `vy`.

lovituri:
  showMinutes: 10
  show:
    ro: Desenați o paletă și mingi deasupra, în fața ei și departe. Care o ating? Scrieți comparațiile dictate de clasă.
    en: Draw a paddle, with balls above it, in front of it and far away. Which touch it? Write the comparisons that the class dictates.
    fr: Dessinez une raquette, avec des balles au-dessus, devant et au loin. Lesquelles la touchent ? Écrivez les comparaisons dictées par la classe.
  stumbles:
    ro: Uită capătul de sus al paletei. Dau punctul celui care a ratat. Scorul crește întruna dacă mingea nu e readusă la mijloc.
    en: They forget the paddle’s top end. They give the point to the one who missed. The score keeps rising unless the ball is put back in the middle.
    fr: Ils oublient le haut de la raquette. Ils donnent le point à celui qui a raté. Le score monte sans fin si la balle n’est pas remise au centre.
  quick:
    ro: Fac ca `vy` să depindă de locul loviturii pe paletă.
    en: They make `vy` depend on where the ball hits the paddle.
    fr: Ils font dépendre `vy` de l’endroit touché sur la raquette.
  closeMinutes: 5
  close:
    ro: Cum poate trece o minge rapidă prin paletă?
    en: How can a fast ball go through the paddle?
    fr: Comment une balle rapide peut-elle traverser la raquette ?

online:
  showMinutes: 8
  show:
    ro: "Porniți `aprinde serve` și stabiliți volumul. Invitați un elev cu **Joacă cu un prieten** și mutați-i paleta: ce lipsește?"
    en: "Start `aprinde serve`, and agree on the volume. Invite a learner with **Play with a friend**, and move their paddle: what is missing?"
    fr: "Lancez `aprinde serve` et convenez du volume. Invitez un élève avec **Jouer avec un ami** et bougez sa raquette : que manque-t-il ?"
  stumbles:
    ro: Un `Sunet` din afara oricărui `if` sună la fiecare cadru. Cu jucătorul 2 scris direct, paleta roșie nu mai merge la o singură tastatură.
    en: A `Sunet` outside every `if` plays in every frame. With player 2 written in, the red paddle stops working on one keyboard.
    fr: Un `Sunet` hors de tout `if` sonne à chaque image. Avec le joueur 2 écrit en dur, la raquette rouge ne marche plus sur un seul clavier.
  quick:
    ro: Încheie meciul la 5 puncte sau lasă calculatorul să conducă o paletă.
    en: They end the match at 5 points, or let the computer steer a paddle.
    fr: Ils terminent le match à 5 points, ou confient une raquette à l’ordinateur.
  closeMinutes: 12
  close:
    ro: "Un mic turneu. Temă: ideea unui joc, într-o propoziție."
    en: "A short tournament. Homework: an idea for a game, in one sentence."
    fr: "Un petit tournoi. Pour la prochaine fois : une idée de jeu, en une phrase."

proiectul-tau:
  showMinutes: 8
  show:
    ro: Luați o idee prea mare și tăiați-o împreună, până rămân un lucru condus, unul care se mișcă singur și un fel de a pierde.
    en: Take an idea that is too big and cut it down together, to one thing steered, one that moves by itself, and one way to lose.
    fr: Prenez une idée trop grande et réduisez-la ensemble à un objet dirigé, un autre qui bouge seul, et une façon de perdre.
  stumbles:
    ro: Ascultați fiecare idee înainte să picteze. Uită tasta Spațiu, variabila de stare și cine observă sfârșitul.
    en: Hear each idea before they paint. They forget the Space key, the state variable, and what notices the ending.
    fr: Écoutez chaque idée avant la peinture. Ils oublient la touche Espace, la variable d’état et ce qui détecte la fin.
  quick:
    ro: Notează trei îmbunătățiri, pentru după ce jocul merge.
    en: They list three improvements, for after the game works.
    fr: Ils notent trois améliorations, pour quand le jeu marchera.
  closeMinutes: 7
  close:
    ro: "În perechi: cum se termină jocul tău dacă nu apasă nimeni nimic?"
    en: "In pairs: how does your game end if nobody presses anything?"
    fr: "Par deux : comment ton jeu finit-il si personne n’appuie sur rien ?"

pornirea:
  showMinutes: 8
  show:
    ro: Desenați trei cercuri, copertă, joc și sfârșit, cu săgeți între ele. Arătați cum ajunge un ecran din proiect în cod.
    en: Draw three circles, cover, game and ending, with arrows between them. Show how a screen of the design is put into the code.
    fr: Dessinez trois cercles, accueil, jeu et fin, reliés par des flèches. Montrez comment un écran de la conception passe dans le code.
  stumbles:
    ro: Bucla desenează peste copertă sau coperta rămâne sub joc. Desenează primul cadru ca imagine fixă, și nimic nu se va putea mișca.
    en: The loop draws over the cover, or the cover stays under the game. They draw the first frame as a fixed picture, so nothing will be able to move.
    fr: La boucle dessine sur l’accueil, ou celui-ci reste sous le jeu. Ils font de la première image un dessin fixe, où rien ne pourra bouger.
  quick:
    ro: Încep pasul 30 cu mișcarea jucătorului.
    en: They begin step 30 with the player’s movement.
    fr: Ils commencent l’étape 30 par le déplacement du joueur.
  closeMinutes: 5
  close:
    ro: Fiecare își scrie acțiunile rămase, în ordinea în care le va programa.
    en: Each lists their remaining actions, in the order they will program them.
    fr: Chacun liste ses actions restantes, dans l’ordre où il les programmera.

jocul-tau:
  showMinutes: 5
  show:
    ro: "Scrieți pe tablă ordinea: tastele, mișcarea, sfârșitul, jocul nou. După fiecare, se rulează."
    en: "Write the order on the board: keys, movement, ending, new game. After each, they run it."
    fr: "Écrivez l’ordre au tableau : touches, mouvement, fin, nouvelle partie. On lance après chacun."
  stumbles:
    ro: Opresc bucla la sfârșit, ca la Snake, și Spațiu nu mai pornește nimic. Jocul nou păstrează valori vechi. Un joc ambițios cere încă o oră.
    en: They stop the loop at the end, as in Snake, and Space starts nothing. The new game keeps old values. An ambitious game needs a second lesson.
    fr: Ils arrêtent la boucle à la fin, comme dans Snake, et Espace ne relance rien. La nouvelle partie garde d’anciennes valeurs. Un jeu ambitieux demande une séance de plus.
  quick:
    ro: Adaugă sunete și o dificultate care crește.
    en: They add sounds, and a rising difficulty.
    fr: Ils ajoutent des sons et une difficulté croissante.
  closeMinutes: 10
  close:
    ro: Fiecare joacă două jocuri și lasă autorilor o laudă și o idee.
    en: Each plays two games, and leaves their authors one compliment and one idea.
    fr: Chacun joue à deux jeux et laisse aux auteurs un compliment et une idée.
