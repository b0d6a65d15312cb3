import { catalogue } from '../../../platform/i18n/message.ts';

/** Playing with someone at another computer. */
export const onlineText = catalogue({
  title: { ro: 'Joacă online', en: 'Play online', fr: 'Jouer en ligne' },
  noRelay: {
    ro: 'Jocul online are nevoie de un server Aprinde, iar acest site nu are unul. Profesorul îl poate porni pe calculatorul lui cu comanda de mai jos, apoi vă dă adresa. Tot restul merge și aici.',
    en: 'Online play needs an Aprinde server, and this site has none. A teacher can start one on their computer with the command below, and give you its address. Everything else works here.',
    fr: 'Le jeu en ligne a besoin d’un serveur Aprinde, et ce site n’en a pas. Un professeur peut en lancer un sur son ordinateur avec la commande ci-dessous, puis te donner son adresse. Tout le reste marche ici.',
  },
  takenOver: {
    ro: 'Jocul continuă în altă filă.',
    en: 'The game goes on in another tab.',
    fr: 'La partie continue dans un autre onglet.',
  },
  tryAgain: { ro: 'Încearcă din nou', en: 'Try again', fr: 'Réessayer' },
  goOnHere: { ro: 'Continuă aici', en: 'Go on here', fr: 'Continuer ici' },
  reconnecting: {
    ro: 'S-a întrerupt legătura cu serverul. Încerc din nou…',
    en: 'The link to the server is broken. Trying again…',
    fr: 'La liaison avec le serveur est coupée. Je réessaie…',
  },
  lobby: { ro: 'Sala clasei', en: 'The class’s lobby', fr: 'Le salon de la classe' },
  ownLobbyHelp: {
    ro: 'Aici îi găsești pe colegii din {name} și îi poți provoca la joc.',
    en: 'Meet your classmates of {name} here, and challenge them to a game.',
    fr: 'Retrouve ici tes camarades de {name}, et lance-leur un défi.',
  },
  lobbyHelp: {
    ro: 'Vezi cine mai e aici și provoacă pe cineva. Codul clasei îl alege profesorul.',
    en: 'See who is here, and challenge someone. Your teacher chooses the class’s code.',
    fr: 'Vois qui est là, et défie quelqu’un. C’est ton professeur qui choisit le code de la classe.',
  },
  nickname: { ro: 'Porecla ta', en: 'Your nickname', fr: 'Ton pseudo' },
  classCode: { ro: 'Codul clasei', en: 'The class’s code', fr: 'Le code de la classe' },
  enter: { ro: 'Intră în sală', en: 'Enter the lobby', fr: 'Entrer dans le salon' },
  withCode: { ro: 'Am un cod de la un prieten', en: 'I have a friend’s code', fr: 'J’ai le code d’un ami' },
  withCodeHelp: {
    ro: 'Ca să inviți tu pe cineva, deschide un joc și alege „Joacă cu un prieten” din meniul ⋯.',
    en: 'To invite someone yourself, open a game and choose “Play with a friend” in its ⋯ menu.',
    fr: 'Pour inviter quelqu’un, ouvre un jeu et choisis « Jouer avec un ami » dans son menu ⋯.',
  },
  roomCode: { ro: 'Codul jocului', en: 'The game’s code', fr: 'Le code de la partie' },
  join: { ro: 'Intră în joc', en: 'Join the game', fr: 'Rejoindre la partie' },
  lobbyOf: { ro: 'Sala {classCode}', en: 'Lobby {classCode}', fr: 'Salon {classCode}' },
  youAre: { ro: 'Tu ești {nickname}.', en: 'You are {nickname}.', fr: 'Tu es {nickname}.' },
  exit: { ro: 'Ieși din sală', en: 'Leave the lobby', fr: 'Quitter le salon' },
  myGame: { ro: 'Jocul la care provoc', en: 'The game that I offer', fr: 'Le jeu que je propose' },
  onlyForTwo: {
    ro: 'În listă sunt doar jocurile care știu cine mută, de exemplu cu Jucator(ev).',
    en: 'The list has only games that know who is moving, for example with Jucator(ev).',
    fr: 'La liste ne contient que les jeux qui savent qui joue, par exemple avec Jucator(ev).',
  },
  ownGames: { ro: 'Jocurile mele', en: 'My games', fr: 'Mes jeux' },
  finishedGames: { ro: 'Jocuri gata făcute', en: 'Ready-made games', fr: 'Jeux tout faits' },
  alone: {
    ro: 'Încă nu mai e nimeni aici. Ceilalți trebuie să scrie același cod al clasei.',
    en: 'Nobody else is here yet. The others must give the same class code.',
    fr: 'Il n’y a encore personne d’autre. Les autres doivent donner le même code de classe.',
  },
  challenge: { ro: 'Provoacă', en: 'Challenge', fr: 'Défier' },
  watch: { ro: 'Privește', en: 'Watch', fr: 'Regarder' },
  awaitingAnswer: {
    ro: 'Aștept ca {nickname} să răspundă la provocarea la „{title}”…',
    en: 'Waiting for {nickname} to answer your challenge to “{title}”…',
    fr: 'J’attends que {nickname} réponde à ton défi à « {title} »…',
  },
  challenged: {
    ro: '{nickname} te provoacă la „{title}”.',
    en: '{nickname} challenges you to “{title}”.',
    fr: '{nickname} te défie à « {title} ».',
  },
  accept: { ro: 'Accept', en: 'Accept', fr: 'Accepter' },
  decline: { ro: 'Nu acum', en: 'Not now', fr: 'Pas maintenant' },
  gameIsOn: {
    ro: 'Jocul tău online a început.',
    en: 'Your online game is on.',
    fr: 'Ta partie en ligne a commencé.',
  },
  giveCode: {
    ro: 'Dă-i prietenului tău acest cod, linkul sau codul QR. Codul se scrie pe pagina Online.',
    en: 'Give your friend this code, the link or the QR code. The code is typed on the Online page.',
    fr: 'Donne à ton ami ce code, le lien ou le code QR. Le code se tape sur la page En ligne.',
  },
  qrCode: { ro: 'Codul QR al linkului', en: 'The link as a QR code', fr: 'Le lien en code QR' },
  localLink: {
    ro: 'Linkul merge doar pe acest calculator. De pe altul, se deschide adresa serverului și se scrie codul.',
    en: 'The link works only on this computer. On another, open the server’s address and type the code.',
    fr: 'Le lien ne marche que sur cet ordinateur. Sur un autre, ouvre l’adresse du serveur et tape le code.',
  },
  awaitingGuest: {
    ro: 'Aștept să intre cineva…',
    en: 'Waiting for someone to join…',
    fr: 'J’attends que quelqu’un arrive…',
  },
  player: { ro: 'Jucătorul {number}', en: 'Player {number}', fr: 'Joueur {number}' },
  you: { ro: 'tu', en: 'you', fr: 'toi' },
  wantsRematch: { ro: 'vrea revanșa', en: 'wants a rematch', fr: 'veut une revanche' },
  watchers: {
    ro: '{count} {count|spectator|spectatori|de spectatori}',
    en: '{count} watching',
    fr: '{count} {count|spectateur|spectateurs}',
  },
  partnerAway: {
    ro: 'Un jucător a pierdut legătura. Îl așteptăm un minut.',
    en: 'A player has lost the link. We wait a minute for them.',
    fr: 'Un joueur a perdu la liaison. On l’attend une minute.',
  },
  otherChooses: {
    ro: 'Celălalt jucător alege…',
    en: 'The other player is choosing…',
    fr: 'L’autre joueur choisit…',
  },
  oneChooses: { ro: 'Un jucător alege…', en: 'A player is choosing…', fr: 'Un joueur choisit…' },
  rematch: { ro: 'Revanșă', en: 'Rematch', fr: 'Revanche' },
  rewind: { ro: 'Revezi pas cu pas', en: 'Rewind the game', fr: 'Revoir la partie' },
  nothingToRewind: {
    ro: 'Un joc online poate fi revăzut doar în fila care l-a găzduit, până la plecarea din cameră.',
    en: 'An online game can be rewound only in the tab that hosted it, until you leave its room.',
    fr: 'Une partie en ligne ne peut être revue que dans l’onglet qui l’a hébergée, avant de quitter sa salle.',
  },
  onlyHostHasCode: {
    ro: 'Codul unui joc online se află doar în fila care îl găzduiește, până la plecarea din cameră.',
    en: 'The code of an online game is only in the tab that hosts it, until you leave its room.',
    fr: 'Le code d’une partie en ligne ne se trouve que dans l’onglet qui l’héberge, avant de quitter sa salle.',
  },
  notWhilePlaying: {
    ro: 'Jocul online nu s-a terminat. Vei putea să îl revezi și să îi citești codul la sfârșit.',
    en: 'Your online game is not over. You can rewind it, and read its code, when it ends.',
    fr: 'Ta partie en ligne n’est pas finie. Tu pourras la revoir, et lire son code, à la fin.',
  },
  endQuestion: {
    ro: 'Închei jocul online?',
    en: 'End your online game?',
    fr: 'Mettre fin à ta partie en ligne ?',
  },
  endsForBoth: {
    ro: 'Jocul nu s-a terminat. Se va încheia și pentru celălalt jucător, și nu îl veți mai putea continua.',
    en: 'The game is not over. It will end for the other player too, and you cannot come back to it.',
    fr: 'La partie n’est pas finie. Elle s’arrêtera aussi pour l’autre joueur, et vous ne pourrez pas la reprendre.',
  },
  keepGame: { ro: 'Rămân în joc', en: 'Stay in the game', fr: 'Rester dans la partie' },
  endAndReview: {
    ro: 'Încheie, ca să îl revezi',
    en: 'End it, to look back',
    fr: 'L’arrêter, pour la revoir',
  },
  startOther: { ro: 'Începe jocul nou', en: 'Start the new game', fr: 'Lancer la nouvelle partie' },
  joinOther: { ro: 'Intră în celălalt joc', en: 'Join the other game', fr: 'Rejoindre l’autre partie' },
  leave: { ro: 'Ieși din joc', en: 'Leave the game', fr: 'Quitter la partie' },
  back: { ro: 'Înapoi', en: 'Back', fr: 'Retour' },
  visitHelp: {
    ro: 'Poți juca, citi și schimba acest program, dar schimbările nu se păstrează.',
    en: 'You can play, read and change this program, but changes are not kept.',
    fr: 'Tu peux jouer, lire et modifier ce programme, mais les changements ne sont pas gardés.',
  },
});

