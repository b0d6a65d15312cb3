import { program, type CallText } from './call-text.ts';

export const cardTableCalls = {
  ArataJucator: {
    summary: {
      ro: 'Așază un jucător la masa de cărți.',
      en: 'Seats a player at the card table.',
      fr: 'Installe un joueur à la table de cartes.',
    },
    details: {
      ro: 'Pe pagina de joc, cărțile stau atunci ca pe o masă: tu jos, adversarul sus, iar rândurile puse cu `Arata` la mijloc. La un singur ecran, jos stă jucătorul pe care îl întreabă `Alege`. Lângă cod, rândurile stau unul sub altul.',
      en: 'On the page for playing, the cards then lie as on a table: you below, your opponent above, and the rows of `Arata` in the middle. At one screen, the player whom `Alege` asks sits below. Beside the code, the rows are listed one under another.',
      fr: 'Sur la page de jeu, les cartes sont alors disposées comme sur une table : toi en bas, l’adversaire en haut, et les rangées d’`Arata` au milieu. Sur un seul écran, le joueur qu’`Alege` interroge est en bas. À côté du code, les rangées se suivent.',
    },
    parameters: {
      loc: {
        ro: 'Locul jucătorului: 1 sau 2.',
        en: 'The player’s seat: 1 or 2.',
        fr: 'La place du joueur : 1 ou 2.',
      },
      nume: { ro: 'Numele jucătorului.', en: 'The player’s name.', fr: 'Le nom du joueur.' },
      jetoane: {
        ro: 'Un vector de jetoane, cum ar fi aurul sau viețile. Un jeton se scrie ca o carte: `nume`, `culoare`, `valoare`.',
        en: 'An array of counters, such as gold or lives. A counter is written like a card: `nume`, `culoare`, `valoare`.',
        fr: 'Un tableau de jetons, comme l’or ou les vies. Un jeton s’écrit comme une carte : `nume`, `culoare`, `valoare`.',
      },
    },
    example: {
      ro: program(`
        ArataJucator(1, 'Ana', [{ nume: 'Vieți', culoare: ROSU, valoare: 3 }]);
        ArataJucator(2, 'Robotul', [{ nume: 'Vieți', culoare: ROSU, valoare: 2 }]);
      `),
      en: program(`
        ArataJucator(1, 'Ana', [{ nume: 'Lives', culoare: ROSU, valoare: 3 }]);
        ArataJucator(2, 'The robot', [{ nume: 'Lives', culoare: ROSU, valoare: 2 }]);
      `),
      fr: program(`
        ArataJucator(1, 'Ana', [{ nume: 'Vies', culoare: ROSU, valoare: 3 }]);
        ArataJucator(2, 'Le robot', [{ nume: 'Vies', culoare: ROSU, valoare: 2 }]);
      `),
    },
  },
  ArataLa: {
    summary: {
      ro: 'Așază un rând de cărți în fața unui jucător.',
      en: 'Lays a row of cards in front of a player.',
      fr: 'Pose une rangée de cartes devant un joueur.',
    },
    details: {
      ro: "Primul rând al unui loc stă spre mijlocul mesei, iar celelalte în spatele lui. O carte goală, `''`, stă cu fața în jos. Un rând pe care îl vede un singur jucător acoperă, pentru el, rândul cu același titlu: el își vede mâna, iar celălalt doar spatele cărților.",
      en: "A seat’s first row lies towards the middle of the table, and the others behind it. An empty card, `''`, lies face down. A row that only one player sees covers, for them, the row with the same title: they see their hand, and the other only its backs.",
      fr: "La première rangée d’une place est du côté du centre, et les autres derrière elle. Une carte vide, `''`, est face cachée. Une rangée qu’un seul joueur voit recouvre, pour lui, celle qui a le même titre : il voit sa main, et l’autre n’en voit que le dos.",
    },
    parameters: {
      loc: {
        ro: 'Locul în fața căruia stă rândul: 1 sau 2.',
        en: 'The seat in front of which the row lies: 1 or 2.',
        fr: 'La place devant laquelle la rangée est posée : 1 ou 2.',
      },
      titlu: { ro: 'Numele rândului.', en: 'The name of the row.', fr: 'Le nom de la rangée.' },
      carti: {
        ro: 'Un vector de cărți, ca la `Arata`.',
        en: 'An array of cards, as for `Arata`.',
        fr: 'Un tableau de cartes, comme pour `Arata`.',
      },
      jucator: {
        ro: 'Singurul jucător care vede rândul la masă, 1 sau 2.',
        en: 'The only player who sees the row at the table, 1 or 2.',
        fr: 'Le seul joueur qui voit la rangée à la table, 1 ou 2.',
      },
    },
    example: {
      ro: program(`
        ArataJucator(1, 'Ana');
        ArataJucator(2, 'Robotul');
        ArataLa(1, 'Mâna', [{ nume: 'Dragon', culoare: ROSU, valoare: 7 }]);
        ArataLa(2, 'Mâna', ['', '', '']);
      `),
      en: program(`
        ArataJucator(1, 'Ana');
        ArataJucator(2, 'The robot');
        ArataLa(1, 'Hand', [{ nume: 'Dragon', culoare: ROSU, valoare: 7 }]);
        ArataLa(2, 'Hand', ['', '', '']);
      `),
      fr: program(`
        ArataJucator(1, 'Ana');
        ArataJucator(2, 'Le robot');
        ArataLa(1, 'Main', [{ nume: 'Dragon', culoare: ROSU, valoare: 7 }]);
        ArataLa(2, 'Main', ['', '', '']);
      `),
    },
  },
  ArataScor: {
    summary: {
      ro: 'Arată un tabel cu scorul.',
      en: 'Shows a score table.',
      fr: 'Affiche un tableau des scores.',
    },
    details: {
      ro: 'Prima linie este capul tabelului, iar ultima este scoasă în evidență, ca un total. Un tabel nou îl înlocuiește pe cel vechi, iar `Arata()` îl strânge.',
      en: 'The first line holds the headings, and the last stands out, as a total does. A new table replaces the old one, and `Arata()` takes it away.',
      fr: 'La première ligne porte les en-têtes, et la dernière ressort, comme un total. Un nouveau tableau remplace l’ancien, et `Arata()` le retire.',
    },
    parameters: {
      titlu: {
        ro: 'Ce scrie deasupra tabelului, de exemplu cine a câștigat.',
        en: 'What is written above the table, such as who has won.',
        fr: 'Ce qui est écrit au-dessus du tableau, par exemple qui a gagné.',
      },
      linii: {
        ro: 'Un vector de linii. Fiecare linie este un vector de texte sau numere.',
        en: 'An array of lines. Each line is an array of texts or numbers.',
        fr: 'Un tableau de lignes. Chaque ligne est un tableau de textes ou de nombres.',
      },
    },
    example: {
      ro: program(`
        ArataScor('Ana câștigă!', [
          ['', 'Ana', 'Robotul'],
          ['Cărți', 12, 14],
          ['Bonus', 5, 0],
          ['Total', 17, 14],
        ]);
      `),
      en: program(`
        ArataScor('Ana wins!', [
          ['', 'Ana', 'The robot'],
          ['Cards', 12, 14],
          ['Bonus', 5, 0],
          ['Total', 17, 14],
        ]);
      `),
      fr: program(`
        ArataScor('Ana gagne\u00a0!', [
          ['', 'Ana', 'Le robot'],
          ['Cartes', 12, 14],
          ['Bonus', 5, 0],
          ['Total', 17, 14],
        ]);
      `),
    },
  },
} satisfies Record<string, CallText>;
