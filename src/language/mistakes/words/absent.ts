import { catalogue } from '../../../platform/i18n/message.ts';

/** What browsers or Node give a program, and the sandbox does not. */
export const absentText = catalogue({
  absent: {
    ro: '`{name}` există în alte locuri unde rulează JavaScript, dar nu și în Aprinde.',
    en: '`{name}` exists in other places where JavaScript runs, but not in Aprinde.',
    fr: '`{name}` existe ailleurs en JavaScript, mais pas dans Aprinde.',
  },
  page: {
    ro: 'Aici programul nu are o pagină web. Desenează cu `Aprinde`, arată un text cu `Mesaj` și primește taste cu `AscultaTaste`.',
    en: 'A program has no web page here. Draw with `Aprinde`, show a text with `Mesaj`, and get keys with `AscultaTaste`.',
    fr: 'Ici, un programme n’a pas de page web. Dessine avec `Aprinde`, affiche un texte avec `Mesaj` et reçois les touches avec `AscultaTaste`.',
  },
  prefix: {
    ro: 'Scrie doar `{member}`, fără `{name}.` în față.',
    en: 'Write just `{member}`, without `{name}.` before it.',
    fr: 'Écris seulement `{member}`, sans `{name}.` devant.',
  },
  sound: {
    ro: 'Pentru sunete, folosește `Sunet` sau `Melodie`.',
    en: 'For sound, use `Sunet` or `Melodie`.',
    fr: 'Pour le son, utilise `Sunet` ou `Melodie`.',
  },
  events: {
    ro: 'Primește taste cu `AscultaTaste` și clicuri cu `AscultaClic`.',
    en: 'Get keys with `AscultaTaste`, and clicks with `AscultaClic`.',
    fr: 'Reçois les touches avec `AscultaTaste` et les clics avec `AscultaClic`.',
  },
  alert: {
    ro: 'Scrie în consolă cu `Scrie` sau sub ecran cu `Mesaj`.',
    en: 'Write in the console with `Scrie`, or under the screen with `Mesaj`.',
    fr: 'Écris dans la console avec `Scrie`, ou sous l’écran avec `Mesaj`.',
  },
  question: {
    ro: 'Pune o întrebare cu `Alege`.',
    en: 'Ask a question with `Alege`.',
    fr: 'Pose une question avec `Alege`.',
  },
  network: {
    ro: 'Aici programul nu ajunge la internet. Scrie datele în program, într-un vector sau într-un obiect.',
    en: 'A program cannot reach the internet here. Write the data in the program, in an array or an object.',
    fr: 'Ici, un programme n’a pas accès à internet. Écris les données dans le programme, dans un tableau ou un objet.',
  },
  storage: {
    ro: 'Păstrează o valoare pentru altă rulare cu `Pastreaza` și ia-o înapoi cu `Aminteste`.',
    en: 'Keep a value for a later run with `Pastreaza`, and get it back with `Aminteste`.',
    fr: 'Garde une valeur pour une autre exécution avec `Pastreaza`, et reprends-la avec `Aminteste`.',
  },
  languages: {
    ro: 'Folosește `toLocaleString` pentru numere și date calendaristice, iar `localeCompare` pentru a ordona texte.',
    en: 'Use `toLocaleString` for numbers and dates, and `localeCompare` to sort texts.',
    fr: 'Utilise `toLocaleString` pour les nombres et les dates, et `localeCompare` pour trier des textes.',
  },
  modules: {
    ro: 'Aici nu există module. Scrie funcțiile de care ai nevoie chiar în program; cele ca `Aprinde` sunt deja acolo.',
    en: 'There are no modules here. Write the functions that you need in the program itself; those like `Aprinde` are already there.',
    fr: 'Il n’y a pas de modules ici. Écris les fonctions dont tu as besoin dans le programme ; celles comme `Aprinde` y sont déjà.',
  },
  node: {
    ro: 'Programul nu rulează în Node.js. Scrie în consolă cu `Scrie` și citește un rând cu `Citeste`.',
    en: 'The program does not run in Node.js. Write in the console with `Scrie`, and read a line with `Citeste`.',
    fr: 'Le programme ne tourne pas dans Node.js. Écris dans la console avec `Scrie` et lis une ligne avec `Citeste`.',
  },
  chance: {
    ro: 'Pentru numere la întâmplare, folosește `Aleator` sau `Math.random`.',
    en: 'For random numbers, use `Aleator` or `Math.random`.',
    fr: 'Pour des nombres au hasard, utilise `Aleator` ou `Math.random`.',
  },
  later: {
    ro: 'Ca să apelezi o funcție mai târziu, folosește `setTimeout`.',
    en: 'To call a function later, use `setTimeout`.',
    fr: 'Pour appeler une fonction plus tard, utilise `setTimeout`.',
  },
  texts: {
    ro: 'Lucrează cu metodele textelor, ca `split`, `charCodeAt` și `String.fromCharCode`.',
    en: 'Work with the methods of texts, such as `split`, `charCodeAt` and `String.fromCharCode`.',
    fr: 'Utilise les méthodes des textes, comme `split`, `charCodeAt` et `String.fromCharCode`.',
  },
});
