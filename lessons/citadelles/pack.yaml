format: 2
id: citadelles
version: 3
order: 5
level: advanced
after: primii-pasi
game: partie-complete
languages: [ro, en, fr]

title: Citadelles

description:
  ro: 'Proiectare pe obiecte: găsește clasele jocului lui Bruno Faidutti, completează tabelul lor, apoi scrie pseudocod care chiar joacă.'
  en: 'Object design: find the classes of Bruno Faidutti’s game, fill in their table, then write pseudo-code that really plays.'
  fr: 'Conception par objets : trouve les classes du jeu de Bruno Faidutti, remplis leur tableau, puis écris un pseudo-code qui joue pour de bon.'

picture: |
  ....RR....
  ....R.....
  #.#.##.#.#
  ###.##.###
  #G#.##.#G#
  ##########
  ####..####
  ####..####
  ####..####
  VVVVAAVVVV

steps:
  - classes-candidates
  - hierarchie-des-cartes
  - attributs-des-cartes
  - regroupements
  - tableau-des-regroupements
  - objets-en-main
  - premiere-classe
  - qui-demande-a-qui
  - mise-en-place
  - choix-des-personnages
  - un-tour
  - construire
  - fin-et-score
  - conception-du-cours
  - defaut-pioche-vide
  - defaut-premier-a-huit
  - revenus
  - assassin
  - pouvoirs
  - defaut-eveque
  - moment-des-pouvoirs
  - deleguer-le-tour
  - deleguer
  - merveilles
  - ton-personnage
  - joueur-virtuel
  - partie-complete

chapters:
  - id: clase
    from: classes-candidates
    minutes: 50
    title:
      ro: Clase și atribute
      en: Classes and attributes
      fr: Classes et attributs
    goals:
      ro: Să găsești clasele în reguli și să le așezi într-o ierarhie.
      en: Find the classes in the rules, and arrange them in a hierarchy.
      fr: Trouver les classes dans les règles et les ranger en hiérarchie.
  - id: grupuri
    from: regroupements
    minutes: 50
    title:
      ro: Asocieri și metode
      en: Associations and methods
      fr: Associations et méthodes
    goals:
      ro: Să deosebești „este” de „conține” și să alegi metodele unei clase.
      en: Tell “is a” from “holds”, and choose a class’s methods.
      fr: Distinguer « est un » de « contient » et choisir les méthodes d’une classe.
  - id: obiecte
    from: objets-en-main
    minutes: 50
    title:
      ro: Obiecte la lucru
      en: Objects at work
      fr: Des objets au travail
    goals:
      ro: Să deosebești o clasă de obiectele ei, să scrii metode și să citești o diagramă de secvență.
      en: Tell a class from its objects, write methods, and read a sequence diagram.
      fr: Distinguer une classe de ses objets, écrire des méthodes et lire un diagramme de séquence.
  - id: pseudocod
    from: mise-en-place
    minutes: 50
    title:
      ro: Pseudocod care rulează
      en: Pseudo-code that runs
      fr: Du pseudo-code qui tourne
    goals:
      ro: Să scrii metode și să împarți munca între obiecte.
      en: Write methods, and share work among objects.
      fr: Écrire des méthodes et répartir le travail entre objets.
  - id: tura
    from: un-tour
    minutes: 50
    title:
      ro: De la tură la scor
      en: From a turn to the score
      fr: Du tour au score
    goals:
      ro: Să oferi doar mutări permise, să închei partida și să calculezi scorul.
      en: Offer only legal moves, end the game, and work out the score.
      fr: Ne proposer que des coups permis, finir la partie et calculer le score.
  - id: curs
    from: conception-du-cours
    minutes: 50
    title:
      ro: Alt proiect, același joc
      en: Another design, the same game
      fr: Une autre conception, le même jeu
    goals:
      ro: Să scrii toată partida simplă și să compari două proiecte.
      en: Write the whole simple game, and compare two designs.
      fr: Écrire toute la partie simple et comparer deux conceptions.
  - id: scor
    from: defaut-pioche-vide
    minutes: 50
    title:
      ro: Defectele partidei simple
      en: The flaws of the simple game
      fr: Les défauts de la partie simple
    goals:
      ro: Să încerci cazurile-limită și să reții ce nu se poate deduce din stare.
      en: Try borderline cases, and record what the state cannot tell.
      fr: Essayer les cas limites et retenir ce que l’état ne dit pas.
  - id: puteri
    from: revenus
    minutes: 50
    title:
      ro: Puterile
      en: The powers
      fr: Les pouvoirs
    goals:
      ro: Să programezi puterile și să găsești defectul dintre două reguli.
      en: Program the powers, and find the flaw where two rules meet.
      fr: Programmer les pouvoirs et trouver le défaut entre deux règles.
  - id: delegare
    from: moment-des-pouvoirs
    minutes: 50
    title:
      ro: Delegarea
      en: Delegation
      fr: La délégation
    goals:
      ro: Să înlocuiești testele de rol cu metode redefinite.
      en: Replace tests of a role with overridden methods.
      fr: Remplacer les tests de rôle par des méthodes redéfinies.
  - id: extindere
    from: merveilles
    minutes: 50
    title:
      ro: Extinderea jocului
      en: Extending the game
      fr: Étendre le jeu
    goals:
      ro: Să adaugi cărți și un personaj fără să atingi regulile.
      en: Add cards and a character without touching the rules.
      fr: Ajouter des cartes et un personnage sans toucher aux règles.
  - id: strategie
    from: joueur-virtuel
    minutes: 50
    title:
      ro: Jucătorul virtual
      en: A virtual player
      fr: Le joueur virtuel
    goals:
      ro: Să desparți regulile, deciziile și afișarea.
      en: Keep rules, decisions and display apart.
      fr: Séparer les règles, les décisions et l’affichage.

