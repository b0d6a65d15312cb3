import { program, type CallText } from './call-text.ts';

export const soundCalls = {
  Sunet: {
    summary: {
      ro: 'Cântă o notă, fără să aștepte să se termine.',
      en: 'Plays a note, and does not wait for it to end.',
      fr: 'Joue une note, sans attendre qu’elle se termine.',
    },
    details: {
      ro: 'Programul merge imediat mai departe, așa că două apeluri unul după altul se aud deodată. Pentru note cântate pe rând, pune o `Pauza` între ele sau folosește `Melodie`. Butonul cu difuzor de lângă ecran oprește sunetul.',
      en: 'The program goes on at once, so two calls in a row sound together. For one note after another, put a `Pauza` between them, or use `Melodie`. The loudspeaker button by the screen turns the sound off.',
      fr: 'Le programme continue aussitôt : deux appels à la suite sonnent donc ensemble. Pour jouer les notes l’une après l’autre, mets une `Pauza` entre elles, ou utilise `Melodie`. Le bouton haut-parleur près de l’écran coupe le son.',
    },
    parameters: {
      nota: {
        ro: "De la `'do'` la `'si'`, la nevoie cu diez și octavă: `'fa#5'`. Fără cifră, octava este 4. Sau un număr de herți: `440` este `'la'`.",
        en: "One of `'do'`, `'re'`, `'mi'`, `'fa'`, `'sol'`, `'la'` and `'si'`, which are C to B. A sharp and an octave may follow: `'fa#5'`. With no digit, the octave is 4. Or a number of hertz: `440` is `'la'`.",
        fr: "De `'do'` à `'si'`, avec au besoin un dièse et une octave : `'fa#5'`. Sans chiffre, l’octave est 4. Ou un nombre de hertz : `440`, c’est `'la'`.",
      },
      ms: {
        ro: 'Cât ține, în milisecunde. Dacă lipsește, 250.',
        en: 'How long it lasts, in milliseconds. 250 if left out.',
        fr: 'Sa durée, en millisecondes. 250 si tu ne la donnes pas.',
      },
    },
    example: {
      ro: program(`
        // Cu cât punctul e mai sus, cu atât sunetul e mai înalt
        for (let y = 1; y <= 10; y++) {
          Aprinde(y, y, ALBASTRU);
          Sunet(200 + 50 * y, 100);
          Pauza(150);
        }
        Sunet('la5', 400);
      `),
      en: program(`
        // The higher the point, the higher the sound
        for (let y = 1; y <= 10; y++) {
          Aprinde(y, y, ALBASTRU);
          Sunet(200 + 50 * y, 100);
          Pauza(150);
        }
        Sunet('la5', 400);
      `),
      fr: program(`
        // Plus le point est haut, plus le son est aigu
        for (let y = 1; y <= 10; y++) {
          Aprinde(y, y, ALBASTRU);
          Sunet(200 + 50 * y, 100);
          Pauza(150);
        }
        Sunet('la5', 400);
      `),
    },
  },
  Melodie: {
    summary: {
      ro: 'Cântă mai multe note pe rând, în timp ce programul merge mai departe.',
      en: 'Plays a tune, note after note, while the program goes on.',
      fr: 'Joue un air, note après note, pendant que le programme continue.',
    },
    details: {
      ro: 'O melodie nouă o înlocuiește pe cea veche, iar `Melodie()`, fără nimic între paranteze, oprește muzica. `Sunet` se aude peste melodie. În editor, butonul de lângă note ți le cântă.',
      en: 'A new melody replaces the old one, and `Melodie()`, with nothing in the brackets, stops the music. `Sunet` is heard over the melody. In the editor, the button beside the notes plays them to you.',
      fr: 'Une nouvelle mélodie remplace l’ancienne, et `Melodie()`, sans rien entre les parenthèses, arrête la musique. `Sunet` s’entend par-dessus la mélodie. Dans l’éditeur, le bouton à côté des notes te les joue.',
    },
    parameters: {
      text: {
        ro: 'Notele, scrise ca la `Sunet` și despărțite prin spații. `-` este o pauză.',
        en: 'The notes, written as for `Sunet`, with spaces between them. `-` is a rest.',
        fr: 'Les notes, écrites comme pour `Sunet` et séparées par des espaces. `-` est un silence.',
      },
      ms: {
        ro: 'Cât ține fiecare notă, în milisecunde. Dacă lipsește, 250.',
        en: 'How long each note lasts, in milliseconds. 250 if left out.',
        fr: 'La durée de chaque note, en millisecondes. 250 si tu ne la donnes pas.',
      },
    },
    example: {
      ro: program(`
        Melodie('do mi sol do5 - sol do5', 150);
        Mesaj('Ai câștigat!');
      `),
      en: program(`
        Melodie('do mi sol do5 - sol do5', 150);
        Mesaj('You win!');
      `),
      fr: program(`
        Melodie('do mi sol do5 - sol do5', 150);
        Mesaj('Tu as gagné !');
      `),
    },
  },
} satisfies Record<string, CallText>;
