import { catalogue } from '../../../platform/i18n/message.ts';

/** Cases whose results come from the solution. */
export const caseText = catalogue({
  title: {
    ro: 'Cazuri calculate de soluție',
    en: 'Cases from the solution',
    fr: 'Cas calculés par la solution',
  },
  nothingVaries: {
    ro: 'În soluție nu am găsit nimic care să poată varia. Ea trebuie să fie scrisă corect și să aibă o variabilă ca `let n = 1234;`, o funcție cu parametri sau un `Citeste`.',
    en: 'Nothing was found in the solution that could vary. It must have no syntax error, and hold a variable such as `let n = 1234;`, a function with parameters, or a `Citeste`.',
    fr: 'Rien dans la solution ne peut varier. Elle doit être sans erreur de syntaxe, et contenir une variable comme `let n = 1234;`, une fonction avec des paramètres ou un `Citeste`.',
  },
  whatVaries: { ro: 'Ce variază', en: 'What varies', fr: 'Ce qui varie' },
  variables: {
    ro: 'Prima valoare a unor variabile',
    en: 'The first value of variables',
    fr: 'La première valeur de variables',
  },
  argumentsOf: { ro: 'Argumentele lui {name}', en: 'The arguments of {name}', fr: 'Les arguments de {name}' },
  typedLines: {
    ro: 'Ce se tastează la Citeste',
    en: 'What is typed for Citeste',
    fr: 'Ce qui est saisi pour Citeste',
  },
  whichVariables: {
    ro: 'Variabilele (scrieți-le și în punctul de plecare)',
    en: 'The variables (put them in the starter too)',
    fr: 'Les variables (mettez-les aussi dans le point de départ)',
  },
  howToWrite: {
    ro: 'Scrieți câte un caz pe rând, cu valorile pentru `{names}` ca în program: `12`, `"Ana"`, `[3, 5]`. Gândiți-vă și la cazurile-limită, ca `0`.',
    en: 'Write one case on each line, with the values of `{names}` as in a program: `12`, `"Ana"`, `[3, 5]`. Think of edge cases too, such as `0`.',
    fr: 'Écrivez un cas par ligne, avec les valeurs de `{names}` comme dans un programme : `12`, `"Ana"`, `[3, 5]`. Pensez aussi aux cas limites, comme `0`.',
  },
  howToType: {
    ro: 'Scrieți câte un caz pe rând. Dacă programul citește de mai multe ori, despărțiți răspunsurile prin `;`, ca în `Ana; 12`.',
    en: 'Write one case on each line. If the program reads more than once, put `;` between the answers, as in `Ana; 12`.',
    fr: 'Écrivez un cas par ligne. Si le programme lit plusieurs fois, séparez les réponses par `;`, comme dans `Ana; 12`.',
  },
  visible: { ro: 'Cazuri vizibile', en: 'Visible cases', fr: 'Cas visibles' },
  visibleHelp: {
    ro: 'Elevul vede valorile și rezultatul.',
    en: 'The learner sees the values and the result.',
    fr: 'L’élève voit les valeurs et le résultat.',
  },
  hidden: { ro: 'Cazuri ascunse', en: 'Hidden cases', fr: 'Cas cachés' },
  hiddenHelp: {
    ro: 'Elevul află doar dacă au trecut.',
    en: 'The learner is told only whether they pass.',
    fr: 'L’élève apprend seulement s’ils réussissent.',
  },
  isVisible: { ro: 'Vizibil', en: 'Visible', fr: 'Visible' },
  isHidden: { ro: 'Ascuns', en: 'Hidden', fr: 'Caché' },
  demanded: {
    ro: 'Ce se cere de la elev',
    en: 'What is demanded of the learner',
    fr: 'Ce qui est exigé de l’élève',
  },
  results: { ro: 'Ce dă soluția', en: 'What the solution gives', fr: 'Ce que donne la solution' },
  running: { ro: 'Rulez soluția…', en: 'Running the solution…', fr: 'Exécution de la solution…' },
  points: {
    ro: 'Puncte pe caz (opțional)',
    en: 'Points for each case (optional)',
    fr: 'Points par cas (facultatif)',
  },
  save: { ro: 'Folosește aceste cazuri', en: 'Use these cases', fr: 'Utiliser ces cas' },
  saved: {
    ro: '{count} {count|caz este acum verificare|cazuri sunt acum verificări|de cazuri sunt acum verificări}.',
    en: '{count} {count|case is now a check|cases are now checks}.',
    fr: '{count} {count|cas est maintenant une vérification|cas sont maintenant des vérifications}.',
  },
  notValues: {
    ro: 'Nu pot citi aceste valori. Puneți virgulă între ele și ghilimele la texte.',
    en: 'These values cannot be read. Put commas between them, and quotes round a text.',
    fr: 'Ces valeurs sont illisibles. Mettez des virgules entre elles, et des guillemets autour d’un texte.',
  },
  onlyValues: {
    ro: 'Scrieți doar valorile, fără nume și fără `=`.',
    en: 'Write only the values, with no names and no `=`.',
    fr: 'Écrivez seulement les valeurs, sans nom ni `=`.',
  },
  valueCount: {
    ro: 'Trebuie exact câte o valoare pentru `{names}`. Zecimalele se scriu cu punct.',
    en: 'Exactly one value is needed for each of `{names}`. Decimals are written with a point.',
    fr: 'Il faut exactement une valeur pour chacun de `{names}`. Les décimales s’écrivent avec un point.',
  },
  longRow: {
    ro: 'Un caz poate avea cel mult {most} de caractere.',
    en: 'A case may have at most {most} characters.',
    fr: 'Un cas peut avoir au plus {most} caractères.',
  },
  repeated: {
    ro: 'Acest caz apare și mai sus.',
    en: 'This case is already above.',
    fr: 'Ce cas figure déjà plus haut.',
  },
  givesNothing: {
    ro: 'Funcția nu întoarce și nu desenează nimic. Ca să verificați ce scrie, variați o variabilă sau ce se tastează.',
    en: 'The function returns nothing and draws nothing. To check what it writes, vary a variable or what is typed.',
    fr: 'La fonction ne renvoie rien et ne dessine rien. Pour vérifier ce qu’elle écrit, faites varier une variable ou la saisie.',
  },
  manyLines: {
    ro: 'Soluția scrie mai mult de {most} de rânduri.',
    en: 'The solution writes more than {most} lines.',
    fr: 'La solution écrit plus de {most} lignes.',
  },
  showsNothing: {
    ro: 'Soluția nu arată nimic în aceste cazuri. Mai așteaptă cumva un răspuns la `Citeste`?',
    en: 'The solution shows nothing in these cases. Is it still waiting for an answer to `Citeste`?',
    fr: 'La solution n’affiche rien dans ces cas. Attend-elle encore une réponse à `Citeste` ?',
  },
  nothingDemanded: {
    ro: 'Bifați ce se cere de la elev.',
    en: 'Tick what is demanded of the learner.',
    fr: 'Cochez ce qui est exigé de l’élève.',
  },
  tooMany: {
    ro: 'Un pas poate avea cel mult {most} de verificări, cu tot cu cazuri.',
    en: 'A step may have at most {most} checks, its cases included.',
    fr: 'Une étape peut avoir au plus {most} vérifications, cas compris.',
  },
  badPoints: {
    ro: 'Punctele trebuie să fie un număr între 0,01 și {most}.',
    en: 'The points must be a number from 0.01 to {most}.',
    fr: 'Les points doivent être un nombre entre 0,01 et {most}.',
  },
  visibleTitle: { ro: 'Exemplul {number}', en: 'Example {number}', fr: 'Exemple {number}' },
  hiddenTitle: { ro: 'Cazul ascuns {number}', en: 'Hidden case {number}', fr: 'Cas caché {number}' },
});
