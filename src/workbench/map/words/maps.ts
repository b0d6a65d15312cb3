import { catalogue } from '../../../platform/i18n/message.ts';

export const mapText = catalogue({
  none: {
    ro: 'Pune o hartă lângă program și citește-o cu `Harta()`.',
    en: 'Put a map beside your program, and read it with `Harta()`.',
    fr: 'Place une carte à côté de ton programme, et lis-la avec `Harta()`.',
  },
  size: {
    ro: '`Harta()` dă {height} {height|linie|linii|de linii} și {width} {width|coloană|coloane|de coloane}.',
    en: '`Harta()` gives {height} {height|row|rows} and {width} {width|column|columns}.',
    fr: '`Harta()` donne {height} {height|ligne|lignes} et {width} {width|colonne|colonnes}.',
  },
  ends: {
    ro: 'Chenarele arată startul `{start}` și ținta `{goal}`.',
    en: 'The frames show the start `{start}` and the goal `{goal}`.',
    fr: 'Les cadres montrent le départ `{start}` et la cible `{goal}`.',
  },
  ready: { ro: 'Hărți gata făcute', en: 'Ready maps', fr: 'Cartes prêtes' },
  create: { ro: 'Hartă nouă', en: 'New map', fr: 'Nouvelle carte' },
  open: { ro: 'Deschide .map', en: 'Open .map', fr: 'Ouvrir .map' },
  openHelp: {
    ro: 'Alege un fișier .map și, dacă are, fișierul lui .scen',
    en: 'Choose a .map file, and its .scen file if it has one',
    fr: 'Choisis un fichier .map, et son fichier .scen s’il en a un',
  },
  save: { ro: 'Descarcă harta', en: 'Download the map', fr: 'Télécharger la carte' },
  stepMap: { ro: 'Harta de la început', en: 'The starting map', fr: 'La carte de départ' },
  mapFirst: {
    ro: 'Scenariile au nevoie de harta lor. Alege și fișierul `.map`.',
    en: 'Scenarios need their map. Choose the `.map` file too.',
    fr: 'Les scénarios ont besoin de leur carte. Choisis aussi le fichier `.map`.',
  },
  oneOfEach: {
    ro: 'Alege o singură hartă și cel mult un fișier de scenarii.',
    en: 'Choose one map, and at most one file of scenarios.',
    fr: 'Choisis une seule carte, et au plus un fichier de scénarios.',
  },
  scenarios: {
    ro: '{count} {count|scenariu așteaptă|scenarii așteaptă|de scenarii așteaptă} în comparație.',
    en: '{count} {count|scenario is|scenarios are} ready for the comparison.',
    fr: '{count} {count|scénario est prêt|scénarios sont prêts} pour la comparaison.',
  },
  zoomIn: { ro: 'Mărește harta', en: 'Zoom in', fr: 'Agrandir la carte' },
  zoomOut: { ro: 'Micșorează harta', en: 'Zoom out', fr: 'Réduire la carte' },
  style: { ro: 'Fel', en: 'Kind', fr: 'Genre' },
  width: { ro: 'Lățime', en: 'Width', fr: 'Largeur' },
  height: { ro: 'Înălțime', en: 'Height', fr: 'Hauteur' },
  seed: { ro: 'Sămânță', en: 'Seed', fr: 'Graine' },
  seedHelp: {
    ro: 'Aceeași sămânță dă mereu aceeași hartă. O latură are între 1 și {side} de căsuțe.',
    en: 'The same seed always gives the same map. A side has from 1 to {side} tiles.',
    fr: 'La même graine donne toujours la même carte. Un côté a de 1 à {side} cases.',
  },
  use: { ro: 'Folosește harta', en: 'Use this map', fr: 'Utiliser cette carte' },
});

export const mapStyleText = catalogue({
  empty: { ro: 'Goală', en: 'Empty', fr: 'Vide' },
  forest: { ro: 'Pădure', en: 'Forest', fr: 'Forêt' },
  walls: { ro: 'Ziduri', en: 'Walls', fr: 'Murs' },
  maze: { ro: 'Labirint', en: 'Maze', fr: 'Labyrinthe' },
});

export const shippedMapText = catalogue({
  trap: { ro: 'Capcana', en: 'The trap', fr: 'Le piège' },
  rooms: { ro: 'Nouă camere', en: 'Nine rooms', fr: 'Neuf salles' },
  island: { ro: 'Insula', en: 'The island', fr: 'L’île' },
  spiral: { ro: 'Spirala', en: 'The spiral', fr: 'La spirale' },
  country: { ro: 'Ținutul cel mare', en: 'The wide country', fr: 'Le vaste pays' },
});

export const comparisonText = catalogue({
  title: { ro: 'Compară căutările', en: 'Compare searches', fr: 'Comparer les recherches' },
  mine: { ro: 'Căutarea ta', en: 'Your search', fr: 'Ta recherche' },
  'best-first': { ro: 'Best-first', en: 'Best-first', fr: 'Best-first' },
  'a-star': { ro: 'A*', en: 'A*', fr: 'A*' },
  clickMoves: {
    ro: 'O apăsare pe hartă mută:',
    en: 'A press on a map moves:',
    fr: 'Un appui sur une carte déplace :',
  },
  trip: {
    ro: 'De la `{start}` la `{goal}`',
    en: 'From `{start}` to `{goal}`',
    fr: 'De `{start}` à `{goal}`',
  },
  cost: { ro: 'Costul drumului', en: 'Cost of the path', fr: 'Coût du chemin' },
  looked: { ro: 'Căsuțe cercetate', en: 'Tiles looked at', fr: 'Cases regardées' },
  noPath: { ro: 'nu ajunge', en: 'does not arrive', fr: 'n’arrive pas' },
  optimum: { ro: 'Optimul publicat: {cost}', en: 'Published optimum: {cost}', fr: 'Optimum publié : {cost}' },
  full: {
    ro: 'Harta nu are nicio căsuță liberă.',
    en: 'The map has no free tile.',
    fr: 'La carte n’a aucune case libre.',
  },
  scenario: { ro: 'Scenariul (1–{count})', en: 'Scenario (1–{count})', fr: 'Scénario (1–{count})' },
  noScenario: {
    ro: 'Scrie un număr de la 1 la {count}.',
    en: 'Write a number from 1 to {count}.',
    fr: 'Écris un nombre de 1 à {count}.',
  },
  runAll: { ro: 'Rulează toate scenariile', en: 'Run every scenario', fr: 'Lancer tous les scénarios' },
  done: { ro: '{done} din {count}', en: '{done} of {count}', fr: '{done} sur {count}' },
  optimal: { ro: 'Cât optimul publicat', en: 'At the published optimum', fr: 'À l’optimum publié' },
  arrived: { ro: 'Drumuri care ajung', en: 'Paths that arrive', fr: 'Chemins qui arrivent' },
  excess: { ro: 'Cost peste optim', en: 'Cost above the optimum', fr: 'Coût au-dessus de l’optimum' },
  firstMiss: {
    ro: 'Arată primul scenariu ratat',
    en: 'Show the first missed scenario',
    fr: 'Voir le premier scénario manqué',
  },
});
