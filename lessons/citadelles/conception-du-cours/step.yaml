title:
  ro: 'Proiectul din curs'
  en: 'The course’s design'
  fr: 'La conception du cours'
goal: false

support:
  - base/cartes.pseudo
  - base/quartiers.pseudo
  - base/roles.pseudo
  - base/cours/groupes.pseudo
  - base/cours/table.pseudo

hints:
  - ro: 'Urmează ordinea verificărilor: fiecare încearcă o singură metodă. În constructor, `Player("A", self)` face un jucător fără aur și fără cărți. Amestecă pachetul înainte să împarți.'
    en: 'Follow the order of the checks: each tries one method. In the constructor, `Player("A", self)` makes a player with no gold and no cards. Shuffle the deck before you deal.'
    fr: 'Suis l’ordre des vérifications : chacune essaie une seule méthode. Dans le constructeur, `Player("A", self)` crée un joueur sans or ni cartes. Mélange la pioche avant de distribuer.'
  - ro: 'Aurul nu apare și nu dispare: ce intră într-un `trésor` iese din altul. Aceeași metodă ajutătoare poate servi la pregătire, la resurse și la construit.'
    en: 'Gold neither appears nor vanishes: what enters one `trésor` leaves another. One helper method can serve for set-up, resources and building.'
    fr: 'L’or n’apparaît ni ne disparaît : ce qui entre dans un `trésor` sort d’un autre. Une même méthode auxiliaire peut servir à la mise en place, aux ressources et à la construction.'
  - ro: '`IHM.choisit` întoarce chiar elementul ales. În `construit`, fă secvența cărților permise, oprește-te dacă este goală, apoi oferă `permis + ["Pas"]`.'
    en: '`IHM.choisit` returns the very element that was chosen. In `construit`, list the legal cards, stop if there are none, and then offer `permis + ["Pass"]`.'
    fr: '`IHM.choisit` renvoie l’élément choisi lui-même. Dans `construit`, dresse la séquence des cartes permises, arrête-toi si elle est vide, puis propose `permis + ["Passer"]`.'
  - ro: 'În `joue_tour`, pornește cu o variabilă `False` și pune-o pe `True` când un `joue` întoarce `True`. Întoarce-o abia după buclă.'
    en: 'In `joue_tour`, start with a variable at `False`, and set it to `True` when a `joue` returns `True`. Return it only after the loop.'
    fr: 'Dans `joue_tour`, pars d’une variable à `False` et mets-la à `True` quand un `joue` renvoie `True`. Ne la renvoie qu’après la boucle.'