templates:
  - file: templates/blank.yaml
    title:
      ro: Tabel gol
      en: Blank table
      fr: Tableau vide
    description:
      ro: Toate coloanele, pentru orice subiect.
      en: Every column, for any subject.
      fr: Toutes les colonnes, pour n’importe quel sujet.
  - file: templates/candidate-classes.yaml
    title:
      ro: Clase candidate
      en: Candidate classes
      fr: Classes candidates
    description:
      ro: 'O primă listă: ce e sigur o clasă și ce doar poate fi.'
      en: 'A first list: what is surely a class, and what only may be.'
      fr: 'Une première liste : ce qui est sûrement une classe, et ce qui l’est peut-être.'
  - file: templates/card-hierarchy.yaml
    title:
      ro: Ierarhia cărților
      en: Card hierarchy
      fr: Hiérarchie des cartes
    description:
      ro: Felurile de cărți, de la general la particular.
      en: The kinds of card, from the general to the particular.
      fr: Les sortes de cartes, du général au particulier.
  - file: templates/card-groupings.yaml
    title:
      ro: Grupuri de cărți
      en: Card groupings
      fr: Regroupements de cartes
    description:
      ro: Unde stau cărțile și cui îi aparține fiecare grup.
      en: Where the cards lie, and whose each group is.
      fr: Où sont les cartes, et à qui est chaque regroupement.
  - file: templates/game-and-players.yaml
    title:
      ro: Partida și jucătorii
      en: Game and players
      fr: Partie et joueurs
    description:
      ro: 'Cărțile sunt gata: construiește stratul care joacă cu ele.'
      en: 'The cards are ready: build the layer that plays with them.'
      fr: 'Les cartes sont prêtes : construis la couche qui joue avec elles.'
  - file: templates/delegated-characters.yaml
    title:
      ro: Personaje cu comportament delegat
      en: Characters with delegated behaviour
      fr: Personnages au comportement délégué
    description:
      ro: Câte o subclasă pentru fiecare personaj, care își cunoaște singură puterea.
      en: One subclass for each character, which knows its own power.
      fr: Une sous-classe par personnage, qui connaît son propre pouvoir.

roles:
  card:
    names: [Carte, Card, Carte de joc, Carte à jouer, Playing card, Carte de jeu, Game card]
    question:
      ro: Cum numești tot ce se amestecă și se împarte în acest joc, indiferent de fel?
      en: What do you call anything that is shuffled and dealt in this game, whatever its kind?
      fr: Comment appelles-tu tout ce qui se mélange et se distribue dans ce jeu, quelle qu’en soit la sorte ?
  district:
    names: [Quartier, District, Cartier, Quarter, Bâtiment, Building, Clădire, Clădiri, Carte quartier, District card, Carte cartier, Building card]
    question:
      ro: Pe ce își cheltuie un jucător aurul?
      en: What does a player spend gold on?
      fr: À quoi un joueur dépense-t-il son or ?
  character:
    names: [Personnage, Character, Personaj, Rôle, Rol, Perso, Carte personnage, Character card, Carte personaj, Role card, Carte rôle]
    question:
      ro: Ce alegi în secret la începutul fiecărei runde?
      en: What do you choose in secret at the start of each round?
      fr: Que choisis-tu en secret au début de chaque manche ?
  wonder:
    names: [Merveille, Wonder, Minune]
    question:
      ro: Ce cărți au un efect al lor după ce sunt construite?
      en: Which cards have an effect of their own once built?
      fr: Quelles cartes ont un effet propre une fois construites ?
  player:
    names: [Player, Joueur, Joueuse, Jucător, Jucătoare, Participant, Participante, Joueureuse, Joueur Joueuse]
    question:
      ro: Cine ia deciziile și păstrează aurul de la o rundă la alta?
      en: Who makes the decisions, and keeps the gold from one round to the next?
      fr: Qui prend les décisions et garde l’or d’une manche à l’autre ?
  game:
    names: [Partie, Game, Partidă, Joc, Jeu, Match, Citadelles, Citadels, Arbitre, Referee, Arbitru]
    question:
      ro: Ce obiect știe al cui e rândul și când s-a terminat totul?
      en: Which object knows whose turn it is, and when it is all over?
      fr: Quel objet sait à qui c’est le tour, et quand tout est fini ?
  deck:
    names: [Pioche, Deck, Pachet, Teanc, Talon, Draw pile, Pioche de quartiers, Paquet de quartiers, Pile de quartiers, Tas de quartiers, District deck, District pile, Pachet de cartiere, Teanc de cartiere]
    question:
      ro: De unde vin cartierele noi pe care le primește un jucător?
      en: Where do a player’s new districts come from?
      fr: D’où viennent les nouveaux quartiers que reçoit un joueur ?
  hand:
    names: [Main, Hand, Mână, Main du joueur, Player hand, Mâna jucătorului]
    question:
      ro: Unde așteaptă un cartier tras, până când e construit?
      en: Where does a district wait between being drawn and being built?
      fr: Où attend un quartier pioché, avant d’être construit ?
  city:
    names: [Cité, City, Oraș, Cetate, Cetăți, Ville, Town, Citadelle, Citadel, Citadelă]
    question:
      ro: Unde ajunge un cartier după ce a fost plătit?
      en: Where does a district go once it is paid for?
      fr: Où va un quartier une fois payé ?
  characterDeck:
    names: [Personnages, Characters, Personaje, Rôles, Roluri, Pioche de personnages, Paquet de personnages, Pile de personnages, Tas de personnages, Pioche de rôles, Character deck, Character pile, Role deck, Pachet de personaje, Teanc de personaje, Draft]
    question:
      ro: Ce își trec jucătorii din mână în mână la începutul unei runde?
      en: What do the players pass back and forth at the start of a round?
      fr: Que se passent les joueurs au début d’une manche ?

