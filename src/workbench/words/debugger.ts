import { catalogue } from '../../platform/i18n/message.ts';

/** Going through a run, forwards and backwards. */
export const debuggerText = catalogue({
  name: { ro: 'Pas cu pas', en: 'Debugger', fr: 'Débogueur' },
  leave: { ro: 'Ieși din pas cu pas', en: 'Leave the debugger', fr: 'Quitter le débogueur' },
  sequence: { ro: 'Secvență', en: 'Sequence', fr: 'Séquence' },
  sequenceHelp: {
    ro: 'Diagrama de secvență: ce și-au cerut obiectele unul altuia',
    en: 'The sequence diagram: what the objects asked of one another',
    fr: 'Le diagramme de séquence : ce que les objets se sont demandé',
  },
  heldKeys: { ro: 'Taste ținute:', en: 'Keys held:', fr: 'Touches enfoncées :' },
  noHeldKeys: {
    ro: 'Nicio tastă nu este ținută.',
    en: 'No key is held.',
    fr: 'Aucune touche n’est enfoncée.',
  },
  keyOfPlayer: {
    ro: '{key}, jucătorul {player}',
    en: '{key}, player {player}',
    fr: '{key}, joueur {player}',
  },
  replaying: { ro: 'Reiau rularea…', en: 'Replaying the run…', fr: 'Je rejoue l’exécution…' },
  cannotStart: {
    ro: 'Programul nu poate porni. Corectează mai întâi greșeala.',
    en: 'The program cannot start. Correct its mistake first.',
    fr: 'Le programme ne peut pas démarrer. Corrige d’abord l’erreur.',
  },
  notReplayed: {
    ro: 'Nu am putut relua rularea.',
    en: 'The run could not be replayed.',
    fr: 'Je n’ai pas pu rejouer l’exécution.',
  },
  stepOf: { ro: 'Pasul {step} din {steps}', en: 'Step {step} of {steps}', fr: 'Pas {step} sur {steps}' },
  atEnd: {
    ro: 'La capăt, după {steps} {steps|pas|pași|de pași}',
    en: 'At the end, after {steps} {steps|step|steps}',
    fr: 'À la fin, après {steps} pas',
  },
  timeline: { ro: 'Firul timpului', en: 'Timeline', fr: 'Ligne du temps' },
  tone: {
    ro: 'sunet de {hertz} Hz, {ms} ms',
    en: 'a sound of {hertz} Hz, {ms} ms',
    fr: 'un son de {hertz} Hz, {ms} ms',
  },
  melody: {
    ro: 'melodie de {count} {count|notă|note|de note}',
    en: 'a melody of {count} {count|note|notes}',
    fr: 'une mélodie de {count} {count|note|notes}',
  },
  inputBefore: { ro: 'La apăsarea dinainte', en: 'To the input before', fr: 'À l’action précédente' },
  inputAfter: { ro: 'La apăsarea următoare', en: 'To the next input', fr: 'À l’action suivante' },
  answer: { ro: 'răspunsul {number}', en: 'answer {number}', fr: 'réponse {number}' },
  playOn: { ro: 'Joacă de aici', en: 'Play on from here', fr: 'Jouer à partir d’ici' },
  back: { ro: 'Înapoi', en: 'Step back', fr: 'Reculer' },
  into: { ro: 'Înainte', en: 'Step', fr: 'Avancer' },
  intoHelp: {
    ro: 'Un pas înainte, intrând în funcții',
    en: 'One step on, going into functions',
    fr: 'Un pas en avant, en entrant dans les fonctions',
  },
  over: {
    ro: 'Înainte, fără să intri în funcții',
    en: 'Step over a call',
    fr: 'Avancer sans entrer dans les fonctions',
  },
  out: { ro: 'Ieși din funcție', en: 'Step out of the function', fr: 'Sortir de la fonction' },
  forward: {
    ro: 'Înainte până la un punct de oprire',
    en: 'Continue to a breakpoint',
    fr: 'Continuer jusqu’à un point d’arrêt',
  },
  backward: {
    ro: 'Înapoi până la un punct de oprire',
    en: 'Back to a breakpoint',
    fr: 'Revenir à un point d’arrêt',
  },
  slowMotion: { ro: 'Cu încetinitorul', en: 'Slow motion', fr: 'Ralenti' },
  speed: { ro: 'Viteza încetinitorului', en: 'Speed of the slow motion', fr: 'Vitesse du ralenti' },
  slow: { ro: 'Încet', en: 'Slow', fr: 'Lent' },
  medium: { ro: 'Mediu', en: 'Medium', fr: 'Moyen' },
  fast: { ro: 'Repede', en: 'Fast', fr: 'Rapide' },
  askWhy: {
    ro: 'Apasă pe un punct ca să afli de ce are culoarea lui.',
    en: 'Pick a point to ask why it has its colour.',
    fr: 'Choisis un point pour savoir d’où vient sa couleur.',
  },
  drawnHere: {
    ro: 'Instrucțiunea evidențiată face punctul ({x}, {y}) {colour}.',
    en: 'The highlighted statement makes the point ({x}, {y}) {colour}.',
    fr: 'L’instruction surlignée rend le point ({x}, {y}) {colour}.',
  },
  neverDrawn: {
    ro: 'Până aici, nicio instrucțiune din programul tău nu a schimbat punctul ({x}, {y}).',
    en: 'Up to here, no statement of your program has changed the point ({x}, {y}).',
    fr: 'Jusqu’ici, aucune instruction de ton programme n’a changé le point ({x}, {y}).',
  },
  lastInput: { ro: 'Ultima apăsare:', en: 'Last input:', fr: 'Dernière action :' },
  noVariables: {
    ro: 'Încă nu există nicio variabilă.',
    en: 'There are no variables yet.',
    fr: 'Il n’y a pas encore de variable.',
  },
  calls: { ro: 'Funcțiile în curs', en: 'Call stack', fr: 'Pile d’appels' },
  mainProgram: { ro: 'programul principal', en: 'main program', fr: 'programme principal' },
  unnamed: { ro: 'funcție fără nume', en: 'unnamed function', fr: 'fonction sans nom' },
});

export const scopeText = catalogue({
  design: { ro: 'Din proiectul tău', en: 'From your design', fr: 'De ta conception' },
  local: { ro: 'Locale', en: 'Local', fr: 'Locales' },
  closure: { ro: 'Din funcția din jur', en: 'From the function around', fr: 'De la fonction autour' },
  global: { ro: 'Globale', en: 'Global', fr: 'Globales' },
});
