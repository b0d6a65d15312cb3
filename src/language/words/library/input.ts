import { program, type CallText } from './call-text.ts';

export const inputCalls = {
  AscultaTaste: {
    summary: {
      ro: 'Apelează funcția ta la fiecare tastă apăsată.',
      en: 'Calls your function each time a key is pressed.',
      fr: 'Appelle ta fonction à chaque appui sur une touche.',
    },
    details: {
      ro: 'Scrie numele funcției fără paranteze: `AscultaTaste(laTasta)`. O funcție nouă îi ia locul celei vechi. `AscultaTaste()`, fără nimic între paranteze, oprește ascultarea.',
      en: 'Write the function’s name without brackets: `AscultaTaste(onKey)`. A new function takes the place of the old one. `AscultaTaste()`, with nothing in the brackets, stops listening.',
      fr: 'Écris le nom de la fonction sans parenthèses : `AscultaTaste(surTouche)`. Une nouvelle fonction remplace l’ancienne. `AscultaTaste()`, sans rien entre les parenthèses, arrête l’écoute.',
    },
    parameters: {
      f: {
        ro: 'Funcția ta. Ea primește `ev`, din care afli tasta cu `TastaApasata(ev)`.',
        en: 'Your function. It receives `ev`, and `TastaApasata(ev)` tells you the key.',
        fr: 'Ta fonction. Elle reçoit `ev`, et `TastaApasata(ev)` te donne la touche.',
      },
    },
    example: {
      ro: program(`
        // Fiecare tastă aprinde un punct
        function laTasta(ev) {
          Aprinde(Aleator(1, 10), Aleator(1, 10), TURCOAZ);
          Mesaj('Ai apăsat ' + TastaApasata(ev));
        }

        Mesaj('Apasă orice literă');
        AscultaTaste(laTasta);
      `),
      en: program(`
        // Every key lights a point
        function onKey(ev) {
          Aprinde(Aleator(1, 10), Aleator(1, 10), TURCOAZ);
          Mesaj('You pressed ' + TastaApasata(ev));
        }

        Mesaj('Press any letter');
        AscultaTaste(onKey);
      `),
      fr: program(`
        // Chaque touche allume un point
        function surTouche(ev) {
          Aprinde(Aleator(1, 10), Aleator(1, 10), TURCOAZ);
          Mesaj('Tu as appuyé sur ' + TastaApasata(ev));
        }

        Mesaj('Appuie sur une lettre');
        AscultaTaste(surTouche);
      `),
    },
  },
  TastaApasata: {
    summary: {
      ro: 'Îți spune ce tastă a fost apăsată.',
      en: 'Tells you which key was pressed.',
      fr: 'Te dit quelle touche a été pressée.',
    },
    details: {
      ro: "Literele sunt mereu mici, ca `'a'`, chiar și cu Shift sau Caps Lock. Cifrele sunt texte, ca `'7'`. Săgețile se numesc `'sus'`, `'jos'`, `'stanga'` și `'dreapta'`. Mai sunt `'spatiu'` și `'enter'`.",
      en: "Letters are always small, like `'a'`, even with Shift or Caps Lock. Digits are text, like `'7'`. The arrows are `'sus'` (up), `'jos'` (down), `'stanga'` (left) and `'dreapta'` (right). There are also `'spatiu'` (space) and `'enter'`.",
      fr: "Les lettres sont toujours en minuscule, comme `'a'`, même avec Maj ou Verr. Maj. Les chiffres sont du texte, comme `'7'`. Les flèches sont `'sus'` (haut), `'jos'` (bas), `'stanga'` (gauche) et `'dreapta'` (droite). Il y a aussi `'spatiu'` (espace) et `'enter'` (Entrée).",
    },
    parameters: {
      ev: {
        ro: 'Apăsarea de tastă pe care a primit-o funcția ta de la `AscultaTaste`.',
        en: 'The key press that your function received from `AscultaTaste`.',
        fr: 'L’appui de touche que ta fonction a reçu de `AscultaTaste`.',
      },
    },
    example: {
      ro: program(`
        let x = 5;

        function laTasta(ev) {
          const tasta = TastaApasata(ev);
          Stinge(x, 5);
          if (tasta === 'stanga' && x > 1) x--;
          if (tasta === 'dreapta' && x < 10) x++;
          Aprinde(x, 5, ROSU);
        }

        Aprinde(x, 5, ROSU);
        Mesaj('Mută punctul cu ← și →');
        AscultaTaste(laTasta);
      `),
      en: program(`
        let x = 5;

        function onKey(ev) {
          const key = TastaApasata(ev);
          Stinge(x, 5);
          if (key === 'stanga' && x > 1) x--;
          if (key === 'dreapta' && x < 10) x++;
          Aprinde(x, 5, ROSU);
        }

        Aprinde(x, 5, ROSU);
        Mesaj('Move the point with ← and →');
        AscultaTaste(onKey);
      `),
      fr: program(`
        let x = 5;

        function surTouche(ev) {
          const touche = TastaApasata(ev);
          Stinge(x, 5);
          if (touche === 'stanga' && x > 1) x--;
          if (touche === 'dreapta' && x < 10) x++;
          Aprinde(x, 5, ROSU);
        }

        Aprinde(x, 5, ROSU);
        Mesaj('Déplace le point avec ← et →');
        AscultaTaste(surTouche);
      `),
    },
  },
  AscultaClic: {
    summary: {
      ro: 'Apelează funcția ta la fiecare clic pe un punct.',
      en: 'Calls your function each time a point is clicked.',
      fr: 'Appelle ta fonction à chaque clic sur un point.',
    },
    details: {
      ro: 'Merge și când atingi punctul cu degetul. O funcție nouă îi ia locul celei vechi. `AscultaClic()`, fără nimic între paranteze, oprește ascultarea.',
      en: 'Touching the point with a finger works too. A new function takes the place of the old one. `AscultaClic()`, with nothing in the brackets, stops listening.',
      fr: 'Toucher le point du doigt marche aussi. Une nouvelle fonction remplace l’ancienne. `AscultaClic()`, sans rien entre les parenthèses, arrête l’écoute.',
    },
    parameters: {
      f: {
        ro: 'Funcția ta. Ea primește `x` și `y` ale punctului, apoi numărul jucătorului.',
        en: 'Your function. It receives the point’s `x` and `y`, then the player’s number.',
        fr: 'Ta fonction. Elle reçoit le `x` et le `y` du point, puis le numéro du joueur.',
      },
    },
    example: {
      ro: program(`
        // Un clic aprinde punctul, încă unul îl stinge
        function laClic(x, y) {
          if (Culoare(x, y) === ALB) {
            Aprinde(x, y, VERDE);
          } else {
            Stinge(x, y);
          }
        }

        Mesaj('Dă clic pe puncte');
        AscultaClic(laClic);
      `),
      en: program(`
        // One click lights the point, another turns it off
        function onClick(x, y) {
          if (Culoare(x, y) === ALB) {
            Aprinde(x, y, VERDE);
          } else {
            Stinge(x, y);
          }
        }

        Mesaj('Click the points');
        AscultaClic(onClick);
      `),
      fr: program(`
        // Un clic allume le point, un autre l’éteint
        function surClic(x, y) {
          if (Culoare(x, y) === ALB) {
            Aprinde(x, y, VERDE);
          } else {
            Stinge(x, y);
          }
        }

        Mesaj('Clique sur les points');
        AscultaClic(surClic);
      `),
    },
  },
  Alege: {
    summary: {
      ro: 'Pune o întrebare și așteaptă o alegere.',
      en: 'Asks a question and waits for a choice.',
      fr: 'Pose une question et attend un choix.',
    },
    details: {
      ro: 'Variantele apar numerotate. Programul stă pe loc până alegi una. Apoi `Alege` îți dă chiar varianta aleasă, nu numărul ei.',
      en: 'The choices appear with numbers. The program waits until you pick one. Then `Alege` gives you the choice itself, not its number.',
      fr: 'Les choix s’affichent avec des numéros. Le programme attend que tu en prennes un. Ensuite, `Alege` te donne le choix lui-même, pas son numéro.',
    },
    parameters: {
      mesaj: {
        ro: 'Întrebarea.',
        en: 'The question.',
        fr: 'La question.',
      },
      optiuni: {
        ro: "Un vector cu variantele, de exemplu `['da', 'nu']`.",
        en: "An array of choices, such as `['yes', 'no']`.",
        fr: "Un tableau de choix, par exemple `['oui', 'non']`.",
      },
      jucator: {
        ro: 'Într-un joc online, cine răspunde: 1 sau 2. Poate să lipsească.',
        en: 'In an online game, who answers: 1 or 2. You can leave it out.',
        fr: 'Dans un jeu en ligne, qui répond : 1 ou 2. Tu peux ne pas l’écrire.',
      },
    },
    example: {
      ro: program(`
        const fruct = Alege('Ce fruct vrei?', ['o cireașă', 'o banană']);

        if (fruct === 'o cireașă') {
          Aprinde(5, 5, ROSU);
        } else {
          Aprinde(5, 5, GALBEN);
        }
        Mesaj('Ai ales ' + fruct);
      `),
      en: program(`
        const fruit = Alege('Which fruit would you like?', ['a cherry', 'a banana']);

        if (fruit === 'a cherry') {
          Aprinde(5, 5, ROSU);
        } else {
          Aprinde(5, 5, GALBEN);
        }
        Mesaj('You chose ' + fruit);
      `),
      fr: program(`
        const fruit = Alege('Choisis un fruit', ['une cerise', 'une banane']);

        if (fruit === 'une cerise') {
          Aprinde(5, 5, ROSU);
        } else {
          Aprinde(5, 5, GALBEN);
        }
        Mesaj('Tu as choisi ' + fruit);
      `),
    },
  },
} satisfies Record<string, CallText>;