/** What a person in the lobby is doing. */
export const doingText = catalogue({
  free: { ro: 'poate juca', en: 'free to play', fr: 'disponible' },
  deciding: { ro: 'are o provocare', en: 'has a challenge', fr: 'a un défi en cours' },
  inviting: { ro: 'așteaptă un prieten', en: 'waiting for a friend', fr: 'attend un ami' },
  playing: { ro: 'joacă „{title}”', en: 'playing “{title}”', fr: 'joue à « {title} »' },
  watching: { ro: 'privește un joc', en: 'watching a game', fr: 'regarde une partie' },
  away: { ro: 'a pierdut legătura', en: 'has lost the link', fr: 'a perdu la liaison' },
});

export const noticeText = catalogue({
  noSuchRoom: {
    ro: 'Nu există niciun joc cu acest cod. Verifică-l, sau cere unul nou.',
    en: 'There is no game with that code. Check it, or ask for a new one.',
    fr: 'Il n’y a pas de partie avec ce code. Vérifie-le, ou demandes-en un nouveau.',
  },
  roomFull: {
    ro: 'În acest joc nu mai e loc.',
    en: 'That game is already full.',
    fr: 'Cette partie est déjà complète.',
  },
  serverFull: {
    ro: 'Serverul e plin acum. Încearcă peste câteva minute.',
    en: 'The server is full just now. Try again in a few minutes.',
    fr: 'Le serveur est plein pour l’instant. Réessaie dans quelques minutes.',
  },
  partnerLeft: {
    ro: 'Celălalt jucător a ieșit din joc.',
    en: 'The other player has left the game.',
    fr: 'L’autre joueur a quitté la partie.',
  },
  partnerLost: {
    ro: 'Celălalt jucător nu s-a mai întors, așa că jocul s-a încheiat.',
    en: 'The other player did not come back, so the game has ended.',
    fr: 'L’autre joueur n’est pas revenu, donc la partie est finie.',
  },
  gameOver: { ro: 'Acel joc s-a încheiat.', en: 'That game has ended.', fr: 'Cette partie est finie.' },
  idle: {
    ro: 'Invitatul nu a mai jucat de o jumătate de oră, așa că jocul s-a închis.',
    en: 'No guest has played for half an hour, so the game was closed.',
    fr: 'Aucun invité n’a joué depuis une demi-heure, donc la partie a été fermée.',
  },
  forgotten: {
    ro: 'Serverul nu mai știe de acest joc: a fost repornit, sau legătura a lipsit prea mult. Începeți altul.',
    en: 'The server no longer knows this game: it was restarted, or the link was down too long. Start another.',
    fr: 'Le serveur ne connaît plus cette partie : il a redémarré, ou la liaison a été coupée trop longtemps. Commencez-en une autre.',
  },
  nicknameTaken: {
    ro: 'Cineva din sală are deja această poreclă. Alege alta.',
    en: 'Someone in the lobby already has that nickname. Choose another.',
    fr: 'Quelqu’un dans le salon a déjà ce pseudo. Choisis-en un autre.',
  },
  badEntry: {
    ro: 'Scrie o poreclă și un cod al clasei de cel puțin 4 litere sau cifre.',
    en: 'Give a nickname, and a class code of at least 4 letters or digits.',
    fr: 'Donne un pseudo, et un code de classe d’au moins 4 lettres ou chiffres.',
  },
  lobbyFull: { ro: 'Sala e plină.', en: 'The lobby is full.', fr: 'Le salon est plein.' },
  notFree: {
    ro: 'Acest jucător nu mai e liber.',
    en: 'That player is no longer free.',
    fr: 'Ce joueur n’est plus disponible.',
  },
  crossed: {
    ro: 'V-ați provocat în același timp. Rămâne provocarea care a ajuns prima.',
    en: 'You challenged each other at the same moment. The first challenge stands.',
    fr: 'Vous vous êtes défiés en même temps. C’est le premier défi qui compte.',
  },
  declined: {
    ro: 'Provocarea ta nu a fost acceptată.',
    en: 'Your challenge was not accepted.',
    fr: 'Ton défi n’a pas été accepté.',
  },
  withdrawn: {
    ro: 'Provocarea a fost retrasă.',
    en: 'The challenge was taken back.',
    fr: 'Le défi a été retiré.',
  },
  timedOut: {
    ro: 'Provocarea a expirat fără răspuns.',
    en: 'The challenge ran out with no answer.',
    fr: 'Le défi a expiré sans réponse.',
  },
});