words:
  dutyCard:
    ro: Ce au în comun toate cărțile
    en: What all cards have in common
    fr: Ce que toutes les cartes ont en commun
  dutyDistrict:
    ro: Descrie o clădire care se poate construi
    en: Describes a building that can be built
    fr: Décrit un bâtiment que l’on peut construire
  dutyCharacter:
    ro: Descrie un rol ales pentru o rundă
    en: Describes a role taken for one round
    fr: Décrit un rôle choisi pour une manche
  dutyPlayer:
    ro: Face alegerile și își ține averea
    en: Makes the choices and keeps their belongings
    fr: Fait les choix et garde ses biens
  dutyGame:
    ro: Conduce rundele și află cine câștigă
    en: Runs the rounds and finds the winner
    fr: Enchaîne les manches et désigne le vainqueur
  dutyDeck:
    ro: Dă cartiere și le primește pe cele refuzate
    en: Deals districts and takes back unwanted ones
    fr: Fournit les quartiers et reprend ceux dont on ne veut pas
  dutyHand:
    ro: Ține cartierele încă neconstruite ale unui jucător
    en: Keeps a player’s unbuilt districts
    fr: Garde les quartiers qu’un joueur n’a pas encore construits
  dutyCity:
    ro: Ține cartierele construite de un jucător
    en: Keeps the districts that a player has built
    fr: Garde les quartiers construits par un joueur
  dutyCharacters:
    ro: Oferă personajele care mai pot fi alese
    en: Offers the characters that can still be chosen
    fr: Propose les personnages encore disponibles
  dutyAssassin:
    ro: Face un personaj să-și piardă rândul
    en: Makes a character lose its turn
    fr: Fait perdre son tour à un personnage
  j_temple: { ro: Templu, en: Temple, fr: Temple }
  j_eglise: { ro: Biserică, en: Church, fr: Église }
  j_monastere: { ro: Mănăstire, en: Monastery, fr: Monastère }
  j_cathedrale: { ro: Catedrală, en: Cathedral, fr: Cathédrale }
  j_guet: { ro: Turn de pază, en: Watchtower, fr: Tour de guet }
  j_prison: { ro: Închisoare, en: Prison, fr: Prison }
  j_caserne: { ro: Cazarmă, en: Barracks, fr: Caserne }
  j_forteresse: { ro: Fortăreață, en: Fortress, fr: Forteresse }
  j_taverne: { ro: Tavernă, en: Tavern, fr: Taverne }
  j_echoppe: { ro: Prăvălie, en: Stall, fr: Échoppe }
  j_marche: { ro: Piață, en: Market, fr: Marché }
  j_comptoir: { ro: Casă de negoț, en: Trading Post, fr: Comptoir }
  j_port: { ro: Port, en: Harbour, fr: Port }
  j_hotel: { ro: Primărie, en: Town Hall, fr: Hôtel de ville }
  j_manoir: { ro: Conac, en: Manor, fr: Manoir }
  j_chateau: { ro: Castel, en: Castle, fr: Château }
  j_palais: { ro: Palat, en: Palace, fr: Palais }
  j_observatoire: { ro: Observator, en: Observatory, fr: Observatoire }
  j_observatoire_d: { ro: 'Când tragi, vezi o carte în plus.', en: Each draw shows one more card., fr: Chaque tirage montre une carte de plus. }
  j_bibliotheque: { ro: Bibliotecă, en: Library, fr: Bibliothèque }
  j_bibliotheque_d: { ro: 'Când tragi, păstrezi o carte în plus.', en: Each draw leaves you one more card., fr: Chaque tirage te laisse une carte de plus. }
  j_carriere: { ro: Carieră, en: Quarry, fr: Carrière }
  j_carriere_d: { ro: Cetatea ta acceptă dubluri., en: Your city accepts duplicates., fr: Ta cité accepte les doublons. }
  j_ecole: { ro: Școala de magie, en: School of Magic, fr: École de magie }
  j_ecole_d: { ro: '+1 la orice venit.', en: '+1 to every income.', fr: '+1 à chaque revenu.' }
  j_laboratoire: { ro: Laborator, en: Laboratory, fr: Laboratoire }
  j_laboratoire_d: { ro: 'O vânzare pe tură: 1 carte pe 1 galben.', en: 'One sale a turn: 1 card for 1 gold.', fr: 'Une vente par tour : 1 carte contre 1 or.' }
  j_manufacture: { ro: Manufactură, en: Workshop, fr: Manufacture }
  j_manufacture_d: { ro: 'Un târg pe tură: 3 cărți pe 2 galbeni.', en: 'One purchase a turn: 3 cards for 2 gold.', fr: 'Un achat par tour : 3 cartes contre 2 or.' }
  j_donjon: { ro: Donjon, en: Keep, fr: Donjon }
  j_donjon_d: { ro: Rezistă oricărui asediu., en: Withstands every siege., fr: Résiste à tous les sièges. }
  j_muraille: { ro: Marele Zid, en: Great Wall, fr: Grande Muraille }
  j_muraille_d: { ro: Asediul restului cetății costă +1., en: Sieges of the rest of the city cost +1., fr: Assiéger le reste de la cité coûte +1. }
  j_cimetiere: { ro: Cimitir, en: Graveyard, fr: Cimetière }
  j_cimetiere_d: { ro: 'Cu 1 galben, o ruină îți revine în mână.', en: 'For 1 gold, a ruin returns to your hand.', fr: 'Contre 1 or, une ruine revient dans ta main.' }
  j_dracoport: { ro: Portul dragonilor, en: Dragon Port, fr: Dracoport }
  j_universite: { ro: Universitate, en: University, fr: Université }
  j_monument_d: { ro: 'La scor: +2.', en: 'Score: +2.', fr: 'Au score : +2.' }
  j_tresor: { ro: Tezaur imperial, en: Imperial Treasury, fr: Trésor impérial }
  j_tresor_d: { ro: 'La scor: +1 de fiecare galben.', en: 'Score: +1 per gold.', fr: 'Au score : +1 par pièce d’or.' }
  j_fontaine: { ro: Fântâna dorințelor, en: Wishing Fountain, fr: Fontaine aux souhaits }
  j_fontaine_d: { ro: 'La scor: +1 de fiecare altă minune.', en: 'Score: +1 per other wonder.', fr: 'Au score : +1 par autre merveille.' }
  j_cour: { ro: Curtea miracolelor, en: Court of Miracles, fr: Cour des miracles }
  j_cour_d: { ro: 'La scor: ține locul culorii lipsă, dacă e clădită înaintea ultimei runde.', en: 'Score: fills in a missing colour, if built before the last round.', fr: 'Au score : comble une couleur absente, si elle date d’avant la dernière manche.' }
  j_assassin: { ro: Asasin, en: Assassin, fr: Assassin }
  j_assassin_d: { ro: Ținta lui stă o rundă., en: Its target sits out the round., fr: Sa cible reste hors jeu cette manche. }
  j_voleur: { ro: Hoț, en: Thief, fr: Voleur }
  j_voleur_d: { ro: Golește punga țintei sale., en: Empties its target’s purse., fr: Vide la bourse de sa cible. }
  j_magicien: { ro: Magician, en: Magician, fr: Magicien }
  j_magicien_d: { ro: 'Cărți noi, de la adversar sau din pachet.', en: 'New cards, from your rival or the deck.', fr: 'Des cartes neuves, de l’adversaire ou de la pioche.' }
  j_roi: { ro: Rege, en: King, fr: Roi }
  j_roi_d: { ro: Venit galben. Aduce coroana., en: Yellow income. Brings the crown., fr: Revenu jaune. Apporte la couronne. }
  j_eveque: { ro: Episcop, en: Bishop, fr: Évêque }
  j_eveque_d: { ro: Venit albastru. Oprește asediile., en: Blue income. Stops sieges., fr: Revenu bleu. Empêche les sièges. }
  j_marchand: { ro: Negustor, en: Merchant, fr: Marchand }
  j_marchand_d: { ro: 'Venit verde, plus 1 galben.', en: 'Green income, plus 1 gold.', fr: 'Revenu vert, plus 1 or.' }
  j_architecte: { ro: Arhitect, en: Architect, fr: Architecte }
  j_architecte_d: { ro: '+2 cărți. Până la 3 construcții.', en: '+2 cards. Up to 3 builds.', fr: '+2 cartes. Jusqu’à 3 chantiers.' }
  j_condottiere: { ro: Condotier, en: Warlord, fr: Condottiere }
  j_condottiere_d: { ro: 'Venit roșu. Un asediu, la costul − 1.', en: 'Red income. One siege, at cost − 1.', fr: 'Revenu rouge. Un siège, au coût − 1.' }
  j_prendre_or: { ro: Ia 2 galbeni, en: Take 2 gold, fr: Prendre 2 pièces d’or }
  j_tirer: { ro: Trage cărți, en: Draw cards, fr: Piocher }
  j_collecter: { ro: Încasează venitul, en: Collect income, fr: Toucher le revenu }
  j_construire: { ro: construiește, en: build, fr: bâtir }
  j_finir: { ro: Încheie tura, en: End the turn, fr: Finir le tour }
  j_vendre: { ro: vinde o carte cu 1 galben, en: sell a card for 1 gold, fr: vendre une carte 1 or }
  j_acheter: { ro: cumpără 3 cărți cu 2 galbeni, en: buy 3 cards for 2 gold, fr: acheter 3 cartes pour 2 or }
  j_echanger: { ro: Schimbă mâna cu adversarul, en: Swap hands, fr: Échanger les mains }
  j_renouveler: { ro: Schimbă cărți cu pachetul, en: Trade cards with the deck, fr: Changer des cartes à la pioche }
  j_prend_or: { ro: ia 2 galbeni, en: takes 2 gold, fr: prend 2 pièces d’or }
  j_pioche: { ro: 'trage cărți:', en: 'draws cards:', fr: 'pioche des cartes :' }
  j_collecte: { ro: 'încasează venitul:', en: 'collects income:', fr: 'touche son revenu :' }
  j_construit: { ro: 'construiește:', en: 'builds:', fr: 'bâtit :' }
  j_vend: { ro: vinde o carte cu 1 galben, en: sells a card for 1 gold, fr: vend une carte 1 pièce d’or }
  j_achete: { ro: 'cumpără cărți cu 2 galbeni:', en: 'buys cards for 2 gold:', fr: 'achète des cartes pour 2 pièces d’or :' }
  j_vole: { ro: 'fură aur:', en: 'steals gold:', fr: 'vole de l’or :' }
  j_tue: { ro: 'asasinează:', en: 'assassinates:', fr: 'assassine :' }
  j_vise: { ro: 'pune la cale un furt:', en: 'plans to rob:', fr: 'prépare un vol :' }
  j_echange: { ro: schimbă mâna cu adversarul, en: swaps hands, fr: échange les mains }
  j_renouvelle: { ro: 'schimbă cărți cu pachetul:', en: 'trades cards with the deck:', fr: 'change des cartes à la pioche :' }
  j_prime: { ro: primește încă 1 galben, en: gains 1 more gold, fr: gagne 1 pièce d’or de plus }
  j_plans: { ro: 'trage cărți în plus:', en: 'draws extra cards:', fr: 'pioche en plus :' }
  j_detruit: { ro: 'distruge:', en: 'destroys:', fr: 'détruit :' }
  j_chez_soi: { ro: în propria cetate, en: own city, fr: dans sa propre cité }
  j_finir_sans_revenu: { ro: Încheie tura fără venit, en: End the turn without the income, fr: Finir le tour sans le revenu }
  j_c_sacrifices: { ro: 'Ai voie să renunți la venit și să îți distrugi un cartier. Aceste mutări i se propun doar strategiei care le cere.', en: 'Declining income and destroying your own district are legal. Only a strategy that wants these moves is offered them.', fr: 'Renoncer au revenu et détruire son propre quartier sont permis. Seule une stratégie qui veut ces coups se les voit proposer.' }
  j_c_chez_soi: { ro: Cimitirul nu îi este de folos Condotierului., en: The Graveyard does not serve the Warlord., fr: Le Cimetière ne sert pas au Condottiere. }
  j_prix: { ro: preț, en: price, fr: prix }
  j_reprend: { ro: 'răscumpără:', en: 'buys back:', fr: 'rachète :' }
  j_a_perdu: { ro: 'a pierdut o tură:', en: 'lost a turn:', fr: 'a perdu un tour :' }
  j_prend_couronne: { ro: ia coroana, en: takes the crown, fr: prend la couronne }
  j_acheve: { ro: 'are opt cartiere: e ultima rundă', en: 'has eight districts: this is the last round', fr: 'a huit quartiers : c’est la dernière manche' }
  j_commence: { ro: are coroana și deschide alegerea, en: has the crown and picks first, fr: a la couronne et choisit d’abord }
  j_qui_tuer: { ro: 'Pe cine asasinezi?', en: 'Whom do you assassinate?', fr: 'Qui assassines-tu ?' }
  j_qui_voler: { ro: 'Pe cine jefuiești?', en: 'Whom do you rob?', fr: 'Qui voles-tu ?' }
  j_q_personnage: { ro: 'Ce personaj păstrezi?', en: 'Which character do you keep?', fr: 'Quel personnage gardes-tu ?' }
  j_q_ecarter: { ro: 'Ce personaj scoți din rundă?', en: 'Which character do you discard?', fr: 'Quel personnage écartes-tu ?' }
  j_q_action: { ro: 'ce faci?', en: 'what do you do?', fr: 'que fais-tu ?' }
  j_q_garder: { ro: 'Ce carte păstrezi?', en: 'Which card do you keep?', fr: 'Quelle carte gardes-tu ?' }
  j_q_vendre: { ro: 'Ce carte vinzi?', en: 'Which card do you sell?', fr: 'Quelle carte vends-tu ?' }
  j_q_changer: { ro: 'Ce carte pui sub pachet?', en: 'Which card goes under the deck?', fr: 'Quelle carte mets-tu sous la pioche ?' }
  j_q_detruire: { ro: 'Distrugi un cartier?', en: 'Destroy a district?', fr: 'Détruire un quartier ?' }
  j_q_racheter: { ro: 'Răscumperi ruina cu 1 galben?', en: 'Buy the ruin back for 1 gold?', fr: 'Racheter la ruine pour 1 pièce d’or ?' }
  j_assez: { ro: Ajunge, en: No more, fr: Ça suffit }
  j_personne: { ro: Pe nimeni, en: Nobody, fr: Personne }
  j_non: { ro: Nu, en: No, fr: Non }
  j_credit: { ro: 'Citadelles, un joc de Bruno Faidutti.', en: 'Citadelles, a game by Bruno Faidutti.', fr: 'Citadelles, un jeu de Bruno Faidutti.' }
  j_but: { ro: Al optulea cartier încheie jocul. Câștigă cetatea cea mai valoroasă., en: An eighth district ends the game. The most valuable city wins., fr: Un huitième quartier met fin à la partie. La plus belle cité l’emporte. }
  j_manche: { ro: Runda, en: Round, fr: Manche }
  j_score: { ro: Scor, en: Score, fr: Score }
  j_total: { ro: 'puncte:', en: 'points:', fr: 'points :' }
  j_s_quartiers: { ro: 'cartiere:', en: 'districts:', fr: 'quartiers :' }
  j_s_acheve: { ro: 'cetate terminată:', en: 'finished city:', fr: 'cité achevée :' }
  j_s_couleurs: { ro: 'cinci culori:', en: 'five colours:', fr: 'cinq couleurs :' }
  j_s_merveilles: { ro: 'minuni:', en: 'wonders:', fr: 'merveilles :' }
  j_egalite: { ro: Victorie împărțită, en: A shared win, fr: Victoire partagée }
  j_departage: { ro: la departajare, en: on the tie-break, fr: au départage }
  j_gagne: { ro: câștigă, en: wins, fr: gagne }
  j_t_quartiers: { ro: Cartiere, en: Districts, fr: Quartiers }
  j_t_acheve: { ro: Cetate terminată, en: Finished city, fr: Cité achevée }
  j_t_couleurs: { ro: Cinci culori, en: Five colours, fr: Cinq couleurs }
  j_t_merveilles: { ro: Minuni, en: Wonders, fr: Merveilles }
  j_t_total: { ro: Total, en: Total, fr: Total }
  j_cite: { ro: Cetate, en: City, fr: Cité }
  j_personnages: { ro: Personaje, en: Characters, fr: Personnages }
  j_main: { ro: Mână, en: Hand, fr: Main }
  j_offre: { ro: La alegere, en: To choose from, fr: Au choix }
  j_or: { ro: Aur, en: Gold, fr: Or }
  j_cartes: { ro: Cărți, en: Cards, fr: Cartes }
  j_couronne: { ro: Coroana, en: Crown, fr: Couronne }
  j_derniere: { ro: ultima rundă, en: last round, fr: dernière manche }
  j_l_tue: { ro: 'asasinat:', en: 'assassinated:', fr: 'assassiné :' }
  j_l_vole: { ro: 'ținta hoțului:', en: 'to be robbed:', fr: 'cible du vol :' }
  j_passe: { ro: 'Dă ecranul mai departe. Urmează:', en: Hand the screen over to, fr: 'Passe l’écran. C’est à :' }
  j_pret: { ro: 'Eu sunt, arată-mi cărțile', en: 'That’s me, show my cards', fr: 'C’est moi, montre mes cartes' }
  j_joueur: { ro: Jucătorul, en: Player, fr: Joueur }
  j_automate: { ro: Automatul, en: The Automaton, fr: L’Automate }
  j_c_cartes: { ro: 'Cărțile. Sunt temelia: nu știu nimic despre afișare.', en: 'The cards. They are the foundation, and know nothing of the display.', fr: Les cartes. Elles forment le socle et ignorent tout de l’affichage. }
  j_c_actions_carte: { ro: Ce adaugă cartea la meniul unei ture., en: What this card adds to the menu of a turn., fr: Ce que la carte ajoute au menu d’un tour. }
  j_c_crochets: { ro: Regulile pun aceste întrebări fiecărui cartier. O minune răspunde altfel., en: The rules put these questions to every district. A wonder answers differently., fr: Les règles posent ces questions à chaque quartier. Une merveille y répond autrement. }
  j_c_tas: { ro: Grămezile de cartiere. O carte adăugată ajunge dedesubt., en: The piles of districts. An added card goes to the bottom., fr: Les tas de quartiers. Une carte ajoutée va dessous. }
  j_c_dessus: { ro: 'Arată cel mult n cărți, fără să le scoată.', en: 'Shows at most n cards, without removing them.', fr: 'Montre au plus n cartes, sans les retirer.' }
  j_c_action: { ro: O mutare permisă. Fiecare sursă servește o singură dată pe tură; Aucun nu se epuizează., en: A legal move. Each source serves once a turn; Aucun never runs out., fr: Un coup permis. Chaque source sert une fois par tour ; Aucun ne s’épuise pas. }
  j_c_tour: { ro: 'Tura unui personaj: oferă mutările permise până când jucătorul încheie.', en: 'One character’s turn: it offers the legal moves until the player ends it.', fr: 'Le tour d’un personnage : il offre les coups permis jusqu’à ce qu’on le termine.' }
  j_c_merveilles: { ro: Minunile care schimbă o tură., en: The wonders that change a turn., fr: Les merveilles qui changent un tour. }
  j_c_remparts: { ro: Minunile care apără de Condotier., en: The wonders that defend against the Warlord., fr: Les merveilles qui défendent du Condottiere. }
  j_c_prestige: { ro: Minunile care schimbă scorul., en: The wonders that change the score., fr: Les merveilles qui changent le score. }
  j_c_cour: { ro: 'Merită doar dacă așa se adună cele cinci culori, deci nu e nevoie să întrebăm.', en: 'It only pays when it completes the five colours, so there is no need to ask.', fr: 'Cela ne paie que si les cinq couleurs sont alors réunies : inutile de demander.' }
  j_c_paquet: { ro: 'Conținutul cutiei: 71 de cartiere și 8 personaje.', en: 'What is in the box: 71 districts and 8 characters.', fr: 'Le contenu de la boîte : 71 quartiers et 8 personnages.' }
  j_c_personnage: { ro: 'Ce au în comun personajele. Asasinatul și furtul se notează pe carte, oricine ar avea-o.', en: 'What all characters share. Murder and theft are marked on the card, whoever holds it.', fr: 'Ce que les personnages partagent. Assassinat et vol se notent sur la carte, où qu’elle soit.' }
  j_c_moments: { ro: 'Puterile: la începutul turei, după aur sau cărți, la sfârșitul turei, la sfârșitul rundei.', en: 'The powers: at the start of the turn, after the gold or cards, at the end of the turn, at the end of the round.', fr: 'Les pouvoirs : en début de tour, après l’or ou les cartes, en fin de tour, en fin de manche.' }
  j_c_pouvoirs: { ro: Cele opt personaje. Fiecare își poartă puterea., en: The eight characters. Each carries its own power., fr: Les huit personnages. Chacun porte son pouvoir. }
  j_c_player: { ro: Ce are un jucător. Hotărârile le ia strategia lui., en: What a player owns. The decisions belong to the strategy., fr: Ce qu’un joueur possède. Les décisions reviennent à sa stratégie. }
  j_c_pioche: { ro: Întoarce câte cărți a putut da pachetul., en: Returns how many cards the deck could give., fr: Renvoie le nombre de cartes que la pioche a pu donner. }
  j_c_partie: { ro: Șirul rundelor. Nu pomenește niciun personaj și nicio minune., en: The run of rounds. It names no character and no wonder., fr: La suite des manches. Elle ne nomme aucun personnage ni aucune merveille. }
  j_c_score: { ro: 'Punctele. La egalitate decid cartierele, apoi aurul.', en: 'The points. A tie goes to districts, then to gold.', fr: 'Les points. À égalité, les quartiers départagent, puis l’or.' }
  j_c_strategie: { ro: Toate hotărârile jocului. O subclasă definește tranche și poate rafina oricare dintre ele., en: 'Every decision in the game. A subclass defines tranche, and may refine any of them.', fr: Toutes les décisions du jeu. Une sous-classe définit tranche et peut affiner chacune d’elles. }
  j_c_propose: { ro: 'O alegere care poate fi refuzată: atunci întoarce Aucun.', en: 'A choice that may be declined: it then returns Aucun.', fr: 'Un choix qu’on peut refuser : il renvoie alors Aucun.' }
  j_c_meilleur: { ro: Prima variantă cu nota cea mai mare., en: The first choice with the highest mark., fr: Le premier choix qui a la meilleure note. }
  j_c_virtuel: { ro: Dă note variantelor și o ia pe cea mai bună. Folosește doar ce ar vedea un om în locul lui., en: Marks each choice and takes the best. It uses only what a person in its seat would see., fr: Note chaque choix et prend le meilleur. Il n’utilise que ce qu’une personne verrait à sa place. }
  j_c_bluff: { ro: Puțin hazard îl face greu de ghicit., en: A little chance makes it hard to guess., fr: Un peu de hasard le rend difficile à deviner. }
  j_c_affichage: { ro: 'Regulile anunță aici faptele publice. Affichage tace, pentru simulări; Journal le scrie în consolă.', en: 'The rules announce public facts here. Affichage is silent, for simulations; Journal writes them in the console.', fr: 'Les règles annoncent ici les faits publics. Affichage se tait, pour les simulations ; Journal les écrit dans la console.' }
  j_c_table: { ro: 'Masa unui singur om. Secretele acoperă ce e public, doar cât e întrebat.', en: 'The table for one person. Their secrets cover what is public, only while they are asked.', fr: 'La table d’une seule personne. Ses secrets recouvrent ce qui est public, le temps d’une question.' }
  j_c_destinataire: { ro: 'Cine vede secretele acestui jucător. Aucun: oricine e în fața ecranului.', en: 'Who sees this player’s secrets. Aucun: whoever is at the screen.', fr: 'Qui voit les secrets de ce joueur. Aucun : quiconque est devant l’écran.' }
  j_c_images: { ro: 'Emblemele cărților, rând cu rând.', en: 'The cards’ emblems, row by row.', fr: 'Les emblèmes des cartes, ligne par ligne.' }
  j_c_dessins: { ro: 'Cum arată cărțile, și ce variantă alege un clic pe fiecare.', en: 'How the cards look, and which choice a click on each one makes.', fr: 'L’aspect des cartes, et le choix que fait un clic sur chacune.' }
  j_c_partagee: { ro: 'Doi oameni, un ecran: secretele dispar înainte de a-l da mai departe.', en: 'Two people, one screen: secrets vanish before it is handed over.', fr: 'Deux personnes, un écran : les secrets disparaissent avant qu’on le passe.' }
  j_c_en_ligne: { ro: 'Două ecrane: fiecare secret și fiecare întrebare are un destinatar.', en: 'Two screens: every secret and every question has an addressee.', fr: 'Deux écrans : chaque secret et chaque question a son destinataire.' }
  j_quartier: { ro: Cartier de, en: District of cost, fr: Quartier de coût }

  # Words of base/, and of the steps that build on it.
  b_essai:
    ro: O situație de probă. O poți schimba.
    en: A situation to try. You may change it.
    fr: Une situation d’essai. Tu peux la changer.
  b_a_ecrire:
    ro: De scris.
    en: Yours to write.
    fr: À toi de l’écrire.
  b_pioche:
    ro: Pachetul
    en: The deck
    fr: La pioche
  b_main:
    ro: mâna
    en: hand
    fr: main
  b_cite:
    ro: cetatea
    en: city
    fr: cité
  b_or:
    ro: Aur
    en: Gold
    fr: Or
  b_couronne:
    ro: Coroana
    en: Crown
    fr: Couronne
  b_assassine:
    ro: asasinat
    en: killed
    fr: assassiné
  b_vole:
    ro: jefuit
    en: robbed
    fr: volé
  b_prendre_or:
    ro: Iau 2 monede
    en: Take 2 gold
    fr: Prendre 2 pièces
  b_piocher:
    ro: Trag cărți
    en: Draw cards
    fr: Piocher
  b_passer:
    ro: Renunț
    en: Pass
    fr: Passer
  b_oui:
    ro: Da
    en: 'Yes'
    fr: Oui
  b_non:
    ro: Nu
    en: 'No'
    fr: Non
  b_q_garder:
    ro: Ce personaj păstrezi?
    en: Which character do you keep?
    fr: Quel personnage gardes-tu ?
  b_q_ecarter:
    ro: Ce personaj elimini?
    en: Which character do you discard?
    fr: Quel personnage écartes-tu ?
  b_q_ressources:
    ro: Aur sau cărți?
    en: Gold or cards?
    fr: De l’or ou des cartes ?
  b_q_carte:
    ro: Ce carte păstrezi?
    en: Which card do you keep?
    fr: Quelle carte gardes-tu ?
  b_q_construire:
    ro: Ce construiești?
    en: What do you build?
    fr: Que construis-tu ?
  b_q_assassiner:
    ro: Pe cine asasinezi?
    en: Whom do you kill?
    fr: Qui assassines-tu ?
  b_q_voler:
    ro: Pe cine jefuiești?
    en: Whom do you rob?
    fr: Qui voles-tu ?
  b_q_echanger:
    ro: Faceți schimb de mâini?
    en: Swap hands?
    fr: Échanger les mains ?
  b_q_remplacer:
    ro: Ce carte înlocuiești?
    en: Which card do you replace?
    fr: Quelle carte remplaces-tu ?
  b_q_detruire:
    ro: Ce distrugi?
    en: What do you destroy?
    fr: Que détruis-tu ?
  b_q_revenus:
    ro: Încasezi venitul acum?
    en: Take your income now?
    fr: Encaisser tes revenus maintenant ?
  b_automatise:
    ro: 'De acum jucătorul răspunde singur: întâi cu opțiunile de pe aceste poziții, apoi la întâmplare.'
    en: 'From now on the player answers unaided: first with the options at these positions, then at random.'
    fr: 'Désormais le joueur répond seul : d’abord par les options de ces rangs, puis au hasard.'
  b_propose:
    ro: 'O alegere care poate fi refuzată: atunci rezultatul este Aucun.'
    en: 'A choice that may be declined: the result is then Aucun.'
    fr: 'Un choix qu’on peut refuser : le résultat est alors Aucun.'
  b_detenteur:
    ro: Cine are acest personaj, sau Aucun.
    en: Who holds this character, or Aucun.
    fr: Qui détient ce personnage, ou Aucun.
  b_modeles:
    ro: Nume, cost, categorie, număr de exemplare.
    en: Name, cost, category, number of copies.
    fr: Nom, coût, catégorie, nombre d’exemplaires.
  b_quartiers:
    ro: Cărți noi cu aceste nume, pentru probe.
    en: New cards with these names, for trying things out.
    fr: Des cartes neuves portant ces noms, pour les essais.
  b_roi:
    ro: Regele ia coroana chiar dacă a fost asasinat.
    en: The Roi takes the crown even when killed.
    fr: Le Roi prend la couronne, même assassiné.
  b_cible:
    ro: Un cartier pe care Condottiere îl poate distruge, cu stăpânul lui.
    en: A district that the Condottiere may destroy, and its owner.
    fr: Un quartier que le Condottiere peut détruire, et son propriétaire.
  b_sans_choix:
    ro: Un jucător trebuie să aleagă dintr-o secvență goală.
    en: A player is asked to choose from an empty sequence.
    fr: Un joueur doit choisir dans une séquence vide.
  b_sans_fin:
    ro: Întrebările nu se mai termină.
    en: The questions never stop.
    fr: Les questions ne s’arrêtent jamais.
