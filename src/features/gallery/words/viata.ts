import { catalogue } from '../../../platform/i18n/message.ts';
import { headingText } from './headings.ts';

export const viataText = catalogue({
  ...headingText,
  title: {
    ro: 'Jocul vieții',
    en: 'The Game of Life',
    fr: 'Le jeu de la vie',
  },
  description: {
    ro: 'Desenează câteva celule și privește cum se nasc, se mișcă și dispar, după doar două reguli.',
    en: 'Draw a few cells and watch them grow, travel and vanish, all from just two rules.',
    fr: 'Dessine quelques cellules et regarde-les naître, voyager et disparaître, avec seulement deux règles.',
  },
  intro: {
    ro: 'Jocul vieții, inventat de John Conway. Fiecare punct este o celulă, care trăiește sau moare după câți vecini vii are.',
    en: 'The Game of Life, invented by John Conway. Each point is a cell, which lives or dies by how many living neighbours it has.',
    fr: 'Le jeu de la vie, inventé par John Conway. Chaque point est une cellule, qui vit ou meurt selon son nombre de voisines vivantes.',
  },
  shapes: {
    ro: 'Trei forme, scrise linie cu linie: una zboară, una clipește, una stă pe loc.',
    en: 'Three shapes, written row by row: one glides, one blinks, one stays still.',
    fr: 'Trois formes, écrites ligne par ligne : l’une plane, l’autre clignote, la dernière ne bouge pas.',
  },
  world: {
    ro: 'o matrice de celule: VIE sau MOARTA',
    en: 'a table of cells: VIE (alive) or MOARTA (dead)',
    fr: 'une grille de cellules : VIE (vivante) ou MOARTA (morte)',
  },
  neighbours: {
    ro: 'Numără celulele vii din cele opt din jur. Datorită lui %, marginile opuse ale lumii se ating.',
    en: 'Counts the living cells among the eight around this one. Thanks to %, opposite edges of the world touch.',
    fr: 'Compte les cellules vivantes parmi les huit voisines. Grâce à %, les bords opposés du monde se touchent.',
  },
  notItself: {
    ro: 'Am numărat și celula din mijloc, așa că o scădem.',
    en: 'We counted the middle cell too, so we take it away.',
    fr: 'On a aussi compté la cellule du milieu, alors on la retire.',
  },
  survive: {
    ro: 'O celulă vie rămâne vie dacă are doi sau trei vecini.',
    en: 'A living cell stays alive if it has two or three neighbours.',
    fr: 'Une cellule vivante le reste si elle a deux ou trois voisines.',
  },
  born: {
    ro: 'Într-un loc gol cu exact trei vecini se naște o celulă.',
    en: 'A cell is born in an empty place with exactly three neighbours.',
    fr: 'Une cellule naît dans une case vide qui a exactement trois voisines.',
  },
  together: {
    ro: 'Toate celulele se schimbă deodată. De aceea citim din lumea veche și scriem într-una nouă.',
    en: 'All the cells change at once. That is why we read from the old world and write into a new one.',
    fr: 'Toutes les cellules changent en même temps. C’est pourquoi on lit dans l’ancien monde et on écrit dans un nouveau.',
  },
  flip: {
    ro: 'Linia 0 a matricei este sus, dar pe ecran y = 1 este jos.',
    en: 'Row 0 of the table is at the top, but y = 1 is at the bottom.',
    fr: 'La ligne 0 de la grille est en haut, mais y = 1 est en bas.',
  },
  pauseToDraw: {
    ro: 'Oprim timpul cât desenezi: o celulă singură ar muri imediat.',
    en: 'Time stops while you draw: a cell on its own would die at once.',
    fr: 'On arrête le temps pendant que tu dessines : une cellule seule mourrait aussitôt.',
  },
  challenge: {
    ro: 'Încearcă și tu: schimbă regulile din vaTrai. Ce se întâmplă dacă o celulă se naște și când are doi vecini?',
    en: 'Your turn: change the rules in vaTrai. What happens if a cell is also born with two neighbours?',
    fr: 'À toi : change les règles dans vaTrai. Que se passe-t-il si une cellule naît aussi avec deux voisines ?',
  },
  generation: {
    ro: 'Generația',
    en: 'Generation',
    fr: 'Génération',
  },
  runningHelp: {
    ro: 'Apasă pe un punct · Spațiu: pauză · R: la întâmplare',
    en: 'Press a point · Space: pause · R: random',
    fr: 'Appuie sur un point · Espace : pause · R : au hasard',
  },
  pausedHelp: {
    ro: 'Spațiu: pornește · →: un pas · X: șterge tot',
    en: 'Space: play · →: one step · X: clear',
    fr: 'Espace : lancer · → : un pas · X : tout effacer',
  },
});