checks:
  - kind: script
    title:
      ro: '`Partie()` pregătește masa'
      en: '`Partie()` sets the table'
      fr: '`Partie()` prépare la table'
    file: set-up.js
    include: [conception-du-cours/table.js]
    alongside: true
    messages:
      shared: '{situation} {problem}'
      attribute:
        ro: '{situation} Partida are nevoie de un atribut `{name}`, care să țină un obiect `{kind}`.'
        en: '{situation} The game needs an attribute `{name}` that holds a `{kind}` object.'
        fr: '{situation} Il faut à la partie un attribut `{name}` qui contienne un objet `{kind}`.'
      sameName:
        ro: '{situation} `player_A` și `player_B` au același nume. Fă doi jucători diferiți.'
        en: '{situation} `player_A` and `player_B` have the same name. Make two different players.'
        fr: '{situation} `player_A` et `player_B` portent le même nom. Crée deux joueurs différents.'
      link:
        ro: '{situation} `{name}.partie` nu este această partidă. Dă-i `self` lui `Player`, ca al doilea argument.'
        en: '{situation} `{name}.partie` is not this game. Give `self` to `Player` as its second argument.'
        fr: '{situation} `{name}.partie` n’est pas cette partie. Donne `self` à `Player` en second argument.'
      bank:
        ro: '{situation} Banca, `partie.trésor`, are {actual} în loc de 26: pornește cu 30 de monede și îi dă câte 2 fiecărui jucător.'
        en: '{situation} The bank, `partie.trésor`, holds {actual} instead of 26: it starts with 30 gold and gives 2 to each player.'
        fr: '{situation} La banque, `partie.trésor`, contient {actual} au lieu de 26 : elle part de 30 pièces et en donne 2 à chaque joueur.'
      cards:
        ro: '{situation} Mâinile și pachetul nu mai fac împreună cele 57 de cartiere. Fiecare carte împărțită se trage din `self.pioche`.'
        en: '{situation} The hands and the deck no longer make up the 57 districts. Draw each card that you deal from `self.pioche`.'
        fr: '{situation} Les mains et la pioche ne font plus les 57 quartiers. Tire de `self.pioche` chaque carte distribuée.'
      unshuffled:
        ro: '{situation} În patru partide la rând, {side} primește {hand}. Amestecă pachetul înainte să împarți.'
        en: '{situation} In four games running, {side} is dealt {hand}. Shuffle the deck before you deal.'
        fr: '{situation} Quatre parties de suite, {side} reçoit {hand}. Mélange la pioche avant de distribuer.'
  - kind: script
    title:
      ro: '`choisit_personnages()` începe cu cine are coroana'
      en: '`choisit_personnages()` starts with the crown'
      fr: '`choisit_personnages()` commence par la couronne'
    file: draft.js
    include: [conception-du-cours/table.js]
    alongside: true
    messages:
      shared: '{situation} {problem}'
      notKept:
        ro: '{situation} La „{question}”, un jucător răspunde {label}, dar nu îl primește. Ca să scoți un personaj, folosește `écarte_personnage()`.'
        en: '{situation} To “{question}” a player answers {label}, but does not get it. To set a character aside, use `écarte_personnage()`.'
        fr: '{situation} À « {question} », un joueur répond {label}, mais ne le reçoit pas. Pour écarter un personnage, utilise `écarte_personnage()`.'
      order:
        ro: '{situation} După primul personaj scos la întâmplare, trebuia să urmeze: {expected}. La tine: {actual}.'
        en: '{situation} After one character is set aside at random, it should go: {expected}. Yours goes: {actual}.'
        fr: '{situation} Après un personnage écarté au hasard, on attend : {expected}. Chez toi : {actual}.'
  - kind: script
    title:
      ro: '`choisit()` dă aur sau o carte'
      en: '`choisit()` gives gold or a card'
      fr: '`choisit()` donne de l’or ou une carte'
    file: resources.js
    include: [conception-du-cours/table.js]
    alongside: true
    messages:
      shared: '{situation} {problem}'
      noQuestion:
        ro: '{situation} Jucătorul nu este întrebat nimic. Lasă-l să aleagă între aur și cărți, cu `IHM.choisit`.'
        en: '{situation} The player is asked nothing. Let them choose between gold and cards, with `IHM.choisit`.'
        fr: '{situation} On ne demande rien au joueur. Fais-le choisir entre l’or et les cartes, avec `IHM.choisit`.'
      notGold:
        ro: '{situation} La „{question}” răspunde „{label}”, dar trage cărți. Verifică textul cu care compari răspunsul.'
        en: '{situation} To “{question}” they answer “{label}”, yet cards are drawn. Look at what you compare the answer with.'
        fr: '{situation} À « {question} », il répond « {label} », et pourtant il pioche. Regarde à quoi tu compares la réponse.'
      notCards:
        ro: '{situation} La „{question}” răspunde „{label}”, dar nu trage nicio carte.'
        en: '{situation} To “{question}” they answer “{label}”, yet no card is drawn.'
        fr: '{situation} À « {question} », il répond « {label} », mais aucune carte n’est piochée.'
      noneKept:
        ro: '{situation} Trage cărți, dar niciuna dintre primele două nu îi ajunge în mână, unde are {hand}.'
        en: '{situation} They draw, but neither of the top two cards reaches their hand, which holds {hand}.'
        fr: '{situation} Il pioche, mais aucune des deux premières cartes n’arrive dans sa main, qui contient {hand}.'
      otherCard:
        ro: '{situation} Alege {chosen}, dar primește {kept}.'
        en: '{situation} They choose {chosen}, but get {kept}.'
        fr: '{situation} Il choisit {chosen}, mais reçoit {kept}.'
      noGold:
        ro: '{situation} Niciun răspuns nu îi aduce cele 2 monede.'
        en: '{situation} No answer gives them the 2 gold.'
        fr: '{situation} Aucune réponse ne lui donne les 2 pièces.'
      cannotKeep:
        ro: '{situation} Niciun răspuns nu îl lasă să tragă primele două cărți și să păstreze {card}.'
        en: '{situation} No answer lets them draw the top two cards and keep {card}.'
        fr: '{situation} Aucune réponse ne lui permet de piocher les deux premières cartes et de garder {card}.'
  - kind: script
    title:
      ro: '`construit(n)` oferă ce este permis și încasează prețul'
      en: '`construit(n)` offers what is legal, and takes the price'
      fr: '`construit(n)` propose ce qui est permis et fait payer'
    file: building.js
    include: [conception-du-cours/table.js]
    alongside: true
    messages:
      shared: '{situation} {problem}'
      tooMany:
        ro: '{situation} Sunt prea multe construcții pentru acest apel.'
        en: '{situation} That is too many builds for this call.'
        fr: '{situation} C’est trop de constructions pour cet appel.'
      illegal:
        ro: '{situation} {card} nu era permis: cartea trebuie să fie în mână, să poată fi plătită și să nu fie deja în cetate.'
        en: '{situation} {card} was not allowed: a card must be in the hand, affordable, and not yet in the city.'
        fr: '{situation} {card} n’était pas permis : la carte doit être en main, payable et absente de la cité.'
      offered:
        ro: '{situation} I se oferă {card}, care nu este permis: cartea trebuie să fie încă în mână, să poată fi plătită și să nu fie deja în cetate.'
        en: '{situation} They are offered {card}, which is not allowed: a card must be still in the hand, affordable, and not yet in the city.'
        fr: '{situation} On lui propose {card}, qui n’est pas permis : la carte doit être encore en main, payable et absente de la cité.'
      twice:
        ro: '{situation} {card} apare printre opțiuni de mai multe ori decât în mână.'
        en: '{situation} {card} is among the options more often than it is in the hand.'
        fr: '{situation} {card} figure plus souvent dans les options que dans la main.'
      needless:
        ro: '{situation} Nu mai are voie să construiască nimic, dar este întrebat „{question}”.'
        en: '{situation} Nothing more may be built, yet they are asked “{question}”.'
        fr: '{situation} Il ne peut plus rien construire, et pourtant on lui demande « {question} ».'
      notChosen:
        ro: '{situation} Totuși, jucătorul a ales {chosen}.'
        en: '{situation} Yet the player chose {chosen}.'
        fr: '{situation} Le joueur a pourtant choisi {chosen}.'
      unheeded:
        ro: '{situation} Totuși, la „{question}” a răspuns „{label}”.'
        en: '{situation} Yet to “{question}” they answered “{label}”.'
        fr: '{situation} À « {question} », il a pourtant répondu « {label} ».'
      cannotBuild:
        ro: '{situation} Are voie să construiască {cards} și apoi să se oprească, dar niciun șir de răspunsuri nu duce acolo.'
        en: '{situation} They may build {cards} and then stop, but no series of answers leads to that.'
        fr: '{situation} Il a le droit de construire {cards} puis de s’arrêter, mais aucune suite de réponses n’y mène.'
      cannotPass:
        ro: '{situation} Trebuie să poată refuza să construiască, fără să fie întrebat din nou.'
        en: '{situation} They must be able to refuse to build, without being asked again.'
        fr: '{situation} Il doit pouvoir refuser de construire, sans qu’on le lui redemande.'
  - kind: script
    title:
      ro: '`joue(personnage)` joacă o tură'
      en: '`joue(personnage)` plays a turn'
      fr: '`joue(personnage)` joue un tour'
    file: turn.js
    include: [conception-du-cours/table.js]
    alongside: true
    messages:
      shared: '{situation} {problem}'
      plays:
        ro: '{situation} Un personaj asasinat, sau pe care nu îl ai, nu joacă. Totuși se apelează {actual}.'
        en: '{situation} A character who is killed, or not held, does not play. Yet these are called: {actual}.'
        fr: '{situation} Un personnage assassiné, ou qu’on ne détient pas, ne joue pas. Sont pourtant appelées : {actual}.'
      calls:
        ro: '{situation} Trebuia să apeleze, în ordine: {expected}. Apelează: {actual}.'
        en: '{situation} It should call, in order: {expected}. It calls: {actual}.'
        fr: '{situation} Appels attendus, dans l’ordre : {expected}. Chez toi : {actual}.'
      otherActs:
        ro: '{situation} `{name}` este apelată pentru celălalt jucător.'
        en: '{situation} `{name}` is called on the other player.'
        fr: '{situation} `{name}` est appelée sur l’autre joueur.'
      lateTheft:
        ro: '{situation} Furtul are loc după `agit`. Trebuie să aibă loc înainte.'
        en: '{situation} The theft happens after `agit`. It must come before.'
        fr: '{situation} Le vol a lieu après `agit`. Il doit venir avant.'
      limit:
        ro: '{situation} Numărul maxim de cartiere pe care le poate construi este {actual} în loc de {expected}.'
        en: '{situation} The most districts that they can build is {actual} instead of {expected}.'
        fr: '{situation} Le nombre de quartiers qu’il peut construire est {actual} au lieu de {expected}.'
  - kind: script
    title:
      ro: '`joue_tour()` joacă o rundă până la capăt'
      en: '`joue_tour()` plays a round to its end'
      fr: '`joue_tour()` joue une manche jusqu’au bout'
    file: round.js
    include: [conception-du-cours/table.js]
    alongside: true
    messages:
      shared: '{situation} {problem}'
      draft:
        ro: '{situation} Runda trebuie să înceapă cu alegerea personajelor, făcută o singură dată.'
        en: '{situation} The round must begin with the choice of characters, made once.'
        fr: '{situation} La manche doit commencer par le choix des personnages, fait une seule fois.'
      cleared:
        ro: '{situation} La sfârșit, jucătorii nu mai au câte două personaje. Strânsul mesei este treaba lui `réinitialise_tour`, pe care o apelează `Partie.joue`.'
        en: '{situation} At its end, the players no longer hold two characters each. Clearing up is for `réinitialise_tour`, which `Partie.joue` calls.'
        fr: '{situation} À la fin, les joueurs n’ont plus deux personnages chacun. Ranger est le travail de `réinitialise_tour`, qu’appelle `Partie.joue`.'
      turns:
        ro: '{situation} Turele trebuiau să fie: {expected}. La tine: {actual}.'
        en: '{situation} The turns should be: {expected}. Yours are: {actual}.'
        fr: '{situation} Tours attendus : {expected}. Chez toi : {actual}.'
  - kind: script
    title:
      ro: '`réinitialise_tour()` dă coroana și strânge personajele'
      en: '`réinitialise_tour()` passes the crown and clears up'
      fr: '`réinitialise_tour()` passe la couronne et range les personnages'
    file: reset.js
    include: [conception-du-cours/table.js]
    alongside: true
    messages:
      shared: '{situation} {problem}'
  - kind: script
    title:
      ro: '`joue()` joacă toată partida'
      en: '`joue()` plays the whole game'
      fr: '`joue()` joue toute la partie'
    file: game.js
    include: [conception-du-cours/table.js]
    alongside: true
    messages:
      shared: '{situation} {problem}'
      goesOn:
        ro: '{situation} Totuși începe runda {round}.'
        en: '{situation} Yet round {round} begins.'
        fr: '{situation} La manche {round} commence pourtant.'
      notReset:
        ro: '{situation} Runda {round} începe cu personajele celei dinainte. Apelează `réinitialise_tour()` între runde.'
        en: '{situation} Round {round} begins with the last one’s characters. Call `réinitialise_tour()` between rounds.'
        fr: '{situation} La manche {round} commence avec les personnages de la précédente. Appelle `réinitialise_tour()` entre deux manches.'
      early:
        ro: '{situation} Partida se oprește prea devreme. Runde jucate cu `joue_tour()`: {rounds}.'
        en: '{situation} The game stops too soon. Rounds played with `joue_tour()`: {rounds}.'
        fr: '{situation} La partie s’arrête trop tôt. Manches jouées avec `joue_tour()` : {rounds}.'
      noRound:
        ro: '{situation} Bucla ta repetă la nesfârșit `réinitialise_tour()`. Apelează `joue_tour()` în buclă.'
        en: '{situation} Your loop repeats `réinitialise_tour()` for ever. Call `joue_tour()` inside the loop.'
        fr: '{situation} Ta boucle répète `réinitialise_tour()` sans fin. Appelle `joue_tour()` dans la boucle.'
      countsEarly:
        ro: '{situation} Punctele sunt numărate prea devreme. Runde jucate până atunci: {rounds}.'
        en: '{situation} The points are counted too soon. Rounds played by then: {rounds}.'
        fr: '{situation} Les points sont comptés trop tôt. Manches jouées jusque-là : {rounds}.'
      counts:
        ro: '{situation} La sfârșit, `compte_points()` trebuie apelată exact o dată.'
        en: '{situation} At the end, `compte_points()` must be called exactly once.'
        fr: '{situation} À la fin, il faut appeler `compte_points()` une fois, et une seule.'

