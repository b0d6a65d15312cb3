clic:
  showMinutes: 8
  show:
    ro: Rulați `Scrie(x, y)` la fiecare clic și apăsați în cele patru colțuri. Scrieți numerele de la 1 la 10, cu restul împărțirii la 3 dedesubt.
    en: Run `Scrie(x, y)` on each click, and click the four corners. Write the numbers 1 to 10, with their remainders by 3 underneath.
    fr: Lancez `Scrie(x, y)` à chaque clic et cliquez aux quatre coins. Écrivez les nombres de 1 à 10, avec dessous leur reste par 3.
  stumbles:
    ro: "La pasul 3 folosesc `&&` și ocolesc doar încrucișările. La pasul 4 piesa apare jos când apasă sus: linia pornește de la `9 - y`."
    en: "In step 3 they use `&&`, and skip only the crossings. In step 4 a click at the top puts the piece at the bottom: the row starts from `9 - y`."
    fr: "À l’étape 3, ils utilisent `&&` et n’écartent que les croisements. À l’étape 4, un clic en haut pose le pion en bas : la ligne part de `9 - y`."
  quick:
    ro: Scriu un program de pictat în care fiecare clic trece la culoarea următoare.
    en: They write a painting program in which each click moves on to the next colour.
    fr: Ils écrivent un programme de dessin où chaque clic passe à la couleur suivante.
  closeMinutes: 4
  close:
    ro: În ce căsuță cade clicul (6, 2)? Linia 2, coloana 1.
    en: Which cell holds the click (6, 2)? Row 2, column 1.
    fr: Dans quelle case tombe le clic (6, 2) ? Ligne 2, colonne 1.

sume:
  showMinutes: 8
  show:
    ro: "Afirmați: „suma 3 înseamnă că a câștigat X”. Dați-le perechilor două minute să vă contrazică."
    en: Claim that “a sum of 3 means that X has won”. Give pairs two minutes to prove you wrong.
    fr: "Affirmez : « une somme de 3, ce sont les croix qui gagnent ». Donnez deux minutes aux binômes pour vous contredire."
  stumbles:
    ro: 1 + 2 + 0 face tot 3. Tabla plină are suma 13, nu 9. Mesajul îl numește pe cel care a pierdut, fiindcă `jucator` s-a schimbat deja.
    en: 1 + 2 + 0 makes 3 too. A full board adds up to 13, not 9. The caption names the loser, because `jucator` has already changed.
    fr: 1 + 2 + 0 fait aussi 3. Un plateau plein totalise 13, pas 9. Le message nomme le perdant, car `jucator` a déjà changé.
  quick:
    ro: Caută alte numere pentru piese, cu care suma nu mai înșală.
    en: They look for other numbers for the pieces, with which a sum cannot mislead.
    fr: Ils cherchent d’autres nombres pour les pions, avec lesquels la somme ne trompe plus.
  closeMinutes: 4
  close:
    ro: Ce sumă ar avea tabla plină dacă ar începe 0? 14.
    en: What would a full board add up to if 0 started? 14.
    fr: Que totaliserait le plateau plein si les ronds commençaient ? 14.

rejucare:
  showMinutes: 8
  show:
    ro: Jucați la pasul 9 o partidă scurtă, care merge, apoi pe cea din imagine. Deschideți **Pas cu pas** și lăsați-i pe ei să caute.
    en: In step 9, play a short game, which works, and then the one in the picture. Open **Debug**, and leave the search to them.
    fr: À l’étape 9, jouez une partie courte, qui marche, puis celle de l’image. Ouvrez **Déboguer** et laissez-les chercher.
  stumbles:
    ro: Repară victoria ștergând remiza. `JocNou` uită de `jucator`. Butonul răspunde și când nu se vede.
    en: They mend the win by deleting the draw. `JocNou` forgets `jucator`. The button responds even when it does not show.
    fr: Ils réparent la victoire en supprimant le match nul. `JocNou` oublie `jucator`. Le bouton répond même quand il est invisible.
  quick:
    ro: Țin scorul de la o partidă la alta.
    en: They keep the score from one game to the next.
    fr: Ils tiennent le score d’une partie à l’autre.
  closeMinutes: 5
  close:
    ro: Arătați două aspecte. De ce n-a trebuit schimbată nicio regulă?
    en: Show two designs. Why did no rule have to change?
    fr: Montrez deux décors. Pourquoi aucune règle n’a-t-elle changé ?

online:
  showMinutes: 7
  show:
    ro: "Porniți `aprinde serve` înaintea orei. Invitați un elev cu **Joacă cu un prieten** și mutați în locul lui: ce nu știe programul?"
    en: "Start `aprinde serve` before the lesson. Invite a learner with **Play with a friend**, and make their move for them: what does the program not know?"
    fr: "Lancez `aprinde serve` avant la séance. Invitez un élève avec **Jouer avec un ami** et jouez à sa place : qu’ignore le programme ?"
  stumbles:
    ro: "La un singur calculator, 0 nu mai poate muta: lipsește `NumarJucatori()`. Fără al doilea argument, `Mesaj` ajunge la amândoi."
    en: "At one computer, 0 can no longer move: `NumarJucatori()` is missing. Without its second argument, `Mesaj` goes to both."
    fr: "Sur un seul ordinateur, les ronds ne peuvent plus jouer : il manque `NumarJucatori()`. Sans son second argument, `Mesaj` s’adresse aux deux."
  quick:
    ro: Fac ca jucătorii să înceapă pe rând.
    en: They make the players take turns to start.
    fr: Ils font commencer les joueurs à tour de rôle.
  closeMinutes: 10
  close:
    ro: Două partide în perechi, câte una pe programul fiecăruia.
    en: Two games in pairs, one on each learner’s program.
    fr: Deux parties par binôme, une sur le programme de chacun.
