clase:
  showMinutes: 15
  show:
    ro: Jucați o rundă din jocul terminat, în timp ce clasa notează substantivele. Care sunt clase, care obiecte și care atribute?
    en: Play a round of the finished game while the class notes the nouns. Which are classes, which objects, and which attributes?
    fr: Jouez une manche du jeu terminé pendant que la classe relève les noms. Lesquels sont des classes, des objets, des attributs ?
  stumbles:
    ro: Uită partida, care nu se poate atinge, și confundă jucătorul cu personajul. Repetă atributele părintelui. Cereți proba „orice X este un Y”.
    en: They forget the game itself, which cannot be touched, and confuse player with character. They repeat the parent’s attributes. Ask for the test “every X is a Y”.
    fr: Ils oublient la partie, qui ne se touche pas, et confondent joueur et personnage. Ils répètent les attributs du parent. Exigez le test « tout X est un Y ».
  quick:
    ro: Fac aceeași ierarhie pentru alt joc de cărți.
    en: They build the same hierarchy for another card game.
    fr: Ils bâtissent la même hiérarchie pour un autre jeu de cartes.
  closeMinutes: 5
  close:
    ro: "Templul este o clasă sau un obiect? Un obiect: diferă doar prin valori."
    en: "Is the Temple a class or an object? An object: only its values differ."
    fr: "Le Temple est-il une classe ou un objet ? Un objet : seules ses valeurs diffèrent."

grupuri:
  showMinutes: 10
  show:
    ro: Plimbați o carte din pachet în mână și apoi în cetate. Locurile sunt clase, iar mutările sunt metode.
    en: Carry one card from the deck to a hand, and then to a city. The places are classes, and the moves are methods.
    fr: Promenez une carte de la pioche à la main, puis à la cité. Les lieux sont des classes, les gestes des méthodes.
  stumbles:
    ro: Fac pachetul să moștenească din carte. Aleg o mulțime unde ordinea contează. Uită rezultatul de după `->`.
    en: They make the deck inherit from the card. They choose a set where order matters. They forget the result after `->`.
    fr: Ils font hériter la pioche de la carte. Ils prennent un ensemble là où l’ordre compte. Ils oublient le résultat après `->`.
  quick:
    ro: Scriu, pentru fiecare metodă, când nu are voie să fie apelată.
    en: They write, for each method, when it must not be called.
    fr: Ils écrivent, pour chaque méthode, quand il est interdit de l’appeler.
  closeMinutes: 8
  close:
    ro: Comparați două tabele corecte. Ce schimbare de reguli le-ar departaja?
    en: Compare two right tables. Which change of rules would favour one?
    fr: Comparez deux tableaux justes. Quel changement de règle les départagerait ?

obiecte:
  showMinutes: 10
  show:
    ro: Pe bancul de obiecte, faceți două pachete și trageți dintr-unul. Clasa prezice diagrama înaintea fiecărui apel. Arătați apoi în cod `self`, indentarea și numărarea de la 1.
    en: On the object bench, make two decks and draw from one. The class predicts the diagram before each call. Then point out `self`, indentation, and counting from 1 in the code.
    fr: Sur l’établi, créez deux pioches et tirez dans l’une. La classe prédit le diagramme avant chaque appel. Montrez ensuite dans le code `self`, l’indentation et le comptage depuis 1.
  stumbles:
    ro: Verifică înainte să scrie codul de probă în program. Citesc cartea fără s-o scoată. Cred că două apeluri `pioche()` dau aceeași carte.
    en: They check before they write the trial code into the program. They read a card without removing it. They think that two calls of `pioche()` give the same card.
    fr: Ils vérifient avant d’écrire le code d’essai dans le programme. Ils lisent la carte sans la retirer. Ils croient que deux appels de `pioche()` donnent la même carte.
  quick:
    ro: Pun pe banc aceeași carte în două mâini și spun ce metodă ar fi trebuit să-i oprească.
    en: On the bench they put one card into two hands, and say which method should have stopped them.
    fr: Sur l’établi, ils mettent la même carte dans deux mains, et disent quelle méthode aurait dû les en empêcher.
  closeMinutes: 5
  close:
    ro: Ce arată diagrama de secvență și nu arată diagrama obiectelor? Ordinea apelurilor și cine le face.
    en: What does the sequence diagram show that the object diagram does not? The order of the calls, and who makes them.
    fr: Que montre le diagramme de séquence, que le diagramme d’objets ne montre pas ? L’ordre des appels, et qui les fait.

