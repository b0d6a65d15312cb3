import { catalogue } from '../../../../platform/i18n/message.ts';

export const pathFormText = catalogue({
  name: { ro: 'Un drum pe hartă', en: 'A path on a map', fr: 'Un chemin sur une carte' },
  help: {
    ro: 'Funcția CautaDrum găsește un drum bun pe fiecare hartă, oricare ar fi el.',
    en: 'The function CautaDrum finds a right path on each map, whichever it is.',
    fr: 'La fonction CautaDrum trouve un bon chemin sur chaque carte, quel qu’il soit.',
  },
  start: {
    ro: 'Start, ca [linie, coloană]',
    en: 'Start, as [row, column]',
    fr: 'Départ, en [ligne, colonne]',
  },
  goal: { ro: 'Țintă, ca [linie, coloană]', en: 'Goal, as [row, column]', fr: 'Cible, en [ligne, colonne]' },
  notATile: {
    ro: 'Scrieți linia și coloana, de exemplu `[2, 3]`.',
    en: 'Write the row and the column, such as `[2, 3]`.',
    fr: 'Écrivez la ligne et la colonne, par exemple `[2, 3]`.',
  },
  badStart: {
    ro: 'Alegeți o căsuță liberă de pe hartă.',
    en: 'Choose a free tile of the map.',
    fr: 'Choisissez une case libre de la carte.',
  },
  badGoal: {
    ro: 'Această căsuță este în afara hărții.',
    en: 'That tile is off the map.',
    fr: 'Cette case est hors de la carte.',
  },
  looksAtMost: {
    ro: 'Căsuțe cercetate, cel mult (opțional)',
    en: 'Tiles looked at, at most (optional)',
    fr: 'Cases regardées, au plus (facultatif)',
  },
  random: { ro: 'Pe hărți la întâmplare', en: 'On random maps', fr: 'Sur des cartes au hasard' },
  count: { ro: 'Câte hărți', en: 'How many maps', fr: 'Nombre de cartes' },
  size: {
    ro: 'Latura celei mai mari hărți',
    en: 'Side of the largest map',
    fr: 'Côté de la plus grande carte',
  },
  goals: { ro: 'Țintele sunt', en: 'The goals are', fr: 'Les cibles sont' },
  shortest: { ro: 'Drumul trebuie să aibă', en: 'The path must have', fr: 'Le chemin doit avoir' },
  anyLength: { ro: 'orice lungime', en: 'any length', fr: 'n’importe quelle longueur' },
  unit: {
    ro: 'Lățimea celui care merge, în căsuțe',
    en: 'Width of the traveller, in tiles',
    fr: 'Largeur du voyageur, en cases',
  },
  nearest: {
    ro: 'Când ținta nu poate fi atinsă, drumul merge cât mai aproape de ea',
    en: 'When the goal cannot be reached, the path goes as near as it can',
    fr: 'Quand la cible est inaccessible, le chemin va au plus près',
  },
  route: { ro: 'Traseul {number}', en: 'Route {number}', fr: 'Trajet {number}' },
  addRoute: { ro: 'Desenează un traseu', en: 'Draw a route', fr: 'Dessiner un trajet' },
});

export const goalKindText = catalogue({
  reachable: { ro: 'accesibile', en: 'within reach', fr: 'accessibles' },
  unreachable: { ro: 'inaccesibile', en: 'out of reach', fr: 'inaccessibles' },
  any: { ro: 'de ambele feluri', en: 'of both kinds', fr: 'des deux sortes' },
});

export const shortestText = catalogue({
  steps: { ro: 'cei mai puțini pași', en: 'the fewest steps', fr: 'le moins de pas' },
  cost: { ro: 'cel mai mic cost', en: 'the lowest cost', fr: 'le coût le plus bas' },
});
