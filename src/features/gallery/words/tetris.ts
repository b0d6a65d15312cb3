import { catalogue } from '../../../platform/i18n/message.ts';
import { headingText } from './headings.ts';

export const tetrisText = catalogue({
  ...headingText,
  title: {
    ro: 'Tetris',
    en: 'Tetris',
    fr: 'Tetris',
  },
  description: {
    ro: 'Rotește piesele care cad și umple rânduri întregi. Merge tot mai repede!',
    en: 'Turn the falling pieces and fill whole rows. It gets faster and faster!',
    fr: 'Tourne les pièces qui tombent et remplis des rangées entières. Ça va de plus en plus vite !',
  },
  intro: {
    ro: 'Tetris. Așază piesele fără goluri: un rând plin dispare. După fiecare zece rânduri, piesele cad mai repede.',
    en: 'Tetris. Stack the pieces with no gaps: a full row vanishes. After every ten rows, the pieces fall faster.',
    fr: 'Tetris. Empile les pièces sans laisser de trous : une rangée pleine disparaît. Toutes les dix rangées, les pièces tombent plus vite.',
  },
  shapes: {
    ro: 'Fiecare formă stă într-un pătrat, ca să o putem roti. O literă este o culoare, iar ? este un loc gol.',
    en: 'Each shape sits in a square, so that we can turn it. A letter is a colour, and ? is an empty place.',
    fr: 'Chaque forme tient dans un carré, pour qu’on puisse la tourner. Une lettre est une couleur, et le signe ? une place vide.',
  },
  points: {
    ro: 'Punctele pentru 0, 1, 2, 3 și 4 rânduri deodată.',
    en: 'The points for 0, 1, 2, 3 and 4 rows at once.',
    fr: 'Les points pour 0, 1, 2, 3 et 4 rangées d’un coup.',
  },
  board: {
    ro: 'tabla[y][x] este o culoare, sau 0 pentru un loc liber. Rândul 0 este cel de jos.',
    en: 'tabla[y][x] is a colour, or 0 for a free place. Row 0 is at the bottom.',
    fr: 'tabla[y][x] est une couleur, ou 0 pour une place libre. La rangée 0 est en bas.',
  },
  piece: {
    ro: 'forma și colțul ei din stânga sus',
    en: 'its shape and top left corner',
    fr: 'sa forme et son coin en haut à gauche',
  },
  state: {
    ro: 'Starea: asteapta, cade, sterge, pauza sau gata.',
    en: 'The state: asteapta (waiting), cade (falling), sterge (clearing), pauza (paused) or gata (over).',
    fr: 'L’état : asteapta (attend), cade (tombe), sterge (efface), pauza (pause) ou gata (fini).',
  },
  frames: {
    ro: 'cadrele de la ultimul pas',
    en: 'frames since the last step',
    fr: 'images depuis le dernier pas',
  },
  bag: {
    ro: 'Sacul are câte o piesă din fiecare fel și se umple doar când s-a golit. Așa nu aștepți prea mult nicio piesă.',
    en: 'The bag holds one piece of each kind, and is refilled only when it is empty. So you never wait too long for any piece.',
    fr: 'Le sac contient une pièce de chaque sorte, et ne se remplit que lorsqu’il est vide. Ainsi, aucune pièce ne se fait trop attendre.',
  },
  squares: {
    ro: 'Pătratele unei forme care are colțul în (x, y).',
    en: 'The squares of a shape whose corner is at (x, y).',
    fr: 'Les carrés d’une forme dont le coin est en (x, y).',
  },
  fits: {
    ro: 'În afara tablei găsim undefined, nu 0. Așa că același test ne ferește și de pereți.',
    en: 'Outside the board we find undefined, not 0. So the same test keeps us out of the walls.',
    fr: 'Hors du plateau, on trouve undefined, et non 0. Le même test nous protège donc des murs.',
  },
  tryMove: {
    ro: 'Mută piesa doar dacă încape, și spune dacă a reușit.',
    en: 'Moves the piece only if it fits, and says whether it did.',
    fr: 'Déplace la pièce seulement si elle tient, et dit si elle a réussi.',
  },
  turned: {
    ro: 'Un sfert de tură: fiecare coloană, citită de jos în sus, devine un rând.',
    en: 'A quarter turn: each column, read from the bottom up, becomes a row.',
    fr: 'Un quart de tour : chaque colonne, lue de bas en haut, devient une rangée.',
  },
  kicks: {
    ro: 'Lângă un perete, piesa rotită poate să nu încapă. Atunci o împingem cu un pas, iar pe cea lungă și cu doi.',
    en: 'Beside a wall, the turned piece may not fit. Then we push it by one step, and the long one by up to two.',
    fr: 'Près d’un mur, la pièce tournée ne tient pas toujours. On la pousse alors d’un pas, et la plus longue de deux s’il le faut.',
  },
  depth: {
    ro: 'Câte rânduri mai poate coborî piesa.',
    en: 'How many rows the piece can still go down.',
    fr: 'De combien de rangées la pièce peut encore descendre.',
  },
  clear: {
    ro: 'Păstrăm rândurile care nu sunt pline și punem altele goale deasupra.',
    en: 'We keep the rows that are not full, and put empty ones on top.',
    fr: 'On garde les rangées qui ne sont pas pleines, et on en ajoute des vides au-dessus.',
  },
  fall: {
    ro: 'Cu fiecare nivel, piesa așteaptă mai puțin între doi pași. Ajunsă jos, o mai poți muta o jumătate de secundă.',
    en: 'With each level, the piece waits less between two steps. Once it has landed, you can still move it for half a second.',
    fr: 'À chaque niveau, la pièce attend moins entre deux pas. Une fois en bas, tu peux encore la déplacer pendant une demi-seconde.',
  },
  square: {
    ro: 'Un pătrat are 3 puncte, și încă unul îl desparte de vecin.',
    en: 'A square is 3 points wide, and one more parts it from the next.',
    fr: 'Un carré fait 3 points, et un autre le sépare de son voisin.',
  },
  shadow: {
    ro: 'Punctele gri arată unde va ajunge piesa.',
    en: 'The grey dots show where the piece will land.',
    fr: 'Les points gris montrent où la pièce va se poser.',
  },
  banner: {
    ro: 'Scriem textul întâi în afara ecranului, ca să îi aflăm lățimea.',
    en: 'We first write the text off the screen, to learn its width.',
    fr: 'On écrit d’abord le texte hors de l’écran, pour connaître sa largeur.',
  },
  held: {
    ro: 'Numărăm de câte cadre este ținută fiecare tastă.',
    en: 'We count for how many frames each key has been held.',
    fr: 'On compte depuis combien d’images chaque touche est tenue.',
  },
  repeats: {
    ro: 'Tastatura repetă o tastă ținută. Noi o vrem o singură dată.',
    en: 'The keyboard repeats a held key. We want it only once.',
    fr: 'Le clavier répète une touche tenue. On ne la veut qu’une fois.',
  },
  notAtOnce: {
    ro: 'Un Spațiu grăbit nu trebuie să îți șteargă scorul.',
    en: 'A hasty Space must not wipe your score.',
    fr: 'Un appui trop rapide sur Espace ne doit pas effacer ton score.',
  },
  slide: {
    ro: 'O săgeată ținută mai mult face piesa să alunece.',
    en: 'An arrow that is held for a while makes the piece slide.',
    fr: 'Une flèche tenue un moment fait glisser la pièce.',
  },
  loop: {
    ro: 'Un cadru al jocului. Sunt 50 într-o secundă.',
    en: 'One frame of the game. There are 50 in a second.',
    fr: 'Une image du jeu. Il y en a 50 par seconde.',
  },
  challenge: {
    ro: 'Încearcă și tu: adaugă în FORME o piesă inventată de tine.',
    en: 'Your turn: add a piece of your own to FORME.',
    fr: 'À toi : ajoute à FORME une pièce de ton invention.',
  },
  next: {
    ro: 'Apoi',
    en: 'Next',
    fr: 'Puis',
  },
  score: {
    ro: 'Scor',
    en: 'Score',
    fr: 'Score',
  },
  lines: {
    ro: 'Linii',
    en: 'Lines',
    fr: 'Lignes',
  },
  level: {
    ro: 'Nivel',
    en: 'Level',
    fr: 'Niveau',
  },
  best: {
    ro: 'Record',
    en: 'Best',
    fr: 'Record',
  },
  paused: {
    ro: 'Pauză',
    en: 'Paused',
    fr: 'Pause',
  },
  newBest: {
    ro: 'Record!',
    en: 'New best!',
    fr: 'Record !',
  },
  over: {
    ro: 'Gata!',
    en: 'The end',
    fr: 'Fini !',
  },
  start: {
    ro: 'Apasă Spațiu ca să începi.',
    en: 'Press Space to start.',
    fr: 'Appuie sur Espace pour commencer.',
  },
  keys: {
    ro: '↑ rotește · Spațiu trântește · P pauză',
    en: '↑ turns · Space drops · P pauses',
    fr: '↑ tourne · Espace lâche · P pause',
  },
  resume: {
    ro: 'Apasă P ca să continui.',
    en: 'Press P to go on.',
    fr: 'Appuie sur P pour continuer.',
  },
  result: {
    ro: 'Gata! Scor:',
    en: 'Game over! Score:',
    fr: 'Fini ! Score :',
  },
  again: {
    ro: 'Spațiu: joc nou',
    en: 'Space: new game',
    fr: 'Espace : rejouer',
  },
});
