import { program, type CallText } from './call-text.ts';

export const heldAndTypedCalls = {
  TastaTinuta: {
    summary: {
      ro: 'Îți spune dacă o tastă este ținută apăsată chiar acum.',
      en: 'Tells you whether a key is being held down right now.',
      fr: 'Te dit si une touche est enfoncée en ce moment.',
    },
    details: {
      ro: 'Dă `true` sau `false`. Întreabă din nou la fiecare pas al jocului, în `Animeaza` sau într-o buclă cu `Pauza`. Pot fi ținute mai multe taste deodată, așa că doi jucători pot folosi aceeași tastatură.',
      en: 'Gives `true` or `false`. Ask again at each step of the game, in `Animeaza` or in a loop with `Pauza`. Several keys can be down at once, so two players can share a keyboard.',
      fr: 'Donne `true` ou `false`. Redemande à chaque pas du jeu, dans `Animeaza` ou dans une boucle avec `Pauza`. Plusieurs touches peuvent être enfoncées à la fois : deux joueurs peuvent partager un clavier.',
    },
    parameters: {
      tasta: {
        ro: "Tasta, scrisă așa cum o dă `TastaApasata`: `'a'`, `'sus'`, `'spatiu'`.",
        en: "The key, written as `TastaApasata` gives it: `'a'`, `'sus'`, `'spatiu'`.",
        fr: "La touche, écrite comme la donne `TastaApasata` : `'a'`, `'sus'`, `'spatiu'`.",
      },
      jucator: {
        ro: 'Într-o cameră online, cine o ține: 1 sau 2. Dacă lipsește, oricare dintre ei.',
        en: 'In an online room, who holds it: 1 or 2. If it is left out, either of them.',
        fr: 'Dans un salon en ligne, qui l’enfonce : 1 ou 2. S’il manque, l’un ou l’autre.',
      },
    },
    example: {
      ro: program(`
        let x = 5;

        function pas() {
          Stinge(x, 1);
          if (TastaTinuta('stanga') && x > 1) x--;
          if (TastaTinuta('dreapta') && x < 10) x++;
          Aprinde(x, 1, ALBASTRU);
        }

        Mesaj('Ține apăsat ← sau →');
        Animeaza(pas, 80);
      `),
      en: program(`
        let x = 5;

        function step() {
          Stinge(x, 1);
          if (TastaTinuta('stanga') && x > 1) x--;
          if (TastaTinuta('dreapta') && x < 10) x++;
          Aprinde(x, 1, ALBASTRU);
        }

        Mesaj('Hold ← or →');
        Animeaza(step, 80);
      `),
      fr: program(`
        let x = 5;

        function pas() {
          Stinge(x, 1);
          if (TastaTinuta('stanga') && x > 1) x--;
          if (TastaTinuta('dreapta') && x < 10) x++;
          Aprinde(x, 1, ALBASTRU);
        }

        Mesaj('Garde ← ou → enfoncée');
        Animeaza(pas, 80);
      `),
    },
  },
  Citeste: {
    summary: {
      ro: 'Pune o întrebare și așteaptă un răspuns scris.',
      en: 'Asks a question and waits for a typed answer.',
      fr: 'Pose une question et attend une réponse écrite.',
    },
    details: {
      ro: 'Dacă răspunsul este un număr, ca `7`, `2.5` sau `2,5`, primești numărul. Altfel primești textul, de cel mult 1000 de caractere. `prompt` face același lucru, dar dă mereu un text.',
      en: 'If the answer is a number, such as `7`, `2.5` or `2,5`, you get the number. Otherwise you get the text, of at most 1000 characters. `prompt` does the same, but always gives a text.',
      fr: 'Si la réponse est un nombre, comme `7`, `2.5` ou `2,5`, tu reçois le nombre. Sinon tu reçois le texte, d’au plus 1000 caractères. `prompt` fait pareil, mais donne toujours un texte.',
    },
    parameters: {
      mesaj: {
        ro: 'Întrebarea.',
        en: 'The question.',
        fr: 'La question.',
      },
      jucator: {
        ro: 'Într-o cameră online, cine răspunde: 1 sau 2.',
        en: 'In an online room, who answers: 1 or 2.',
        fr: 'Dans un salon en ligne, qui répond : 1 ou 2.',
      },
    },
    example: {
      ro: program(`
        Mesaj('Bună!');
        const nume = Citeste('Cum te cheamă?');
        Mesaj('Bună, ' + nume + '!');

        const n = Citeste('Câte puncte să aprind?');
        for (let x = 1; x <= n && x <= 10; x++) Aprinde(x, 5, VERDE);
      `),
      en: program(`
        Mesaj('Hello!');
        const name = Citeste('What is your name?');
        Mesaj('Hello, ' + name + '!');

        const n = Citeste('How many points shall I light?');
        for (let x = 1; x <= n && x <= 10; x++) Aprinde(x, 5, VERDE);
      `),
      fr: program(`
        Mesaj('Bonjour !');
        const nom = Citeste('Comment t’appelles-tu ?');
        Mesaj('Bonjour, ' + nom + ' !');

        const n = Citeste('Combien de points dois-je allumer ?');
        for (let x = 1; x <= n && x <= 10; x++) Aprinde(x, 5, VERDE);
      `),
    },
  },
} satisfies Record<string, CallText>;
