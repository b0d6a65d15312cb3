import { program, type CallText } from './call-text.ts';

export const timeCalls = {
  Pauza: {
    summary: {
      ro: 'Arată ecranul și așteaptă puțin.',
      en: 'Shows the screen and waits a little.',
      fr: 'Montre l’écran et attend un peu.',
    },
    details: {
      ro: 'Fără pauze, calculatorul desenează atât de repede încât vezi doar sfârșitul. Tastele și clicurile sunt ascultate și în pauzele programului principal, așa că poți scrie un joc cu `while (true)` și o `Pauza` la fiecare pas.',
      en: 'Without pauses, the computer draws so fast that you only see the end. Keys and clicks are still heard while the main program pauses, so you can write a game with `while (true)` and a `Pauza` at each step.',
      fr: 'Sans pause, l’ordinateur dessine si vite que tu ne vois que la fin. Les touches et les clics sont écoutés pendant les pauses du programme principal : tu peux donc écrire un jeu avec `while (true)` et une `Pauza` à chaque tour.',
    },
    parameters: {
      ms: {
        ro: 'Cât așteaptă, în milisecunde. 1000 înseamnă o secundă.',
        en: 'How long to wait, in milliseconds. 1000 is one second.',
        fr: 'La durée de l’attente, en millisecondes. 1000, c’est une seconde.',
      },
    },
    example: {
      ro: program(`
        // O plantă crește punct cu punct
        for (let y = 1; y <= 10; y++) {
          Aprinde(5, y, VERDE);
          Pauza(300);
        }
      `),
      en: program(`
        // A plant grows one point at a time
        for (let y = 1; y <= 10; y++) {
          Aprinde(5, y, VERDE);
          Pauza(300);
        }
      `),
      fr: program(`
        // Une plante pousse point par point
        for (let y = 1; y <= 10; y++) {
          Aprinde(5, y, VERDE);
          Pauza(300);
        }
      `),
    },
  },
  Animeaza: {
    summary: {
      ro: 'Apelează funcția ta iar și iar, în ritmul ales de tine.',
      en: 'Calls your function again and again, at the pace you choose.',
      fr: 'Appelle ta fonction encore et encore, au rythme que tu choisis.',
    },
    details: {
      ro: 'Funcția ta desenează câte un pas al animației. `Animeaza()`, fără nimic între paranteze, oprește animația. Poți folosi și `setTimeout` sau `setInterval`.',
      en: 'Your function draws one step of the animation each time. `Animeaza()`, with nothing in the brackets, stops the animation. You can use `setTimeout` and `setInterval` too.',
      fr: 'Ta fonction dessine une étape de l’animation à chaque fois. `Animeaza()`, sans rien entre les parenthèses, arrête l’animation. Tu peux aussi utiliser `setTimeout` et `setInterval`.',
    },
    parameters: {
      f: {
        ro: 'Funcția ta, scrisă fără paranteze.',
        en: 'Your function, written without brackets.',
        fr: 'Ta fonction, écrite sans parenthèses.',
      },
      ms: {
        ro: 'Câte milisecunde trec între doi pași. 1000 înseamnă o secundă.',
        en: 'How many milliseconds pass between two steps. 1000 is one second.',
        fr: 'Le nombre de millisecondes entre deux étapes. 1000, c’est une seconde.',
      },
    },
    example: {
      ro: program(`
        let x = 1;
        let sens = 1;

        // Mingea se întoarce când ajunge la margine
        function mutaMingea() {
          Stinge(x, 5);
          x = x + sens;
          Aprinde(x, 5, ALBASTRU);
          if (x === 1 || x === 10) sens = -sens;
        }

        Animeaza(mutaMingea, 150);
      `),
      en: program(`
        let x = 1;
        let direction = 1;

        // The ball turns back at the edge
        function moveBall() {
          Stinge(x, 5);
          x = x + direction;
          Aprinde(x, 5, ALBASTRU);
          if (x === 1 || x === 10) direction = -direction;
        }

        Animeaza(moveBall, 150);
      `),
      fr: program(`
        let x = 1;
        let sens = 1;

        // La balle fait demi-tour au bord
        function bougerBalle() {
          Stinge(x, 5);
          x = x + sens;
          Aprinde(x, 5, ALBASTRU);
          if (x === 1 || x === 10) sens = -sens;
        }

        Animeaza(bougerBalle, 150);
      `),
    },
  },
} satisfies Record<string, CallText>;
