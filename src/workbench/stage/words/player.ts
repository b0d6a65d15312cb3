import { catalogue } from '../../../platform/i18n/message.ts';

/** The LED screen, its keys and its console. */
export const playerText = catalogue({
  faceDown: { ro: 'Carte cu fața în jos', en: 'A card, face down', fr: 'Carte face cachée' },
  clickAt: { ro: 'clic ({x}, {y})', en: 'click ({x}, {y})', fr: 'clic ({x}, {y})' },
  keyHeld: { ro: '{key} ținută', en: '{key} held', fr: '{key} enfoncée' },
  keyReleased: { ro: '{key} eliberată', en: '{key} let go', fr: '{key} relâchée' },
  expected: { ro: 'Cum ar trebui', en: 'What it should be', fr: 'Ce qu’il faut' },
  actual: { ro: 'La tine', en: 'Yours', fr: 'Chez toi' },
  screen: {
    ro: 'Ecran cu LED-uri, {width} pe {height}',
    en: 'LED screen, {width} by {height}',
    fr: 'Écran à LED, {width} sur {height}',
  },
  game: { ro: 'Jocul', en: 'The game', fr: 'Le jeu' },
  pad: { ro: 'Tastele jocului', en: 'The game’s keys', fr: 'Les touches du jeu' },
  idle: {
    ro: 'Aici apare ce desenează programul.',
    en: 'What the program draws appears here.',
    fr: 'Ce que le programme dessine apparaît ici.',
  },
  starting: { ro: 'Pornește…', en: 'Starting…', fr: 'Démarrage…' },
  running: { ro: 'Programul rulează.', en: 'The program is running.', fr: 'Le programme tourne.' },
  finished: {
    ro: 'Programul s-a terminat.',
    en: 'The program has finished.',
    fr: 'Le programme est terminé.',
  },
  stopped: { ro: 'Ai oprit programul.', en: 'You stopped the program.', fr: 'Tu as arrêté le programme.' },
  endedInError: {
    ro: 'Programul s-a oprit la o greșeală.',
    en: 'The program stopped at a mistake.',
    fr: 'Le programme s’est arrêté sur une erreur.',
  },
  busy: {
    ro: 'Programul încă mai calculează. Poți aștepta sau îl poți opri.',
    en: 'The program is still computing. You can wait, or stop it.',
    fr: 'Le programme calcule encore. Tu peux attendre, ou l’arrêter.',
  },
  busyLoop: {
    ro: 'Bucla de pe linia {line} încă se repetă. Poți aștepta sau poți opri programul.',
    en: 'The loop on line {line} is still going round. You can wait, or stop the program.',
    fr: 'La boucle de la ligne {line} tourne encore. Tu peux attendre, ou arrêter le programme.',
  },
  stuckLoop: {
    ro: 'Bucla de pe linia {line} încă se repetă, iar {name} nu se schimbă în ea. Poți opri programul.',
    en: 'The loop on line {line} is still going round, and {name} never changes in it. You can stop the program.',
    fr: 'La boucle de la ligne {line} tourne encore, et {name} n’y change jamais. Tu peux arrêter le programme.',
  },
  hasKeys: {
    ro: 'Tastele merg la joc. Ieși cu Esc.',
    en: 'The game has the keys. Esc leaves it.',
    fr: 'Les touches vont au jeu. Échap pour en sortir.',
  },
  wantsKeys: {
    ro: 'Apasă pe ecran ca să dai tastele jocului.',
    en: 'Click the screen to give the game the keys.',
    fr: 'Clique sur l’écran pour donner les touches au jeu.',
  },
  wantsClicks: { ro: 'Apasă pe un punct.', en: 'Click a point.', fr: 'Clique sur un point.' },
  wantsLine: {
    ro: 'Scrie răspunsul, apoi apasă Enter.',
    en: 'Type your answer, then press Enter.',
    fr: 'Écris ta réponse, puis appuie sur Entrée.',
  },
  yourAnswer: { ro: 'Răspunsul tău', en: 'Your answer', fr: 'Ta réponse' },
  sendLine: { ro: 'Trimite', en: 'Send', fr: 'Envoyer' },
  kept: { ro: 'Valori păstrate', en: 'Kept values', fr: 'Valeurs gardées' },
  keptForNow: {
    ro: 'Valori păstrate doar până închizi pagina',
    en: 'Values kept only until you close this page',
    fr: 'Valeurs gardées jusqu’à la fermeture de la page',
  },
  clearKept: { ro: 'Șterge valorile', en: 'Clear the values', fr: 'Effacer les valeurs' },
  console: { ro: 'Consolă', en: 'Console', fr: 'Console' },
  emptyConsole: {
    ro: 'Consola: aici apar greșelile și ce scrie programul.',
    en: 'The console: mistakes, and what the program writes, appear here.',
    fr: 'La console : les erreurs et ce que le programme écrit apparaissent ici.',
  },
  beforeChange: { ro: 'Înainte de schimbare', en: 'Before the change', fr: 'Avant le changement' },
  runAgain: { ro: 'Rulează din nou.', en: 'Run again.', fr: 'Relance le programme.' },
  toldByCheck: {
    ro: 'Greșeala găsită la verificare',
    en: 'The mistake that the check found',
    fr: 'L’erreur trouvée à la vérification',
  },
  line: { ro: 'Linia {line}', en: 'Line {line}', fr: 'Ligne {line}' },
  lineOfFile: { ro: '{file}, linia {line}', en: '{file}, line {line}', fr: '{file}, ligne {line}' },
  details: { ro: 'Detalii', en: 'Details', fr: 'Détails' },
  enlarge: { ro: 'Pe tot ecranul', en: 'Full screen', fr: 'Plein écran' },
  shrink: { ro: 'Ieși din ecranul întreg', en: 'Leave full screen', fr: 'Quitter le plein écran' },
});

/** The keys that have names. */
export const keyText = catalogue({
  sus: { ro: 'Sus', en: 'Up', fr: 'Haut' },
  jos: { ro: 'Jos', en: 'Down', fr: 'Bas' },
  stanga: { ro: 'Stânga', en: 'Left', fr: 'Gauche' },
  dreapta: { ro: 'Dreapta', en: 'Right', fr: 'Droite' },
  spatiu: { ro: 'Spațiu', en: 'Space', fr: 'Espace' },
  enter: { ro: 'Enter', en: 'Enter', fr: 'Entrée' },
});

/** The same, where there is no mouse and no Esc. */
export const touchText = catalogue({
  hasKeys: { ro: 'Tastele merg la joc.', en: 'The game has the keys.', fr: 'Les touches vont au jeu.' },
  wantsKeys: {
    ro: 'Atinge ecranul ca să joci.',
    en: 'Tap the screen to play.',
    fr: 'Touche l’écran pour jouer.',
  },
  wantsClicks: { ro: 'Atinge un punct.', en: 'Tap a point.', fr: 'Touche un point.' },
});