pseudocod:
  showMinutes: 10
  show:
    ro: Faceți o `Partie` pe bancul de obiecte și urmați-i săgețile. Doi elevi aleg personajele cu opt bilețele.
    en: Make a `Partie` on the object bench, and follow its arrows. Two learners act out the draft with eight slips.
    fr: Créez une `Partie` sur l’établi et suivez ses flèches. Deux élèves jouent le choix des personnages avec huit papiers.
  stumbles:
    ro: Împart înainte să amestece. `0 à 4` se repetă de cinci ori. Începe cine are coroana, nu mereu A. Alegerea personajelor poate rămâne temă.
    en: They deal before they shuffle. `0 à 4` goes round five times. The crown holder begins, not always A. The draft can be homework.
    fr: Ils distribuent avant de mélanger. `0 à 4` fait cinq passages. C’est la couronne qui commence, pas toujours A. Le choix des personnages peut se finir à la maison.
  quick:
    ro: Verifică printr-o probă că împărțirea nu pierde nicio carte.
    en: They write a trial to show that dealing loses no card.
    fr: Ils écrivent un essai qui montre que la distribution ne perd aucune carte.
  closeMinutes: 4
  close:
    ro: De ce nu umblă `Partie` singură la cărțile din pachet?
    en: Why does `Partie` not touch the deck’s cards itself?
    fr: Pourquoi `Partie` ne touche-t-elle pas elle-même aux cartes de la pioche ?

tura:
  showMinutes: 8
  show:
    ro: "Strigați personajele în ordine, iar cine le are se ridică. Apoi desenați o cetate terminată și calculați scorul cu clasa. Ce obiect are datele pentru fiecare termen?"
    en: "Call the characters in order, and have their holders stand. Then draw a finished city, and score it with the class. Which object has the data for each term?"
    fr: "Appelez les personnages dans l’ordre et faites lever qui les tient. Puis dessinez une cité achevée et comptez les points avec la classe. Quel objet a les données de chaque terme ?"
  stumbles:
    ro: "Parcurg jucătorii, nu personajele. Două temple sunt obiecte diferite: se compară numele. Numără cartierele, nu categoriile diferite. `return False` e indentat în buclă. Scorul poate rămâne temă."
    en: "They loop over players, not characters. Two temples are different objects: compare their names. They count districts, not different categories. `return False` is indented into the loop. The score can be homework."
    fr: "Ils parcourent les joueurs, pas les personnages. Deux temples sont deux objets : on compare leurs noms. Ils comptent les quartiers, pas les catégories distinctes. `return False` est indenté dans la boucle. Le score peut se finir à la maison."
  quick:
    ro: "Construiesc probe cu mâna goală și cu exact aurul necesar."
    en: "They build trials with an empty hand, and with exactly enough gold."
    fr: "Ils montent des essais avec une main vide, et avec juste assez d’or."
  closeMinutes: 4
  close:
    ro: "De ce întrebăm dacă partida s-a terminat doar între două runde?"
    en: "Why do we ask whether the game is over only between two rounds?"
    fr: "Pourquoi ne demande-t-on si la partie est finie qu’entre deux manches ?"

curs:
  showMinutes: 8
  show:
    ro: "Scrieți pe tablă cele opt metode și trageți o săgeată de la fiecare la cele pe care le apelează. Mutați 30 de jetoane între bancă și doi elevi: totalul nu se schimbă. Pseudocodul din fișa de curs trece așa cum este, deci spuneți dacă au voie să îl lipească."
    en: "Write the eight methods on the board, with an arrow from each to those that it calls. Move 30 counters between the bank and two learners: the total never changes. The pseudo-code in the course’s handout passes as it is, so say whether they may paste it."
    fr: "Écrivez les huit méthodes au tableau, avec une flèche de chacune vers celles qu’elle appelle. Faites circuler 30 jetons entre la banque et deux élèves : le total ne change pas. Le pseudo-code de la fiche du cours passe tel quel : dites s’il est permis de le coller."
  stumbles:
    ro: "Uită banca. Opresc runda la al optulea cartier sau pierd acel `True`. Golesc `mes_personnages` înainte să îl caute pe Roi. Cereți-le să verifice după fiecare metodă."
    en: "They forget the bank. They stop the round at the eighth district, or lose that `True`. They empty `mes_personnages` before looking for the Roi. Have them check after each method."
    fr: "Ils oublient la banque. Ils arrêtent la manche au huitième quartier, ou perdent ce `True`. Ils vident `mes_personnages` avant d’y chercher le Roi. Faites vérifier après chaque méthode."
  quick:
    ro: "Joacă luând doar aur. În ce rundă coboară banca sub zero?"
    en: "They play a game in which everyone only takes gold. In which round does the bank fall below zero?"
    fr: "Ils jouent en ne prenant que de l’or. À quelle manche la banque passe-t-elle sous zéro ?"
  closeMinutes: 5
  close:
    ro: "Coroana: un atribut al partidei sau câte unul pentru fiecare jucător? Care variantă permite două coroane? Notați apoi ce ar mai putea merge prost, pentru ora viitoare."
    en: "The crown: one attribute of the game, or one for each player? Which allows two crowns? Then list what could still go wrong, for the next lesson."
    fr: "La couronne : un attribut de la partie, ou un par joueur ? Lequel permet deux couronnés ? Listez ensuite ce qui peut encore mal tourner, pour la séance suivante."

