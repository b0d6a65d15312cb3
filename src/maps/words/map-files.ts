import { catalogue } from '../../platform/i18n/message.ts';

export const mapFileText = catalogue({
  onLine: { ro: 'Linia {line}: {what}', en: 'Line {line}: {what}', fr: 'Ligne {line} : {what}' },
  empty: {
    ro: 'Fișierul nu are niciun rând de hartă.',
    en: 'The file holds no row of a map.',
    fr: 'Le fichier ne contient aucune rangée de carte.',
  },
  isScenario: {
    ro: 'Acesta este un fișier de scenarii (`.scen`), nu o hartă. Harta este în fișierul `.map`.',
    en: 'This is a file of scenarios (`.scen`), not a map. The map is in the `.map` file.',
    fr: 'Ceci est un fichier de scénarios (`.scen`), pas une carte. La carte est dans le fichier `.map`.',
  },
  badHeader: {
    ro: 'Înainte de `map` pot sta doar `type`, `height` și `width`, dar aici scrie `{text}`.',
    en: 'Only `type`, `height` and `width` may come before `map`, but this says `{text}`.',
    fr: 'Seuls `type`, `height` et `width` peuvent précéder `map`, mais on lit ici `{text}`.',
  },
  badSize: {
    ro: 'După `{name}` trebuie să urmeze un număr întreg, cel puțin 1.',
    en: '`{name}` must be followed by a whole number, at least 1.',
    fr: '`{name}` doit être suivi d’un nombre entier, au moins 1.',
  },
  tooBig: {
    ro: 'Harta este prea mare: poate avea cel mult {side} × {side} căsuțe.',
    en: 'The map is too big: it may have at most {side} × {side} tiles.',
    fr: 'La carte est trop grande : elle peut avoir au plus {side} × {side} cases.',
  },
  badSign: {
    ro: 'Semnul `{sign}` din coloana {column} nu este o căsuță. Căsuțele libere sunt `.`, `G` și `S`, iar cele blocate `#`, `@`, `O`, `T` și `W`.',
    en: 'The sign `{sign}` in column {column} is no tile. Free tiles are `.`, `G` and `S`; blocked ones are `#`, `@`, `O`, `T` and `W`.',
    fr: 'Le signe `{sign}` en colonne {column} n’est pas une case. Les cases libres sont `.`, `G` et `S` ; les cases bloquées sont `#`, `@`, `O`, `T` et `W`.',
  },
  badRow: {
    ro: 'Acest rând are {count} {count|căsuță|căsuțe|de căsuțe}, dar lățimea hărții este {width}.',
    en: 'This row has {count} {count|tile|tiles}, but the map’s width is {width}.',
    fr: 'Cette rangée a {count} {count|case|cases}, mais la largeur de la carte est {width}.',
  },
  badHeight: {
    ro: 'Harta are {count} {count|rând|rânduri|de rânduri}, dar `height` spune {height}.',
    en: 'The map has {count} {count|row|rows}, but `height` says {height}.',
    fr: 'La carte a {count} {count|rangée|rangées}, mais `height` indique {height}.',
  },
  badScenario: {
    ro: 'Un scenariu are nouă părți: grupa, harta, lățimea, înălțimea, x și y de plecare, x și y ale țintei și lungimea celui mai bun drum.',
    en: 'A scenario has nine parts: bucket, map, width, height, the start’s x and y, the goal’s x and y, and the best length.',
    fr: 'Un scénario a neuf parties : groupe, carte, largeur, hauteur, x et y du départ, x et y de la cible, et la meilleure longueur.',
  },
  otherMap: {
    ro: 'Scenariul este pentru o hartă de {theirs}, dar harta deschisă are {ours}.',
    en: 'The scenario is for a map of {theirs}, but the open map is {ours}.',
    fr: 'Le scénario est fait pour une carte de {theirs}, mais la carte ouverte fait {ours}.',
  },
  blockedEnd: {
    ro: 'Căsuța `{cell}` nu este liberă pe această hartă. Poate că scenariul este pentru alta.',
    en: 'The tile `{cell}` is not free on this map. The scenario may be for another one.',
    fr: 'La case `{cell}` n’est pas libre sur cette carte. Le scénario est peut-être fait pour une autre.',
  },
  noScenario: {
    ro: 'Fișierul nu are niciun scenariu.',
    en: 'The file holds no scenario.',
    fr: 'Le fichier ne contient aucun scénario.',
  },
  tooManyScenarios: {
    ro: 'Un fișier poate avea cel mult {most} de scenarii.',
    en: 'A file may hold at most {most} scenarios.',
    fr: 'Un fichier peut contenir au plus {most} scénarios.',
  },
  noMap: {
    ro: '`Harta()` nu are ce să dea: lângă program nu este nicio hartă.',
    en: '`Harta()` has nothing to give: there is no map beside the program.',
    fr: '`Harta()` n’a rien à donner : il n’y a pas de carte à côté du programme.',
  },
  noMapAdvice: {
    ro: 'Alege una în fila Hartă. În linia de comandă, adaugă `--map` și un fișier.',
    en: 'Choose one in the Map tab. On the command line, add `--map` and a file.',
    fr: 'Choisis-en une dans l’onglet Carte. En ligne de commande, ajoute `--map` et un fichier.',
  },
  option: {
    ro: 'Harta pentru Harta(): un fișier .map',
    en: 'The map for Harta(): a .map file',
    fr: 'La carte pour Harta() : un fichier .map',
  },
});
