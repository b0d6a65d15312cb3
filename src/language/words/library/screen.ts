import { program, type CallText } from './call-text.ts';

const x = {
  ro: 'Coloana. Numeri de la stânga, începând cu 1.',
  en: 'The column, counted from 1 at the left.',
  fr: 'La colonne, comptée à partir de 1 depuis la gauche.',
};
const y = {
  ro: 'Rândul. Numeri de jos în sus, începând cu 1.',
  en: 'The row, counted from 1 at the bottom.',
  fr: 'La rangée, comptée à partir de 1 depuis le bas.',
};

export const screenCalls = {
  Aprinde: {
    summary: {
      ro: 'Aprinde un punct de pe ecran.',
      en: 'Lights a point on the screen.',
      fr: 'Allume un point de l’écran.',
    },
    details: {
      ro: 'Punctul (1, 1) este în colțul din stânga jos. Un punct își păstrează culoarea până îl desenezi din nou. Un punct din afara ecranului nu se desenează, dar programul merge mai departe.',
      en: 'The point (1, 1) is in the bottom left corner. A point keeps its colour until you draw it again. A point outside the screen is not drawn, but the program carries on.',
      fr: 'Le point (1, 1) est dans le coin en bas à gauche. Un point garde sa couleur jusqu’à ce que tu le redessines. Un point hors de l’écran n’est pas dessiné, mais le programme continue.',
    },
    parameters: {
      x,
      y,
      culoare: {
        ro: '`NEGRU`, `ROSU`, `VERDE`, `ALBASTRU`, `GRI`, `GALBEN`, `TURCOAZ`, `PORTOCALIU`, `VIOLET`, `ROZ`, `MARO` sau `ALB`. Dacă nu scrii nicio culoare, punctul este negru.',
        en: '`NEGRU` (black), `ROSU` (red), `VERDE` (green), `ALBASTRU` (blue), `GRI` (grey), `GALBEN` (yellow), `TURCOAZ` (turquoise), `PORTOCALIU` (orange), `VIOLET` (purple), `ROZ` (pink), `MARO` (brown) or `ALB` (white). Leave it out and the point is black.',
        fr: '`NEGRU` (noir), `ROSU` (rouge), `VERDE` (vert), `ALBASTRU` (bleu), `GRI` (gris), `GALBEN` (jaune), `TURCOAZ` (turquoise), `PORTOCALIU` (orange), `VIOLET` (violet), `ROZ` (rose), `MARO` (marron) ou `ALB` (blanc). Sans couleur, le point est noir.',
      },
    },
    example: {
      ro: program(`
        // Doi ochi negri
        Aprinde(4, 7);
        Aprinde(7, 7);

        // Un zâmbet roșu
        Aprinde(3, 4, ROSU);
        for (let x = 4; x <= 7; x++) {
          Aprinde(x, 3, ROSU);
        }
        Aprinde(8, 4, ROSU);
      `),
      en: program(`
        // Two black eyes
        Aprinde(4, 7);
        Aprinde(7, 7);

        // A red smile
        Aprinde(3, 4, ROSU);
        for (let x = 4; x <= 7; x++) {
          Aprinde(x, 3, ROSU);
        }
        Aprinde(8, 4, ROSU);
      `),
      fr: program(`
        // Deux yeux noirs
        Aprinde(4, 7);
        Aprinde(7, 7);

        // Un sourire rouge
        Aprinde(3, 4, ROSU);
        for (let x = 4; x <= 7; x++) {
          Aprinde(x, 3, ROSU);
        }
        Aprinde(8, 4, ROSU);
      `),
    },
  },
  Stinge: {
    summary: {
      ro: 'Stinge un punct de pe ecran.',
      en: 'Turns a point off.',
      fr: 'Éteint un point de l’écran.',
    },
    details: {
      ro: 'Un punct stins are culoarea `ALB`. Ca să muți un punct, stinge-l în locul vechi și aprinde-l în locul nou.',
      en: 'A point that is off has the colour `ALB` (white). To move a point, turn it off in its old place and light it in the new one.',
      fr: 'Un point éteint a la couleur `ALB` (blanc). Pour déplacer un point, éteins-le à son ancienne place et allume-le à la nouvelle.',
    },
    parameters: { x, y },
    example: {
      ro: program(`
        // Un zid
        for (let x = 1; x <= 10; x++) {
          Aprinde(x, 5, GRI);
        }

        // O poartă în mijlocul lui
        Stinge(5, 5);
        Stinge(6, 5);
      `),
      en: program(`
        // A wall
        for (let x = 1; x <= 10; x++) {
          Aprinde(x, 5, GRI);
        }

        // A gate in the middle of it
        Stinge(5, 5);
        Stinge(6, 5);
      `),
      fr: program(`
        // Un mur
        for (let x = 1; x <= 10; x++) {
          Aprinde(x, 5, GRI);
        }

        // Une porte au milieu
        Stinge(5, 5);
        Stinge(6, 5);
      `),
    },
  },
  Culoare: {
    summary: {
      ro: 'Îți spune ce culoare are un punct.',
      en: 'Tells you the colour of a point.',
      fr: 'Te donne la couleur d’un point.',
    },
    details: {
      ro: 'Compară rezultatul cu o culoare: `Culoare(2, 3) === ROSU`. Pentru un punct stins primești `ALB`. Așa poate afla un joc dacă ai dat de un zid.',
      en: 'Compare the result with a colour: `Culoare(2, 3) === ROSU`. A point that is off gives `ALB` (white). This is how a game can tell that you have hit a wall.',
      fr: 'Compare le résultat à une couleur : `Culoare(2, 3) === ROSU`. Un point éteint donne `ALB` (blanc). C’est ainsi qu’un jeu peut savoir que tu touches un mur.',
    },
    parameters: { x, y },
    example: {
      ro: program(`
        Aprinde(8, 5, ROSU);

        // Mergem spre dreapta până la punctul roșu
        let x = 1;
        while (Culoare(x, 5) !== ROSU) {
          Aprinde(x, 5, VERDE);
          Pauza(200);
          x++;
        }
      `),
      en: program(`
        Aprinde(8, 5, ROSU);

        // Walk right as far as the red point
        let x = 1;
        while (Culoare(x, 5) !== ROSU) {
          Aprinde(x, 5, VERDE);
          Pauza(200);
          x++;
        }
      `),
      fr: program(`
        Aprinde(8, 5, ROSU);

        // On avance vers la droite jusqu’au point rouge
        let x = 1;
        while (Culoare(x, 5) !== ROSU) {
          Aprinde(x, 5, VERDE);
          Pauza(200);
          x++;
        }
      `),
    },
  },
  StingeTot: {
    summary: {
      ro: 'Stinge toate punctele.',
      en: 'Turns every point off.',
      fr: 'Éteint tous les points.',
    },
    details: {
      ro: 'Într-un joc este adesea mai ușor să stingi tot și să desenezi din nou decât să cauți ce s-a schimbat.',
      en: 'In a game it is often easier to clear the screen and draw it again than to work out what has changed.',
      fr: 'Dans un jeu, il est souvent plus simple de tout éteindre et de redessiner que de chercher ce qui a changé.',
    },
    parameters: {},
    example: {
      ro: program(`
        // O rachetă care urcă fără să lase urme
        for (let y = 1; y <= 9; y++) {
          StingeTot();
          Aprinde(5, y + 1, ROSU);
          Aprinde(5, y, GALBEN);
          Pauza(200);
        }
      `),
      en: program(`
        // A rocket that climbs and leaves no trail
        for (let y = 1; y <= 9; y++) {
          StingeTot();
          Aprinde(5, y + 1, ROSU);
          Aprinde(5, y, GALBEN);
          Pauza(200);
        }
      `),
      fr: program(`
        // Une fusée qui monte sans laisser de trace
        for (let y = 1; y <= 9; y++) {
          StingeTot();
          Aprinde(5, y + 1, ROSU);
          Aprinde(5, y, GALBEN);
          Pauza(200);
        }
      `),
    },
  },
  Ecran: {
    summary: {
      ro: 'Îți dă un ecran gol, de altă mărime.',
      en: 'Gives you a clear screen of another size.',
      fr: 'Te donne un écran vide d’une autre taille.',
    },
    details: {
      ro: 'La început, ecranul are 10 × 10 puncte. Poate avea cel mult 256 × 256. Tot ce era desenat se șterge, așa că alege mărimea la începutul programului.',
      en: 'The screen starts with 10 × 10 points and can have up to 256 × 256. Anything already drawn is wiped, so choose the size at the top of your program.',
      fr: 'Au départ, l’écran a 10 × 10 points. Il peut en avoir jusqu’à 256 × 256. Tout ce qui était dessiné s’efface, alors choisis la taille au début du programme.',
    },
    parameters: {
      latime: {
        ro: 'Lățimea, în puncte: de la 1 la 256.',
        en: 'The width in points, from 1 to 256.',
        fr: 'La largeur en points, de 1 à 256.',
      },
      inaltime: {
        ro: 'Înălțimea, în puncte: de la 1 la 256.',
        en: 'The height in points, from 1 to 256.',
        fr: 'La hauteur en points, de 1 à 256.',
      },
    },
    example: {
      ro: program(`
        Ecran(20, 20);

        // Un X mare, din colț în colț
        for (let i = 1; i <= 20; i++) {
          Aprinde(i, i, ALBASTRU);
          Aprinde(i, 21 - i, ROSU);
        }
      `),
      en: program(`
        Ecran(20, 20);

        // A big X from corner to corner
        for (let i = 1; i <= 20; i++) {
          Aprinde(i, i, ALBASTRU);
          Aprinde(i, 21 - i, ROSU);
        }
      `),
      fr: program(`
        Ecran(20, 20);

        // Un grand X d’un coin à l’autre
        for (let i = 1; i <= 20; i++) {
          Aprinde(i, i, ALBASTRU);
          Aprinde(i, 21 - i, ROSU);
        }
      `),
    },
  },
} satisfies Record<string, CallText>;
