import { program, type CallText } from './call-text.ts';

export const textCalls = {
  Scrie: {
    summary: {
      ro: 'Scrie un rând în consolă.',
      en: 'Writes a line in the console.',
      fr: 'Écrit une ligne dans la console.',
    },
    details: {
      ro: 'Folosește `Scrie` ca să vezi ce se află într-o variabilă. Între valori se pune câte un spațiu. `console.log` face același lucru.',
      en: 'Use `Scrie` to see what is inside a variable. A space goes between the values. `console.log` does the same thing.',
      fr: 'Utilise `Scrie` pour voir ce que contient une variable. Les valeurs sont séparées par une espace. `console.log` fait la même chose.',
    },
    parameters: {
      valori: {
        ro: 'Oricâte valori, cu virgulă între ele: texte, numere, vectori.',
        en: 'As many values as you like, with commas between them: text, numbers, arrays.',
        fr: 'Autant de valeurs que tu veux, séparées par des virgules : textes, nombres, tableaux.',
      },
    },
    example: {
      ro: program(`
        // Tabla înmulțirii cu 7
        for (let numar = 1; numar <= 10; numar++) {
          Scrie(numar, '× 7 =', numar * 7);
        }
      `),
      en: program(`
        // The seven times table
        for (let number = 1; number <= 10; number++) {
          Scrie(number, '× 7 =', number * 7);
        }
      `),
      fr: program(`
        // La table de 7
        for (let nombre = 1; nombre <= 10; nombre++) {
          Scrie(nombre, '× 7 =', nombre * 7);
        }
      `),
    },
  },
  Arata: {
    summary: {
      ro: 'Așază un rând de cărți colorate.',
      en: 'Lays out a row of coloured cards.',
      fr: 'Pose une rangée de cartes colorées.',
    },
    details: {
      ro: 'Un rând nou îl înlocuiește pe cel cu același titlu. `Arata(titlu)` strânge acel rând, iar `Arata()` le strânge pe toate.',
      en: 'A new row replaces the one with the same title. `Arata(titlu)` takes that row away, and `Arata()` takes them all.',
      fr: 'Une nouvelle rangée remplace celle qui a le même titre. `Arata(titlu)` retire cette rangée, et `Arata()` les retire toutes.',
    },
    parameters: {
      titlu: {
        ro: 'Ce scrie deasupra rândului.',
        en: 'What is written above the row.',
        fr: 'Ce qui est écrit au-dessus de la rangée.',
      },
      carti: {
        ro: 'Un vector de cărți. O carte e un text sau un obiect cu `nume`, `culoare`, `valoare` și `text`. Dacă are și `alegere`, un clic pe ea dă acel răspuns la `Alege`. `imagine` este emblema ei la masa de cărți: până la 16 texte de până la 16 semne, `#` sau `.`.',
        en: 'An array of cards. A card is a text, or an object with `nume`, `culoare`, `valoare` and `text`. If it also has `alegere`, a click on it gives that answer to `Alege`. `imagine` is its emblem at the card table: up to 16 texts of up to 16 signs, `#` or `.`.',
        fr: 'Un tableau de cartes. Une carte est un texte, ou un objet avec `nume`, `culoare`, `valoare` et `text`. Si elle a aussi `alegere`, un clic dessus donne cette réponse à `Alege`. `imagine` est son emblème à la table de cartes : jusqu’à 16 textes d’au plus 16 signes, `#` ou `.`.',
      },
      jucator: {
        ro: 'Într-un joc online: singurul jucător care vede rândul, 1 sau 2.',
        en: 'In an online game: the only player who sees the row, 1 or 2.',
        fr: 'Dans une partie en ligne : le seul joueur qui voit la rangée, 1 ou 2.',
      },
    },
    example: {
      ro: program(`
        Arata('Mâna ta', [
          { nume: 'Dragon', culoare: ROSU, valoare: 7 },
          { nume: 'Pădure', culoare: VERDE, text: 'Te ascunde o tură.' },
        ]);
      `),
      en: program(`
        Arata('Your hand', [
          { nume: 'Dragon', culoare: ROSU, valoare: 7 },
          { nume: 'Forest', culoare: VERDE, text: 'Hides you for a turn.' },
        ]);
      `),
      fr: program(`
        Arata('Ta main', [
          { nume: 'Dragon', culoare: ROSU, valoare: 7 },
          { nume: 'Forêt', culoare: VERDE, text: 'Te cache pendant un tour.' },
        ]);
      `),
    },
  },
  Mesaj: {
    summary: {
      ro: 'Arată un text sub ecran.',
      en: 'Shows a caption under the screen.',
      fr: 'Affiche un texte sous l’écran.',
    },
    details: {
      ro: "Spune-i jucătorului ce scor are sau cine este la mutare. Un mesaj nou îi ia locul celui vechi, iar `Mesaj('')` îl șterge.",
      en: "Tell the player the score, or whose turn it is. A new caption takes the place of the old one, and `Mesaj('')` clears it.",
      fr: "Dis au joueur quel est son score ou à qui c’est le tour. Un nouveau message remplace l’ancien, et `Mesaj('')` l’efface.",
    },
    parameters: {
      text: {
        ro: 'Ce vrei să apară sub ecran.',
        en: 'What you want to show under the screen.',
        fr: 'Ce que tu veux afficher sous l’écran.',
      },
      jucator: {
        ro: 'Într-un joc online: singurul jucător care vede textul, 1 sau 2.',
        en: 'In an online game: the only player who sees the text, 1 or 2.',
        fr: 'Dans une partie en ligne : le seul joueur qui voit le texte, 1 ou 2.',
      },
    },
    example: {
      ro: program(`
        // Numărătoarea inversă
        for (let secunde = 3; secunde >= 1; secunde--) {
          Mesaj(secunde);
          Pauza(1000);
        }
        Mesaj('Start!');
      `),
      en: program(`
        // A countdown
        for (let seconds = 3; seconds >= 1; seconds--) {
          Mesaj(seconds);
          Pauza(1000);
        }
        Mesaj('Go!');
      `),
      fr: program(`
        // Un compte à rebours
        for (let secondes = 3; secondes >= 1; secondes--) {
          Mesaj(secondes);
          Pauza(1000);
        }
        Mesaj('Partez\u00a0!');
      `),
    },
  },
} satisfies Record<string, CallText>;
