import { catalogue } from '../../../platform/i18n/message.ts';
import { headingText } from './headings.ts';

export const pongText = catalogue({
  ...headingText,
  title: {
    ro: 'Pong',
    en: 'Pong',
    fr: 'Pong',
  },
  description: {
    ro: 'Trimite mingea înapoi, împotriva calculatorului sau a unui prieten. Câștigă cine face cinci puncte.',
    en: 'Send the ball back, against the computer or a friend. The first to five points wins.',
    fr: 'Renvoie la balle, contre l’ordinateur ou un ami. Le premier à cinq points gagne.',
  },
  intro: {
    ro: 'Pong. Nu lăsa mingea să treacă de paleta ta. Cu fiecare lovitură merge mai repede. Recordul este cel mai lung șir de lovituri.',
    en: 'Pong. Don’t let the ball past your paddle. Each hit makes it faster. The record is the longest run of hits.',
    fr: 'Pong. Ne laisse pas la balle passer ta raquette. Chaque coup l’accélère. Le record est la plus longue suite de coups.',
  },
  paddleHeight: {
    ro: 'înălțimea unei palete',
    en: 'a paddle’s height',
    fr: 'hauteur d’une raquette',
  },
  toWin: {
    ro: 'pentru victorie',
    en: 'to win',
    fr: 'pour gagner',
  },
  speeds: {
    ro: 'Vitezele sunt în puncte pe cadru.',
    en: 'Speeds are in points per frame.',
    fr: 'Les vitesses sont en points par image.',
  },
  centres: {
    ro: 'La palete și la minge, x și y arată mijlocul.',
    en: 'For the paddles and the ball, x and y are the middle.',
    fr: 'Pour les raquettes et la balle, x et y sont le milieu.',
  },
  state: {
    ro: 'Starea: meniu, serveste, merge sau gata.',
    en: 'The state: meniu (menu), serveste (serving), merge (moving) or gata (over).',
    fr: 'L’état : meniu (menu), serveste (service), merge (en jeu) ou gata (fini).',
  },
  frames: {
    ro: 'de când e în starea asta',
    en: 'frames in this state',
    fr: 'images dans cet état',
  },
  hits: {
    ro: 'de la ultima servă',
    en: 'hits since the serve',
    fr: 'coups depuis le service',
  },
  aim: {
    ro: 'a calculatorului',
    en: 'the computer’s error',
    fr: 'erreur de l’ordinateur',
  },
  bounce: {
    ro: 'loc este 1 la capătul de sus al paletei, 0 la mijloc și -1 jos. El dă unghiul sub care pleacă mingea.',
    en: 'loc is 1 at the top of the paddle, 0 in the middle and -1 at the bottom. It sets the angle at which the ball leaves.',
    fr: 'loc vaut 1 en haut de la raquette, 0 au milieu et -1 en bas. Il donne l’angle sous lequel la balle repart.',
  },
  point: {
    ro: 'Paleta câștigă un punct. Mingea pleacă apoi spre cine a ratat.',
    en: 'The paddle wins a point. The ball is then served to whoever missed.',
    fr: 'La raquette gagne un point. La balle part ensuite vers celui qui l’a ratée.',
  },
  computer: {
    ro: 'Calculatorul urmărește mingea, dar este mai lent decât tine și ochește puțin pe lângă. Îl bați cu lovituri piezișe. Cu fiecare punct al tău devine mai iute.',
    en: 'The computer follows the ball, but it is slower than you and aims a little off. Steep shots beat it. Each point of yours makes it quicker.',
    fr: 'L’ordinateur suit la balle, mais il est plus lent que toi et vise un peu à côté. Les tirs en biais le battent. Chacun de tes points le rend plus rapide.',
  },
  rounding: {
    ro: 'Locurile au zecimale. Le rotunjim doar când desenăm.',
    en: 'Places have decimals. We round them only when we draw.',
    fr: 'Les positions ont des décimales. On ne les arrondit que pour dessiner.',
  },
  centred: {
    ro: 'Scriem textul întâi în afara ecranului, ca să îi aflăm lățimea.',
    en: 'We first write the text off the screen, to learn its width.',
    fr: 'On écrit d’abord le texte hors de l’écran, pour connaître sa largeur.',
  },
  anyKeys: {
    ro: 'Cine are toată tastatura poate folosi și literele, și săgețile.',
    en: 'A player with a whole keyboard may use the letters or the arrows.',
    fr: 'Qui a tout le clavier peut utiliser les lettres ou les flèches.',
  },
  noWords: {
    ro: 'Online, jucătorii pot avea limbi diferite, așa că pe ecran nu scriem cuvinte.',
    en: 'Online, the players may read different languages, so we write no words on the screen.',
    fr: 'En ligne, les joueurs peuvent lire des langues différentes : on n’écrit donc pas de mots sur l’écran.',
  },
  loop: {
    ro: 'Un cadru: mută, apoi desenează. Sunt 50 într-o secundă, deci serva vine după o secundă.',
    en: 'One frame: move, then draw. There are 50 in a second, so the serve comes after one second.',
    fr: 'Une image : déplacer, puis dessiner. Il y en a 50 par seconde, donc le service part après une seconde.',
  },
  challenge: {
    ro: 'Încearcă și tu: micșorează paleta celui care câștigă un punct.',
    en: 'Your turn: shrink the paddle of whoever wins a point.',
    fr: 'À toi : rétrécis la raquette de celui qui gagne un point.',
  },
  one: {
    ro: '1 jucător',
    en: '1 player',
    fr: '1 joueur',
  },
  two: {
    ro: '2 jucători',
    en: '2 players',
    fr: '2 joueurs',
  },
  best: {
    ro: 'Record',
    en: 'Best rally',
    fr: 'Record',
  },
  choose: {
    ro: 'Alege cu ↑ și ↓.',
    en: 'Choose with ↑ and ↓.',
    fr: 'Choisis avec ↑ et ↓.',
  },
  start: {
    ro: 'Spațiu: începe',
    en: 'Space: start',
    fr: 'Espace : commencer',
  },
  ownKeys: {
    ro: 'Ești în stânga: ↑ ↓',
    en: 'You are on the left: ↑ ↓',
    fr: 'Tu es à gauche : ↑ ↓',
  },
  // The letter above S, which on a French keyboard is Z.
  upKey: { ro: 'w', en: 'w', fr: 'z' },
  sharedKeys: {
    ro: 'Stânga: W S · Dreapta: ↑ ↓',
    en: 'Left: W S · Right: ↑ ↓',
    fr: 'Gauche : Z S · Droite : ↑ ↓',
  },
  onlineKeys: {
    ro: 'Jucătorul 1 este în stânga: ↑ ↓',
    en: 'Player 1 is on the left: ↑ ↓',
    fr: 'Le joueur 1 est à gauche : ↑ ↓',
  },
  leftWins: {
    ro: 'Bravo, stânga!',
    en: 'Left wins!',
    fr: 'Gauche gagne !',
  },
  rightWins: {
    ro: 'Bravo, dreapta!',
    en: 'Right wins!',
    fr: 'Droite gagne !',
  },
  youWin: {
    ro: 'Ai câștigat!',
    en: 'You win!',
    fr: 'Gagné !',
  },
  youLose: {
    ro: 'Ai pierdut.',
    en: 'You lose.',
    fr: 'Perdu.',
  },
  again: {
    ro: 'Spațiu: joc nou',
    en: 'Space: new game',
    fr: 'Espace : rejouer',
  },
  paused: {
    ro: 'Pauză',
    en: 'Paused',
    fr: 'Pause',
  },
  pauseKey: {
    ro: 'P: pauză',
    en: 'P: pause',
    fr: 'P : pause',
  },
  resume: {
    ro: 'Apasă P ca să continui.',
    en: 'Press P to go on.',
    fr: 'Appuie sur P pour continuer.',
  },
});