mistakes:
  - file: mistakes/a-always-first.pseudo.diff
    message:
      ro: 'A are coroana doar la început. Uită-te la `est_couronné` în fiecare rundă.'
      en: 'A has the crown only at the start. Look at `est_couronné` in every round.'
      fr: 'A n’a la couronne qu’au début. Regarde `est_couronné` à chaque manche.'
  - file: mistakes/bank-not-paid.pseudo.diff
    message:
      ro: 'În acest proiect banca își ține socotelile: prețul ajunge în `self.partie.trésor`.'
      en: 'In this design the bank keeps accounts: the price goes into `self.partie.trésor`.'
      fr: 'Dans cette conception, la banque tient ses comptes : le prix va dans `self.partie.trésor`.'
  - file: mistakes/emptied-too-soon.pseudo.diff
    message:
      ro: 'Hoțul nu primește nimic. Dă-i aurul înainte să golești punga victimei.'
      en: 'The thief gets nothing. Hand the gold over before you empty the victim’s purse.'
      fr: 'Le voleur ne reçoit rien. Donne-lui l’or avant de vider la bourse de la victime.'
  - file: mistakes/round-cut-short.pseudo.diff
    message:
      ro: 'Al optulea cartier nu oprește runda. Ține minte că e ultima și strigă și celelalte personaje.'
      en: 'An eighth district does not stop the round. Note that it is the last, and call the other characters too.'
      fr: 'Un huitième quartier n’arrête pas la manche. Note que c’est la dernière, et appelle aussi les autres personnages.'
  - file: mistakes/end-overwritten.pseudo.diff
    message:
      ro: 'Un `True` întors de `joue` se pierde. Odată ajunsă `True`, variabila ta trebuie să rămână așa.'
      en: 'A `True` from `joue` gets lost. Once your variable is `True`, it must stay so.'
      fr: 'Un `True` renvoyé par `joue` se perd. Une fois à `True`, ta variable doit le rester.'
  - file: mistakes/cleared-before-crown.pseudo.diff
    message:
      ro: 'Coroana nu trece. Caută-l pe `roi` înainte să golești `mes_personnages`.'
      en: 'The crown does not move. Look for `roi` before you empty `mes_personnages`.'
      fr: 'La couronne ne bouge pas. Cherche `roi` avant de vider `mes_personnages`.'

