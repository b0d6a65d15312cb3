import { catalogue } from '../../../platform/i18n/message.ts';
import { headingText } from './headings.ts';

export const labirintText = catalogue({
  ...headingText,
  title: {
    ro: 'Labirint',
    en: 'Maze',
    fr: 'Labyrinthe',
  },
  description: {
    ro: 'Găsește ieșirea cu ajutorul săgeților. Programul sapă de fiecare dată un labirint nou.',
    en: 'Find the way out with the arrow keys. The program digs a new maze every time.',
    fr: 'Trouve la sortie avec les flèches. Le programme creuse un nouveau labyrinthe à chaque fois.',
  },
  intro: {
    ro: 'Labirint. Du punctul roșu la ieșirea verde. Un fir galben îți arată pe unde ai venit.',
    en: 'Maze. Take the red point to the green exit. A yellow thread shows the way you came.',
    fr: 'Labyrinthe. Conduis le point rouge à la sortie verte. Un fil jaune montre le chemin parcouru.',
  },
  side: {
    ro: 'număr impar, ca să fie zid de jur împrejur',
    en: 'an odd number, so that there is a wall all round',
    fr: 'un nombre impair, pour avoir un mur tout autour',
  },
  building: {
    ro: 'Săpăm labirintul',
    en: 'Digging the maze',
    fr: 'On creuse le labyrinthe',
  },
  untouched: {
    ro: 'Direcțiile în care, la doi pași de aici, nu am săpat încă.',
    en: 'The directions in which, two steps from here, we have not dug yet.',
    fr: 'Les directions où, à deux pas d’ici, on n’a pas encore creusé.',
  },
  dig: {
    ro: 'Sapă ca o cârtiță: face doi pași la întâmplare, apoi se apelează pe ea însăși din locul nou. Când se înfundă, se întoarce și încearcă altă direcție. Așa ajunge peste tot.',
    en: 'Digs like a mole: it goes two steps in a random direction, then calls itself from the new place. At a dead end it comes back and tries another direction. That way it gets everywhere.',
    fr: 'Creuse comme une taupe : elle fait deux pas au hasard, puis s’appelle elle-même depuis le nouvel endroit. Dans une impasse, elle revient et essaie une autre direction. Ainsi, elle passe partout.',
  },
  fromExit: {
    ro: 'Acum totul este zid. Începem să săpăm de lângă ieșire.',
    en: 'Now everything is wall. We start digging next to the exit.',
    fr: 'Maintenant, tout est mur. On commence à creuser près de la sortie.',
  },
  look: {
    ro: 'Nu ne trebuie o hartă: întrebăm ecranul ce este în fața noastră.',
    en: 'We need no map: we ask the screen what is in front of us.',
    fr: 'Pas besoin de carte : on demande à l’écran ce qu’il y a devant nous.',
  },
  thread: {
    ro: 'Când înaintezi, lași firul în urmă. Când te întorci, îl strângi.',
    en: 'Going forward leaves the thread behind you. Going back winds it up.',
    fr: 'Quand tu avances, tu déroules le fil. Quand tu recules, tu le ramasses.',
  },
  challenge: {
    ro: 'Încearcă și tu: ascunde o cheie albastră în labirint. Ieșirea se deschide doar după ce o găsești.',
    en: 'Your turn: hide a blue key in the maze. The exit only opens once you have found it.',
    fr: 'À toi : cache une clé bleue dans le labyrinthe. La sortie ne s’ouvre que si tu l’as trouvée.',
  },
  start: {
    ro: 'Du punctul roșu la ieșirea verde, cu săgețile.',
    en: 'Use the arrows to take the red point to the green exit.',
    fr: 'Avec les flèches, conduis le point rouge à la sortie verte.',
  },
  steps: {
    ro: 'Pași:',
    en: 'Steps:',
    fr: 'Pas :',
  },
  out: {
    ro: 'Ai ieșit!',
    en: 'You made it!',
    fr: 'Tu as réussi !',
  },
  next: {
    ro: 'Apasă Spațiu pentru alt labirint.',
    en: 'Press Space for the next maze.',
    fr: 'Appuie sur Espace pour continuer.',
  },
});
