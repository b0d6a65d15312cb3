import { catalogue } from '../../../platform/i18n/message.ts';
import { headingText } from './headings.ts';

export const sarpeText = catalogue({
  ...headingText,
  title: {
    ro: 'Șarpele',
    en: 'Snake',
    fr: 'Serpent',
  },
  description: {
    ro: 'Mănâncă mere și crește cât mai lung. Ai grijă să nu îți muști coada!',
    en: 'Eat apples and grow as long as you can. Mind you don’t bite your tail!',
    fr: 'Mange des pommes et grandis le plus possible. Attention à ne pas te mordre la queue !',
  },
  intro: {
    ro: 'Șarpele. Condu-l cu săgețile spre mere. Cu fiecare măr crește, așa că îi este tot mai greu să nu se muște.',
    en: 'Snake. Steer it to the apples with the arrows. Each apple makes it longer, so it gets harder not to bite itself.',
    fr: 'Serpent. Guide-le vers les pommes avec les flèches. Chaque pomme l’allonge, et il a de plus en plus de mal à ne pas se mordre.',
  },
  snake: {
    ro: 'bucățile șarpelui; prima este capul',
    en: 'the pieces of the snake; the first is its head',
    fr: 'les morceaux du serpent, la tête en premier',
  },
  turns: {
    ro: 'virajele cerute, dar încă nefăcute',
    en: 'turns that you asked for, still to be made',
    fr: 'les virages demandés, pas encore faits',
  },
  state: {
    ro: 'asteapta, merge, pierdut sau castigat',
    en: 'asteapta (waiting), merge (moving), pierdut (lost), castigat (won)',
    fr: 'asteapta (attend), merge (avance), pierdut (perdu), castigat (gagné)',
  },
  wrap: {
    ro: 'Cine iese pe o margine intră pe marginea opusă.',
    en: 'Leave by one edge and you come back in by the opposite one.',
    fr: 'Si on sort par un bord, on revient par le bord opposé.',
  },
  placeApple: {
    ro: 'Încercăm locuri la întâmplare până dăm de unul liber.',
    en: 'We try random places until we find a free one.',
    fr: 'On essaie des endroits au hasard jusqu’à en trouver un libre.',
  },
  move: {
    ro: 'Nu mutăm fiecare bucată: punem un cap nou și ștergem vârful cozii. Când șarpele mănâncă, îi lăsăm coada, și așa crește.',
    en: 'We don’t move every piece: we add a new head and take off the tip of the tail. When the snake eats, it keeps its tail, so it grows.',
    fr: 'On ne déplace pas chaque morceau : on ajoute une tête et on enlève le bout de la queue. Quand le serpent mange, il garde sa queue, donc il grandit.',
  },
  noReverse: {
    ro: 'Șarpele poate coti, dar nu se poate întoarce pe loc. Ținem minte două viraje, ca să nu pierdem tastele apăsate repede.',
    en: 'The snake can turn, but it cannot go straight back. We remember two turns, so that quick key presses are not lost.',
    fr: 'Le serpent peut tourner, mais pas faire demi-tour sur place. On retient deux virages, pour ne pas perdre les appuis rapides.',
  },
  loop: {
    ro: 'Bucla jocului: un pas, un desen, o pauză. Tastele sunt ascultate în timpul pauzei.',
    en: 'The game loop: step, draw, pause. Keys are heard during the pause.',
    fr: 'La boucle du jeu : un pas, un dessin, une pause. Les touches sont écoutées pendant la pause.',
  },
  challenge: {
    ro: 'Încearcă și tu: fă pauza mai scurtă după fiecare măr, ca șarpele să prindă viteză.',
    en: 'Your turn: make the pause shorter after each apple, so that the snake speeds up.',
    fr: 'À toi : raccourcis la pause après chaque pomme, pour que le serpent accélère.',
  },
  start: {
    ro: 'Apasă o săgeată ca să pornești.',
    en: 'Press an arrow to start.',
    fr: 'Appuie sur une flèche pour partir.',
  },
  score: {
    ro: 'Mere:',
    en: 'Apples:',
    fr: 'Pommes :',
  },
  best: {
    ro: 'Record:',
    en: 'Best:',
    fr: 'Record :',
  },
  lost: {
    ro: 'Au!',
    en: 'Ouch!',
    fr: 'Aïe !',
  },
  won: {
    ro: 'Ai umplut tot ecranul!',
    en: 'You filled the whole screen!',
    fr: 'Tu as rempli tout l’écran !',
  },
  again: {
    ro: 'Spațiu: joc nou',
    en: 'Space: new game',
    fr: 'Espace : rejouer',
  },
});
