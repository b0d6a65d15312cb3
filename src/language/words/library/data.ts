import { program, type CallText } from './call-text.ts';

export const dataCalls = {
  Vector: {
    summary: {
      ro: 'Face un vector plin cu zerouri.',
      en: 'Makes an array full of zeros.',
      fr: 'Crée un tableau rempli de zéros.',
    },
    details: {
      ro: 'Un vector ține mai multe valori sub un singur nume. Locurile se numără de la 0: `Vector(3)` are locurile 0, 1 și 2.',
      en: 'An array keeps several values under one name. Its places are counted from 0: `Vector(3)` has the places 0, 1 and 2.',
      fr: 'Un tableau range plusieurs valeurs sous un seul nom. Ses cases sont numérotées à partir de 0 : `Vector(3)` a les cases 0, 1 et 2.',
    },
    parameters: {
      n: {
        ro: 'Câte valori ține vectorul.',
        en: 'How many values the array holds.',
        fr: 'Le nombre de cases du tableau.',
      },
    },
    example: {
      ro: program(`
        // Patru jucători, fiecare cu scorul lui
        const scoruri = Vector(4);
        scoruri[0] = 7;
        scoruri[2] = scoruri[2] + 5;
        Scrie(scoruri);
      `),
      en: program(`
        // Four players, each with a score
        const scores = Vector(4);
        scores[0] = 7;
        scores[2] = scores[2] + 5;
        Scrie(scores);
      `),
      fr: program(`
        // Quatre joueurs, chacun avec son score
        const scores = Vector(4);
        scores[0] = 7;
        scores[2] = scores[2] + 5;
        Scrie(scores);
      `),
    },
  },
  Matrice: {
    summary: {
      ro: 'Face un tabel plin cu zerouri.',
      en: 'Makes a table full of zeros.',
      fr: 'Crée une grille remplie de zéros.',
    },
    details: {
      ro: 'O matrice este bună pentru tabla unui joc. Ajungi la o căsuță cu `tabla[linie][coloana]`. Liniile și coloanele se numără de la 0, pe când punctele ecranului se numără de la 1.',
      en: 'A table like this is just right for a game board. You reach a cell with `board[row][column]`. Rows and columns are counted from 0, while the screen’s points are counted from 1.',
      fr: 'Une grille est parfaite pour un plateau de jeu. Tu atteins une case avec `plateau[ligne][colonne]`. Les lignes et les colonnes se comptent à partir de 0, alors que les points de l’écran se comptent à partir de 1.',
    },
    parameters: {
      linii: {
        ro: 'Câte linii are tabelul.',
        en: 'How many rows the table has.',
        fr: 'Le nombre de lignes de la grille.',
      },
      coloane: {
        ro: 'Câte căsuțe are fiecare linie.',
        en: 'How many cells each row has.',
        fr: 'Le nombre de cases de chaque ligne.',
      },
    },
    example: {
      ro: program(`
        const tabla = Matrice(3, 4);
        tabla[1][2] = 1; // Aici este comoara

        for (let linie = 0; linie < 3; linie++) {
          for (let coloana = 0; coloana < 4; coloana++) {
            if (tabla[linie][coloana] === 1) {
              Aprinde(coloana + 1, linie + 1, GALBEN);
            } else {
              Aprinde(coloana + 1, linie + 1, ALBASTRU);
            }
          }
        }
      `),
      en: program(`
        const board = Matrice(3, 4);
        board[1][2] = 1; // The treasure is here

        for (let row = 0; row < 3; row++) {
          for (let column = 0; column < 4; column++) {
            if (board[row][column] === 1) {
              Aprinde(column + 1, row + 1, GALBEN);
            } else {
              Aprinde(column + 1, row + 1, ALBASTRU);
            }
          }
        }
      `),
      fr: program(`
        const plateau = Matrice(3, 4);
        plateau[1][2] = 1; // Le trésor est ici

        for (let ligne = 0; ligne < 3; ligne++) {
          for (let colonne = 0; colonne < 4; colonne++) {
            if (plateau[ligne][colonne] === 1) {
              Aprinde(colonne + 1, ligne + 1, GALBEN);
            } else {
              Aprinde(colonne + 1, ligne + 1, ALBASTRU);
            }
          }
        }
      `),
    },
  },
  Harta: {
    summary: {
      ro: 'Dă harta de lângă program, ca matrice.',
      en: 'Gives the map beside the program, as a table.',
      fr: 'Donne la carte placée à côté du programme, sous forme de grille.',
    },
    details: {
      ro: '`harta[linie][coloana]` este 0 pentru o căsuță liberă și 1 pentru un zid. Linia 0 este cea de sus. Desenezi sau alegi harta în fila Hartă.',
      en: '`harta[linie][coloana]` is 0 for a free tile and 1 for a wall. Row 0 is the top one. You draw or choose the map in the Map tab.',
      fr: '`harta[linie][coloana]` vaut 0 pour une case libre et 1 pour un mur. La ligne 0 est celle du haut. Tu dessines ou choisis la carte dans l’onglet Carte.',
    },
    parameters: {},
    example: {
      ro: program(`
        // Desenează zidurile. Linia 0 este sus, dar y = 1 este jos.
        const harta = Harta();
        Ecran(harta[0].length, harta.length);
        for (let linie = 0; linie < harta.length; linie++) {
          for (let coloana = 0; coloana < harta[0].length; coloana++) {
            if (harta[linie][coloana] === 1) {
              Aprinde(coloana + 1, harta.length - linie);
            }
          }
        }
      `),
      en: program(`
        // Draws the walls. Row 0 is at the top, but y = 1 is at the bottom.
        const harta = Harta();
        Ecran(harta[0].length, harta.length);
        for (let linie = 0; linie < harta.length; linie++) {
          for (let coloana = 0; coloana < harta[0].length; coloana++) {
            if (harta[linie][coloana] === 1) {
              Aprinde(coloana + 1, harta.length - linie);
            }
          }
        }
      `),
      fr: program(`
        // Dessine les murs. La ligne 0 est en haut, mais y = 1 est en bas.
        const harta = Harta();
        Ecran(harta[0].length, harta.length);
        for (let linie = 0; linie < harta.length; linie++) {
          for (let coloana = 0; coloana < harta[0].length; coloana++) {
            if (harta[linie][coloana] === 1) {
              Aprinde(coloana + 1, harta.length - linie);
            }
          }
        }
      `),
    },
    map: [
      '..........',
      '.####..#..',
      '.#.....#..',
      '.#..####..',
      '.#........',
      '.#..#..###',
      '....#.....',
      '.####..#..',
      '.......#..',
      '.......#..',
    ],
  },
  Aleator: {
    summary: {
      ro: 'Alege un număr întreg la întâmplare.',
      en: 'Picks a whole number at random.',
      fr: 'Tire un nombre entier au hasard.',
    },
    details: {
      ro: 'Pot ieși și cele două capete. `Aleator(1, 6)` este ca un zar: dă 1, 2, 3, 4, 5 sau 6.',
      en: 'Both ends can come up too. `Aleator(1, 6)` is like rolling a die: it gives 1, 2, 3, 4, 5 or 6.',
      fr: 'Les deux bornes peuvent sortir aussi. `Aleator(1, 6)` est comme un dé : il donne 1, 2, 3, 4, 5 ou 6.',
    },
    parameters: {
      min: {
        ro: 'Cel mai mic număr care poate ieși.',
        en: 'The smallest number that can come up.',
        fr: 'Le plus petit nombre qui peut sortir.',
      },
      max: {
        ro: 'Cel mai mare număr care poate ieși.',
        en: 'The largest number that can come up.',
        fr: 'Le plus grand nombre qui peut sortir.',
      },
    },
    example: {
      ro: program(`
        // Un cer cu stele, altul de fiecare dată
        for (let stea = 1; stea <= 15; stea++) {
          Aprinde(Aleator(1, 10), Aleator(1, 10), GALBEN);
        }
      `),
      en: program(`
        // A starry sky, different every time
        for (let star = 1; star <= 15; star++) {
          Aprinde(Aleator(1, 10), Aleator(1, 10), GALBEN);
        }
      `),
      fr: program(`
        // Un ciel étoilé, différent à chaque fois
        for (let etoile = 1; etoile <= 15; etoile++) {
          Aprinde(Aleator(1, 10), Aleator(1, 10), GALBEN);
        }
      `),
    },
  },
} satisfies Record<string, CallText>;