words:
  contient:
    ro: 'Compară numele: două temple contează ca același cartier.'
    en: 'Goes by name: two temples count as the same district.'
    fr: 'Compare les noms : deux temples comptent pour le même quartier.'
  ecarte:
    ro: 'Primul iese la întâmplare, iar ultimul fără întrebare. Pe celelalte le alege jucătorul.'
    en: 'The first goes at random, and the last without a question. The player picks the others.'
    fr: 'Le premier part au hasard, le dernier sans question. Le joueur choisit les autres.'
  agit:
    ro: 'Aici doar Assassin și Voleur au o putere.'
    en: 'Only the Assassin and the Voleur have a power here.'
    fr: 'Ici, seuls l’Assassin et le Voleur ont un pouvoir.'
  vise:
    ro: 'Dă [ținta] dacă o are adversarul, altfel [].'
    en: 'Gives [the target] if the opponent holds it, or else [].'
    fr: 'Donne [la cible] si l’adversaire la détient, sinon [].'
  compte:
    ro: 'Fără bonusuri: nimic nu spune cine a ajuns primul la opt.'
    en: 'No bonuses: nothing tells who reached eight first.'
    fr: 'Sans bonus : rien ne dit qui est arrivé le premier à huit.'
  debut:
    ro: '(la începutul turei)'
    en: '(as the turn began)'
    fr: '(au début du tour)'
  points:
    ro: 'puncte'
    en: 'points'
    fr: 'points'
  differs:
    ro: 'Acum `{what}` este {actual} în loc de {expected}.'
    en: 'Now `{what}` is {actual} instead of {expected}.'
    fr: 'Maintenant, `{what}` vaut {actual} au lieu de {expected}.'
  returns:
    ro: 'Metoda întoarce `{actual}` în loc de `{expected}`.'
    en: 'The method returns `{actual}` instead of `{expected}`.'
    fr: 'La méthode renvoie `{actual}` au lieu de `{expected}`.'
  noOption:
    ro: 'Întrebarea „{question}” nu are nicio opțiune.'
    en: 'The question “{question}” has no option at all.'
    fr: 'La question « {question} » n’a aucune option.'
  endless:
    ro: 'Întrebările nu se mai termină. Ultima este „{question}”.'
    en: 'The questions never stop. The latest is “{question}”.'
    fr: 'Les questions ne s’arrêtent jamais. La dernière est « {question} ».'
  notSequence:
    ro: 'Pentru „{question}”, `IHM.choisit` are nevoie de o secvență de opțiuni, ca al doilea argument.'
    en: 'For “{question}”, `IHM.choisit` needs a sequence of options as its second argument.'
    fr: 'Pour « {question} », il faut à `IHM.choisit` une séquence d’options en second argument.'
  atSetUp:
    ro: 'Se rulează `partie = Partie()`.'
    en: '`partie = Partie()` is run.'
    fr: 'On exécute `partie = Partie()`.'
  atDraft:
    ro: '{side} are coroana și se apelează `choisit_personnages()`.'
    en: '{side} has the crown, and `choisit_personnages()` is called.'
    fr: '{side} a la couronne, et on appelle `choisit_personnages()`.'
  keeps:
    ro: '{who} păstrează 1 din {among}'
    en: '{who} keeps 1 of {among}'
    fr: '{who} en garde 1 sur {among}'
  drops:
    ro: 'este scos 1 din {among}'
    en: '1 of {among} is set aside'
    fr: '1 sur {among} est écarté'
  atResources:
    ro: '{side} are 5 monede și Port în mână, iar banca are 13. Pachetul, de sus în jos: {deck}. Se apelează `choisit()`.'
    en: '{side} has 5 gold and a Port in hand, and the bank has 13. The deck, from the top: {deck}. `choisit()` is called.'
    fr: '{side} a 5 pièces et un Port en main, et la banque a 13 pièces. La pioche, depuis le dessus : {deck}. On appelle `choisit()`.'
  takesGold:
    ro: 'Jucătorul ia aur.'
    en: 'The player takes gold.'
    fr: 'Le joueur prend l’or.'
  draws:
    ro: 'Jucătorul trage și păstrează {kept}.'
    en: 'The player draws, and keeps {kept}.'
    fr: 'Le joueur pioche et garde {kept}.'
  atBuilding:
    ro: 'Aurul lui {side}: {gold}. Banca: 13. Mâna: {hand}. Cetatea: {city}. Se apelează `construit({most})`.'
    en: '{side} has {gold} gold, and the bank 13. Hand: {hand}. City: {city}. `construit({most})` is called.'
    fr: 'Or de {side} : {gold}. Banque : 13. Main : {hand}. Cité : {city}. On appelle `construit({most})`.'
  built:
    ro: 'S-a construit: {built}.'
    en: 'Built: {built}.'
    fr: 'Construit : {built}.'
  notBuilt:
    ro: 'Nimic nu a intrat în cetate.'
    en: 'Nothing has entered the city.'
    fr: 'Rien n’est entré dans la cité.'
  atTurn:
    ro: '{side} are {held}, cu `assassinat = {killed}` și `vol = {robbed}`. Are 9 monede, adversarul 11, iar banca 13. Cărți în mână: {cards}; în cetate: {size}. Se apelează `joue({called})`.'
    en: '{side} holds {held}, with `assassinat = {killed}` and `vol = {robbed}`. They have 9 gold, the opponent 11 and the bank 13. Cards in hand: {cards}; in the city: {size}. `joue({called})` is called.'
    fr: '{side} détient {held}, avec `assassinat = {killed}` et `vol = {robbed}`. Il a 9 pièces, l’adversaire 11 et la banque 13. Cartes en main : {cards} ; dans la cité : {size}. On appelle `joue({called})`.'
  spends:
    ro: 'Ia 2 monede și cheltuie {paid} pe construcții.'
    en: 'They take 2 gold, and spend {paid} on building.'
    fr: 'Il prend 2 pièces et en dépense {paid} à construire.'
  atRound:
    ro: 'Se apelează `joue_tour()`.'
    en: '`joue_tour()` is called.'
    fr: 'On appelle `joue_tour()`.'
  finishes:
    ro: 'O cetate ajunge la opt cartiere în tura {turn} din 4.'
    en: 'A city reaches eight districts in turn {turn} of 4.'
    fr: 'Une cité atteint huit quartiers au tour {turn} sur 4.'
  goesOn:
    ro: 'Nicio cetate nu ajunge la opt cartiere.'
    en: 'No city reaches eight districts.'
    fr: 'Aucune cité n’atteint huit quartiers.'
  atReset:
    ro: '{side} are coroana. {holding} Se apelează `réinitialise_tour()`.'
    en: '{side} has the crown. {holding} `réinitialise_tour()` is called.'
    fr: '{side} a la couronne. {holding} On appelle `réinitialise_tour()`.'
  king:
    ro: '{king} îl are pe Roi.'
    en: '{king} holds the Roi.'
    fr: '{king} détient le Roi.'
  killedKing:
    ro: '{king} îl are pe Roi, care a fost asasinat.'
    en: '{king} holds the Roi, who was killed.'
    fr: '{king} détient le Roi, qui a été assassiné.'
  noKing:
    ro: 'Nimeni nu îl are pe Roi.'
    en: 'Nobody holds the Roi.'
    fr: 'Personne ne détient le Roi.'
  atGame:
    ro: 'Se apelează `joue()`, iar prima cetate ajunge la opt cartiere în runda {last}.'
    en: '`joue()` is called, and the first city reaches eight districts in round {last}.'
    fr: 'On appelle `joue()`, et la première cité atteint huit quartiers à la manche {last}.'
