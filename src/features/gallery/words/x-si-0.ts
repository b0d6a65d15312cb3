import { catalogue } from '../../../platform/i18n/message.ts';
import { headingText } from './headings.ts';

export const xSi0Text = catalogue({
  ...headingText,
  title: {
    ro: 'X și 0',
    en: 'Noughts and crosses',
    fr: 'Morpion',
  },
  description: {
    ro: 'Pune trei piese în șir înaintea calculatorului. Joacă bine, dar poate fi păcălit!',
    en: 'Get three in a row before the computer does. It plays well, but it can be tricked!',
    fr: 'Aligne trois pions avant l’ordinateur. Il joue bien, mais tu peux le piéger !',
  },
  intro: {
    ro: 'X și 0. Tu ești X (albastru), iar calculatorul este 0 (roșu). Câștigă cine pune primul trei piese în șir.',
    en: 'Noughts and crosses. You are X (blue) and the computer is 0 (red). The first to get three in a row wins.',
    fr: 'Morpion. Tu as les croix (bleues) et l’ordinateur a les ronds (rouges). Le premier qui aligne trois pions gagne.',
  },
  squares: {
    ro: 'Fiecare căsuță are un număr:',
    en: 'Each square has a number:',
    fr: 'Chaque case a un numéro :',
  },
  board: {
    ro: 'ce este în fiecare căsuță: LIBER, X sau ZERO',
    en: 'what is in each square: LIBER (free), X or ZERO',
    fr: 'le contenu de chaque case : LIBER (libre), X ou ZERO',
  },
  turn: {
    ro: 'cine urmează: X sau ZERO',
    en: 'whose turn it is: X or ZERO',
    fr: 'à qui c’est le tour : X ou ZERO',
  },
  winningLine: {
    ro: 'Caută trei piese de acest fel în șir. Dacă nu găsește, întoarce null.',
    en: 'Looks for three of these pieces in a row. Gives null if there are none.',
    fr: 'Cherche trois de ces pions alignés. Donne null s’il n’y en a pas.',
  },
  computer: {
    ro: 'Cum gândește calculatorul',
    en: 'How the computer thinks',
    fr: 'Comment l’ordinateur réfléchit',
  },
  tryMove: {
    ro: 'Pune piesa de probă, vede dacă ar câștiga, apoi o ia înapoi.',
    en: 'Tries a move, sees whether it would win, then takes it back.',
    fr: 'Essaie un coup, regarde s’il serait gagnant, puis le reprend.',
  },
  win: {
    ro: 'Dacă poate câștiga acum, câștigă.',
    en: 'If it can win now, it does.',
    fr: 'S’il peut gagner tout de suite, il gagne.',
  },
  block: {
    ro: 'Dacă tu ești gata să câștigi, te blochează.',
    en: 'If you are about to win, it blocks you.',
    fr: 'Si tu es sur le point de gagner, il te bloque.',
  },
  guess: {
    ro: 'Altfel ia centrul sau o căsuță la întâmplare. Aici îl poți păcăli!',
    en: 'Otherwise it takes the centre, or any square. This is your chance!',
    fr: 'Sinon, il prend le centre ou une case au hasard. À toi d’en profiter !',
  },
  corner: {
    ro: 'Punctul din stânga jos al unei căsuțe, pe ecran.',
    en: 'The bottom left point of a square, on the screen.',
    fr: 'Le point en bas à gauche d’une case, sur l’écran.',
  },
  layers: {
    ro: 'Desenăm în straturi: întâi totul gri, apoi cursorul, iar deasupra căsuțele. Ce rămâne gri este grila.',
    en: 'We draw in layers: first all grey, then the cursor, and the squares on top. What stays grey is the grid.',
    fr: 'On dessine par couches : d’abord tout en gris, puis le curseur, et les cases par-dessus. Ce qui reste gris forme la grille.',
  },
  delay: {
    ro: 'Calculatorul așteaptă puțin, ca să apuci să îți vezi mutarea.',
    en: 'The computer waits a moment, so that you can see your move.',
    fr: 'L’ordinateur attend un peu, pour que tu voies ton coup.',
  },
  challenge: {
    ro: 'Încearcă și tu: învață calculatorul să ia un colț când centrul este ocupat. Mai poți să îl învingi?',
    en: 'Your turn: teach the computer to take a corner when the centre is taken. Can you still beat it?',
    fr: 'À toi : apprends à l’ordinateur à prendre un coin quand le centre est occupé. Peux-tu encore le battre ?',
  },
  yourTurn: {
    ro: 'E rândul tău! Apasă pe o căsuță sau folosește săgețile și Spațiu.',
    en: 'Your turn! Press a square, or use the arrows and Space.',
    fr: 'À toi ! Appuie sur une case, ou utilise les flèches et Espace.',
  },
  thinking: {
    ro: 'Calculatorul se gândește…',
    en: 'The computer is thinking…',
    fr: 'L’ordinateur réfléchit…',
  },
  youWon: {
    ro: 'Ai câștigat! Apasă pe tablă sau pe Spațiu pentru un joc nou.',
    en: 'You won! Press the board or Space to play again.',
    fr: 'Tu as gagné ! Appuie sur la grille ou sur Espace pour rejouer.',
  },
  youLost: {
    ro: 'A câștigat calculatorul. Apasă pe tablă sau pe Spațiu pentru revanșă.',
    en: 'The computer won. Press the board or Space to try again.',
    fr: 'L’ordinateur a gagné. Appuie sur la grille ou sur Espace pour ta revanche.',
  },
  draw: {
    ro: 'Remiză! Apasă pe tablă sau pe Spațiu pentru un joc nou.',
    en: 'It’s a draw! Press the board or Space to play again.',
    fr: 'Match nul ! Appuie sur la grille ou sur Espace pour rejouer.',
  },
});
