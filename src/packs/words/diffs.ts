import { catalogue } from '../../platform/i18n/message.ts';

/** What is wrong with a mistake or an alternative that is written as replacements in the solution. */
export const diffText = catalogue({
  badLine: {
    ro: 'Fiecare linie începe cu `-` și un spațiu (se scoate), cu `+` și un spațiu (se adaugă) sau cu două spații (rămâne).',
    en: 'Each line starts with `-` and a space (it is removed), `+` and a space (it is added), or two spaces (it stays).',
    fr: 'Chaque ligne commence par `-` et une espace (elle est retirée), `+` et une espace (elle est ajoutée) ou deux espaces (elle reste).',
  },
  noChange: {
    ro: 'Aici nu se schimbă nimic. O înlocuire are cel puțin o linie cu `-` sau `+` și se termină la prima linie goală.',
    en: 'Nothing is changed here. A replacement has at least one line with `-` or `+`, and ends at the first empty line.',
    fr: 'Rien ne change ici. Un remplacement a au moins une ligne avec `-` ou `+`, et se termine à la première ligne vide.',
  },
  noPlace: {
    ro: 'Nu știu unde să adaug aceste linii. Copiați deasupra sau dedesubt linia vecină din soluție, cu două spații în față.',
    en: 'I cannot tell where to add these lines. Copy the neighbouring line of the solution above or below them, with two spaces before it.',
    fr: 'Je ne sais pas où ajouter ces lignes. Copiez au-dessus ou au-dessous la ligne voisine de la solution, précédée de deux espaces.',
  },
  lineNotFound: {
    ro: 'Soluția nu are această linie. După primele două caractere, copiați-o întreagă din soluție, cu tot cu spațiile de la început.',
    en: 'The solution has no such line. After the first two characters, copy the whole line from the solution, with its indentation.',
    fr: 'La solution n’a pas cette ligne. Après les deux premiers caractères, copiez-la en entier depuis la solution, avec son indentation.',
  },
  notTogether: {
    ro: 'În soluție, aceste linii nu vin una după alta. Lăsați o linie goală între înlocuirile din locuri diferite.',
    en: 'These lines do not follow one another in the solution. Leave an empty line between replacements in different places.',
    fr: 'Ces lignes ne se suivent pas dans la solution. Laissez une ligne vide entre des remplacements faits à des endroits différents.',
  },
  foundTwice: {
    ro: 'Acest text apare în soluție și la linia {first}, și la linia {second}. Ca să alegeți locul, copiați și o linie vecină, cu două spații în față.',
    en: 'The solution has this text both at line {first} and at line {second}. To choose the place, copy a neighbouring line too, with two spaces before it.',
    fr: 'La solution contient ce texte à la ligne {first} et à la ligne {second}. Pour choisir l’endroit, copiez aussi une ligne voisine, précédée de deux espaces.',
  },
  overlap: {
    ro: 'Această înlocuire și cea de la linia {other} folosesc aceeași linie din soluție. Uniți-le într-una singură.',
    en: 'This replacement and the one at line {other} use the same line of the solution. Join them into one.',
    fr: 'Ce remplacement et celui de la ligne {other} utilisent la même ligne de la solution. Réunissez-les en un seul.',
  },
  longDiff: {
    ro: 'Un fișier `.diff` are cel mult {most} de linii. Scrieți acest răspuns ca fișier întreg.',
    en: 'A `.diff` file has at most {most} lines. Write this answer as a whole file.',
    fr: 'Un fichier `.diff` a au plus {most} lignes. Écrivez cette réponse dans un fichier entier.',
  },
  longSolution: {
    ro: 'Un fișier `.diff` poate schimba o soluție de cel mult {most} de linii. Scrieți acest răspuns ca fișier întreg.',
    en: 'A `.diff` file can change a solution of at most {most} lines. Write this answer as a whole file.',
    fr: 'Un fichier `.diff` peut modifier une solution d’au plus {most} lignes. Écrivez cette réponse dans un fichier entier.',
  },
  fileTooBig: {
    ro: 'Cu aceste înlocuiri, soluția trece de {megabytes} MB.',
    en: 'With these replacements the solution is larger than {megabytes} MB.',
    fr: 'Avec ces remplacements, la solution dépasse {megabytes} Mo.',
  },
  packTooBig: {
    ro: 'Pachetul trece de {megabytes} MB, fiindcă fiecare fișier `.diff` se socotește împreună cu soluția lui.',
    en: 'The pack is larger than {megabytes} MB, since each `.diff` file counts together with its solution.',
    fr: 'Le parcours dépasse {megabytes} Mo, car chaque fichier `.diff` compte avec sa solution.',
  },
  noEnding: {
    ro: 'Înainte de `.diff`, numele trebuie să aibă terminația soluției, ca în `prea-scurt.js.diff`.',
    en: 'Before `.diff`, the name needs the ending of the solution, as in `too-short.js.diff`.',
    fr: 'Avant `.diff`, le nom doit avoir l’extension de la solution, comme dans `trop-court.js.diff`.',
  },
  alsoWhole: {
    ro: 'Există și fișierul `{path}`. Păstrați doar unul dintre cele două.',
    en: 'There is also a file `{path}`. Keep only one of the two.',
    fr: 'Il y a aussi un fichier `{path}`. Ne gardez que l’un des deux.',
  },
  olderFormat: {
    ro: 'Un pachet cu fișiere `.diff` are nevoie de `format: {format}` în `pack.yaml`.',
    en: 'A pack with `.diff` files needs `format: {format}` in `pack.yaml`.',
    fr: 'Un parcours avec des fichiers `.diff` a besoin de `format: {format}` dans `pack.yaml`.',
  },
});
