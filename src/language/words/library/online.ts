import { program, type CallText } from './call-text.ts';

export const onlineCalls = {
  Jucator: {
    summary: {
      ro: 'Îți spune cine a apăsat tasta.',
      en: 'Tells you who pressed the key.',
      fr: 'Te dit qui a appuyé sur la touche.',
    },
    details: {
      ro: 'Primești 1 pentru cel care a pornit programul și 2 pentru invitatul dintr-un joc online. La revanșă, cei doi fac schimb. Când joci pe un singur calculator, primești mereu 1.',
      en: 'You get 1 for the person who started the program and 2 for the guest in an online game. A rematch swaps them. When you play on one computer, you always get 1.',
      fr: 'Tu obtiens 1 pour la personne qui a lancé le programme et 2 pour l’invité d’un jeu en ligne. Une revanche les échange. Quand tu joues sur un seul ordinateur, tu obtiens toujours 1.',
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
        // Fiecare jucător are culoarea lui
        function laTasta(ev) {
          if (Jucator(ev) === 1) {
            Aprinde(Aleator(1, 10), Aleator(1, 10), ROSU);
          } else {
            Aprinde(Aleator(1, 10), Aleator(1, 10), ALBASTRU);
          }
        }

        Mesaj('Apasă orice literă');
        AscultaTaste(laTasta);
      `),
      en: program(`
        // Each player has a colour of their own
        function onKey(ev) {
          if (Jucator(ev) === 1) {
            Aprinde(Aleator(1, 10), Aleator(1, 10), ROSU);
          } else {
            Aprinde(Aleator(1, 10), Aleator(1, 10), ALBASTRU);
          }
        }

        Mesaj('Press any letter');
        AscultaTaste(onKey);
      `),
      fr: program(`
        // Chaque joueur a sa couleur
        function surTouche(ev) {
          if (Jucator(ev) === 1) {
            Aprinde(Aleator(1, 10), Aleator(1, 10), ROSU);
          } else {
            Aprinde(Aleator(1, 10), Aleator(1, 10), ALBASTRU);
          }
        }

        Mesaj('Appuie sur une lettre');
        AscultaTaste(surTouche);
      `),
    },
  },
  NumarJucatori: {
    summary: {
      ro: 'Îți spune câți jucători sunt.',
      en: 'Tells you how many players there are.',
      fr: 'Te dit combien il y a de joueurs.',
    },
    details: {
      ro: 'Primești 2 într-un joc online și 1 în rest. Așa poate hotărî jocul tău dacă adversarul este un prieten sau calculatorul.',
      en: 'You get 2 in an online game and 1 otherwise. This lets your game decide whether the opponent is a friend or the computer.',
      fr: 'Tu obtiens 2 dans un jeu en ligne, et 1 sinon. Ton jeu peut ainsi décider si l’adversaire est un ami ou l’ordinateur.',
    },
    parameters: {},
    example: {
      ro: program(`
        if (NumarJucatori() === 2) {
          Mesaj('Joci cu un prieten');
        } else {
          Mesaj('Joci cu calculatorul');
        }
      `),
      en: program(`
        if (NumarJucatori() === 2) {
          Mesaj('You are playing with a friend');
        } else {
          Mesaj('You are playing with the computer');
        }
      `),
      fr: program(`
        if (NumarJucatori() === 2) {
          Mesaj('Tu joues avec un ami');
        } else {
          Mesaj('Tu joues avec l’ordinateur');
        }
      `),
    },
  },
  NumeJucator: {
    summary: {
      ro: 'Îți dă porecla unui jucător.',
      en: 'Gives you a player’s nickname.',
      fr: 'Te donne le pseudo d’un joueur.',
    },
    details: {
      ro: 'Într-un joc online primești porecla cu care a intrat jucătorul. Când joci pe un singur calculator, primești `altfel`.',
      en: 'In an online game you get the nickname that the player came in with. When you play on one computer, you get `altfel`.',
      fr: 'Dans un jeu en ligne, tu obtiens le pseudo avec lequel le joueur est entré. Quand tu joues sur un seul ordinateur, tu obtiens `altfel`.',
    },
    parameters: {
      jucator: {
        ro: '1 pentru cel care a pornit programul, 2 pentru invitat. La revanșă, cei doi fac schimb.',
        en: '1 for the person who started the program, 2 for the guest. A rematch swaps them.',
        fr: '1 pour la personne qui a lancé le programme, 2 pour l’invité. Une revanche les échange.',
      },
      altfel: {
        ro: 'Ce primești când jocul nu este online, sau când jucătorul nu are poreclă.',
        en: 'What you get when the game is not online, or the player has no nickname.',
        fr: 'Ce que tu obtiens quand le jeu n’est pas en ligne, ou que le joueur n’a pas de pseudo.',
      },
    },
    example: {
      ro: program(`
        Mesaj('Joci cu ' + NumeJucator(2, 'calculatorul'));
      `),
      en: program(`
        Mesaj('You are playing with ' + NumeJucator(2, 'the computer'));
      `),
      fr: program(`
        Mesaj('Tu joues avec ' + NumeJucator(2, 'l’ordinateur'));
      `),
    },
  },
} satisfies Record<string, CallText>;