scor:
  showMinutes: 10
  show:
    ro: "Reluați lista de ora trecută. Cereți două cărți dintr-un pachet cu una singură: care e precondiția lui `pioche()` și cine trebuie s-o respecte? Apoi desenați două cetăți terminate."
    en: "Return to last lesson’s list. Ask for two cards from a deck of one: what is the precondition of `pioche()`, and who must respect it? Then draw two finished cities."
    fr: "Reprenez la liste de la dernière séance. Demandez deux cartes à une pioche qui n’en a qu’une : quelle est la précondition de `pioche()`, et qui doit la respecter ? Puis dessinez deux cités achevées."
  stumbles:
    ro: "Tratează pachetul gol, dar nu și pe cel cu o carte. Al doilea care termină îl suprascrie pe primul. „Primul la opt” are două defecte."
    en: "They handle the empty deck, but not a deck of one. The second to finish overwrites the first. “First to eight” has two flaws."
    fr: "Ils traitent la pioche vide, mais pas celle d’une carte. Le second à finir écrase le premier. « Le premier à huit » a deux défauts."
  quick:
    ro: Inventează o regulă pentru egalitate. Îi trebuie un atribut nou?
    en: They invent a rule for ties. Does it need a new attribute?
    fr: Ils inventent une règle pour les égalités. Faut-il un nouvel attribut ?
  closeMinutes: 8
  close:
    ro: "Se vede pe masa de la sfârșit cine a terminat primul? Nu: trebuie notat pe loc."
    en: "Does the final table show who finished first? No: it must be recorded at the time."
    fr: "La table finale dit-elle qui a fini le premier ? Non : il faut le noter sur le moment."

puteri:
  showMinutes: 10
  show:
    ro: "Jucați un asasinat și un furt cu cărțile ascunse. Ținta este un personaj, nu un jucător: unde se pune semnul și când e citit?"
    en: "Act out a killing and a theft with the cards hidden. The target is a character, not a player: where does the mark go, and when is it read?"
    fr: "Jouez un assassinat et un vol, cartes cachées. La cible est un personnage, pas un joueur : où va la marque, et quand est-elle lue ?"
  stumbles:
    ro: Puterile vin în trei pași scurți, câștigurile, Assassin și Voleur. Elevii uită aurul în plus al lui Marchand, nu notează un asasinat ratat și îl lasă pe cel ucis să fie jefuit. La pasul despre Évêque cereți tabelul cazurilor înaintea codului.
    en: The powers come in three short steps, the gains, the Assassin and the Voleur. Learners forget the Marchand’s extra gold, do not record a missed killing, and let the killed character be robbed. In the step about the Évêque, ask for the table of cases before any code.
    fr: Les pouvoirs viennent en trois étapes courtes, les gains, l’Assassin et le Voleur. Les élèves oublient l’or en plus du Marchand, ne notent pas un assassinat manqué et laissent voler l’assassiné. À l’étape de l’Évêque, exigez le tableau des cas avant le code.
  quick:
    ro: Fac tabelul cazurilor pentru altă pereche de puteri.
    en: They make the table of cases for another pair of powers.
    fr: Ils dressent le tableau des cas pour une autre paire de pouvoirs.
  closeMinutes: 7
  close:
    ro: Ce metode s-ar schimba pentru un personaj nou? Păstrați lista.
    en: Which methods would change for a new character? Keep the list.
    fr: Quelles méthodes changeraient pour un nouveau personnage ? Gardez la liste.

