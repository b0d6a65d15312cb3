import { catalogue } from '../../platform/i18n/message.ts';

/** What can be wrong with the result of a search. */
export const pathText = catalogue({
  onTrip: {
    ro: 'De la `{start}` la `{goal}`: {what}',
    en: 'From `{start}` to `{goal}`: {what}',
    fr: 'De `{start}` à `{goal}` : {what}',
  },
  notAPath: {
    ro: 'funcția trebuie să întoarcă un vector de căsuțe `[linie, coloana]`, dar a întors `{value}`.',
    en: 'the function must return an array of cells `[linie, coloana]`, but it returned `{value}`.',
    fr: 'la fonction doit renvoyer un tableau de cases `[linie, coloana]`, mais elle a renvoyé `{value}`.',
  },
  givesUp: {
    ro: 'căutarea a întors `[]`, deși există un drum.',
    en: 'the search returned `[]`, although there is a way.',
    fr: 'la recherche a renvoyé `[]`, alors qu’il existe un chemin.',
  },
  stays: {
    ro: 'căutarea a întors `[]`. La țintă nu se poate ajunge, așa că drumul trebuie să se termine cât mai aproape de ea, de pildă în `{cell}`.',
    en: 'the search returned `[]`. The goal cannot be reached, so the path must end as near to it as it can, such as at `{cell}`.',
    fr: 'la recherche a renvoyé `[]`. La cible est inaccessible, donc le chemin doit finir au plus près d’elle, par exemple en `{cell}`.',
  },
  backwards: {
    ro: 'drumul este întors pe dos. Trebuie să înceapă la start, nu să se termine acolo.',
    en: 'the path is the wrong way round. It must begin at the start, not end there.',
    fr: 'le chemin est à l’envers. Il doit commencer au départ, et non y finir.',
  },
  wrongStart: {
    ro: 'drumul începe în `{cell}`. Prima lui căsuță trebuie să fie chiar startul.',
    en: 'the path begins at `{cell}`. Its first cell must be the start itself.',
    fr: 'le chemin commence en `{cell}`. Sa première case doit être le départ lui-même.',
  },
  outside: {
    ro: 'după `{from}`, drumul iese de pe hartă, în `{cell}`.',
    en: 'after `{from}` the path leaves the map, at `{cell}`.',
    fr: 'après `{from}`, le chemin sort de la carte, en `{cell}`.',
  },
  throughWall: {
    ro: 'drumul trece prin zidul din `{cell}`.',
    en: 'the path goes through the wall at `{cell}`.',
    fr: 'le chemin traverse le mur en `{cell}`.',
  },
  noRoom: {
    ro: 'o unitate de {unit} × {unit} nu încape cu colțul din stânga sus în `{cell}`.',
    en: 'a unit of {unit} × {unit} does not fit with its top left corner at `{cell}`.',
    fr: 'une unité de {unit} × {unit} ne tient pas avec son coin supérieur gauche en `{cell}`.',
  },
  twice: {
    ro: 'căsuța `{cell}` apare de două ori la rând în drum.',
    en: 'the cell `{cell}` comes twice in a row in the path.',
    fr: 'la case `{cell}` apparaît deux fois de suite dans le chemin.',
  },
  jump: {
    ro: 'drumul sare din `{from}` în `{cell}`, care nu sunt vecine.',
    en: 'the path jumps from `{from}` to `{cell}`, which are not neighbours.',
    fr: 'le chemin saute de `{from}` à `{cell}`, qui ne sont pas voisines.',
  },
  corner: {
    ro: 'pasul din `{from}` în `{cell}` taie colțul unui zid.',
    en: 'the step from `{from}` to `{cell}` cuts the corner of a wall.',
    fr: 'le pas de `{from}` à `{cell}` coupe le coin d’un mur.',
  },
  stopsShort: {
    ro: 'drumul se oprește în `{cell}`, deși se poate ajunge la țintă.',
    en: 'the path stops at `{cell}`, although the goal can be reached.',
    fr: 'le chemin s’arrête en `{cell}`, alors que la cible est accessible.',
  },
  noWay: {
    ro: 'la țintă nu se poate ajunge, deci rezultatul trebuie să fie `[]`. Căutarea ta a întors un drum până în `{cell}`.',
    en: 'the goal cannot be reached, so the result must be `[]`. Your search returned a path to `{cell}`.',
    fr: 'la cible est inaccessible, donc le résultat doit être `[]`. Ta recherche a renvoyé un chemin jusqu’à `{cell}`.',
  },
  notNearest: {
    ro: 'drumul se oprește în `{cell}`, dar se poate ajunge în `{other}`, care este mai aproape de țintă în linie dreaptă.',
    en: 'the path stops at `{cell}`, but `{other}` can be reached, and is nearer to the goal in a straight line.',
    fr: 'le chemin s’arrête en `{cell}`, mais `{other}` est accessible, et plus proche de la cible en ligne droite.',
  },
  manySteps: {
    ro: 'drumul tău are {steps} {steps|pas|pași|de pași}, dar se poate și din {best}.',
    en: 'your path takes {steps} {steps|step|steps}, but it can be done in {best}.',
    fr: 'ton chemin fait {steps} pas, mais c’est possible en {best}.',
  },
  costly: {
    ro: 'drumul tău costă {cost}, dar există unul care costă {best}.',
    en: 'your path costs {cost}, but there is one that costs {best}.',
    fr: 'ton chemin coûte {cost}, mais il en existe un qui coûte {best}.',
  },
  looksTooFar: {
    ro: 'drumul este bun, dar căutarea s-a uitat la {count} {count|căsuță|căsuțe|de căsuțe}. Aici ajung {most}.',
    en: 'the path is right, but the search looked at {count} {count|tile|tiles}. Here {most} are enough.',
    fr: 'le chemin est bon, mais la recherche a regardé {count} {count|case|cases}. Ici, {most} suffisent.',
  },
  remembers: {
    ro: 'Căutarea merge prima dată, dar greșește când este chemată din nou: i-a rămas ceva de la căutarea dinainte. Creează-i listele și matricele în interiorul funcției.',
    en: 'The search works the first time, but goes wrong when it is called again: something is left over from the search before. Make its lists and matrices inside the function.',
    fr: 'La recherche marche la première fois, mais se trompe quand on la rappelle : il reste quelque chose de la recherche précédente. Crée ses listes et ses grilles dans la fonction.',
  },
});