delegare:
  showMinutes: 10
  show:
    ro: "Desenați tura ca o linie a timpului. Marcați ce e comun tuturor și unde diferă un personaj: acolo vor fi metodele redefinite."
    en: "Draw a turn as a timeline. Mark what everyone shares, and where a character differs: those places become the overridden methods."
    fr: "Dessinez le tour en frise. Marquez ce qui est commun et où un personnage diffère : là seront les méthodes redéfinies."
  stumbles:
    ro: Venitul e luat de mai multe ori sau atributul nu e resetat la începutul turei. La mutarea codului se pierd asasinatul și furtul. Subclasele vin în pasul următor, unde `Architecte` are două metode de redefinit.
    en: Income is taken more than once, or its attribute is not reset each turn. The killing and the theft get lost when the code moves. The subclasses come in the next step, where `Architecte` has two methods to override.
    fr: Le revenu est pris plusieurs fois, ou son attribut n’est pas remis à zéro à chaque tour. L’assassinat et le vol se perdent dans le déplacement du code. Les sous-classes viennent à l’étape suivante, où `Architecte` a deux méthodes à redéfinir.
  quick:
    ro: Schițează un personaj care nu încape în cele trei metode.
    en: They sketch a character that does not fit the three methods.
    fr: Ils esquissent un personnage qui ne tient pas dans les trois méthodes.
  closeMinutes: 5
  close:
    ro: Reluați lista de ora trecută. Ce se mai schimbă acum pentru un personaj nou?
    en: Return to last lesson’s list. What changes now for a new character?
    fr: Reprenez la liste de la dernière séance. Que change-t-on maintenant pour un nouveau personnage ?

extindere:
  showMinutes: 10
  show:
    ro: Deschideți `cartes.pseudo` și listați întrebările puse oricărui cartier. Urmăriți cum răspunde altfel `Fontaine`.
    en: Open `cartes.pseudo`, and list the questions put to every district. Follow how `Fontaine` answers differently.
    fr: Ouvrez `cartes.pseudo` et listez les questions posées à tout quartier. Suivez la réponse différente de `Fontaine`.
  stumbles:
    ro: "`GrandeMuraille` se apără și pe sine. `paie` nu verifică punga. O carte mutată trebuie și scoasă de unde era."
    en: "`GrandeMuraille` ends up defending itself. `paie` does not look in the purse. A card that moves must also leave where it was."
    fr: "`GrandeMuraille` se défend aussi elle-même. `paie` ne regarde pas la bourse. Une carte déplacée doit aussi quitter sa pile."
  quick:
    ro: Caută o situație în care personajul unui coleg strică jocul.
    en: They look for a situation in which a neighbour’s character breaks the game.
    fr: Ils cherchent une situation où le personnage d’un voisin casse le jeu.
  closeMinutes: 8
  close:
    ro: Trei elevi își prezintă personajul și metodele redefinite.
    en: Three learners present their character, and the methods they overrode.
    fr: Trois élèves présentent leur personnage et les méthodes redéfinies.

strategie:
  showMinutes: 8
  show:
    ro: Arătați o mână și o pungă. Clasa dă note acțiunilor posibile; nota cea mai mare câștigă. Aceasta e toată strategia.
    en: Show a hand and a purse. The class gives each possible action a mark, and the highest wins. That is the whole strategy.
    fr: Montrez une main et une bourse. La classe note chaque action possible, et la meilleure l’emporte. C’est toute la stratégie.
  stumbles:
    ro: "O mână plină poate fi inutilă: trebuie întrebată cetatea. La ultimul pas, cu `Table`, fiecare vede mâna celuilalt."
    en: "A full hand may be useless: they must ask the city. In the last step, with `Table`, each player sees the other’s hand."
    fr: "Une main pleine peut être inutile : il faut interroger la cité. À la dernière étape, avec `Table`, chacun voit la main de l’autre."
  quick:
    ro: Îmbunătățesc altă decizie și numără victoriile contra lui `Aléatoire`.
    en: They improve another decision, and count wins against `Aléatoire`.
    fr: Ils améliorent une autre décision et comptent les victoires contre `Aléatoire`.
  closeMinutes: 10
  close:
    ro: Comparați tabelul din prima oră cu clasele finale. Ce lipsea?
    en: Compare the first lesson’s table with the final classes. What was missing?
    fr: Comparez le tableau de la première séance aux classes finales. Que manquait-il ?
