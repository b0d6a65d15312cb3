import { catalogue } from '../../../platform/i18n/message.ts';

/** Conditions, and the statements that depend on them. */
export const conditionText = catalogue({
  alone: {
    ro: '`{code}` stă singur, fără să fie comparat cu ceva.',
    en: '`{code}` stands alone, and is compared with nothing.',
    fr: '`{code}` est tout seul, sans être comparé à rien.',
  },
  oneAtATime: {
    ro: 'O comparație nu poate verifica mai multe valori deodată.',
    en: 'One comparison cannot test several values at once.',
    fr: 'Une comparaison ne peut pas tester plusieurs valeurs à la fois.',
  },
  comma: {
    ro: 'Virgula nu leagă condiții: contează doar ultima.',
    en: 'A comma does not join conditions: only the last one counts.',
    fr: 'La virgule ne relie pas des conditions : seule la dernière compte.',
  },
  commaAdvice: {
    ro: 'Leagă-le cu `&&` (și) sau cu `||` (sau).',
    en: 'Join them with `&&` (and) or with `||` (or).',
    fr: 'Relie-les avec `&&` (et) ou avec `||` (ou).',
  },
  never: {
    ro: 'Condiția `{code}` nu este adevărată niciodată.',
    en: 'The condition `{code}` is never true.',
    fr: 'La condition `{code}` n’est jamais vraie.',
  },
  always: {
    ro: 'Condiția `{code}` este adevărată mereu.',
    en: 'The condition `{code}` is always true.',
    fr: 'La condition `{code}` est toujours vraie.',
  },
  rangeAdvice: {
    ro: '`&&` cere amândouă părțile, iar `||` măcar una. Verifică și semnele de comparație. Poate ai vrut `{code}`.',
    en: '`&&` needs both parts, and `||` at least one. Check the comparing signs too. Perhaps you meant `{code}`.',
    fr: '`&&` demande les deux parties, et `||` au moins une. Vérifie aussi les signes de comparaison. Tu voulais peut-être `{code}`.',
  },
  partsAdvice: {
    ro: 'La vectori și la obiecte, compară ce conțin, de exemplu `{code}`.',
    en: 'With arrays or objects, compare what they hold, such as `{code}`.',
    fr: 'Pour des tableaux ou des objets, compare ce qu’ils contiennent, par exemple `{code}`.',
  },
  noLeftSide: {
    ro: 'Înainte de `{sign}` lipsește valoarea pe care o compari.',
    en: 'The value to compare is missing before `{sign}`.',
    fr: 'Il manque la valeur à comparer avant `{sign}`.',
  },
  caseValues: {
    ro: 'Un `case` verifică o singură valoare.',
    en: 'A `case` tests just one value.',
    fr: 'Un `case` ne teste qu’une seule valeur.',
  },
  caseCondition: {
    ro: 'După `case` vine o valoare, nu o condiție.',
    en: 'A `case` takes a value, not a condition.',
    fr: 'Après `case`, on met une valeur, pas une condition.',
  },
  caseConditionAdvice: {
    ro: 'Pentru condiții, folosește `if` și `else if`.',
    en: 'For conditions, use `if` and `else if`.',
    fr: 'Pour des conditions, utilise `if` et `else if`.',
  },
  repeated: {
    ro: 'Ai verificat deja `{code}` la linia {line}, așa că ramura aceasta nu este aleasă niciodată.',
    en: 'You already tested `{code}` on line {line}, so this branch is never chosen.',
    fr: 'Tu as déjà testé `{code}` à la ligne {line}, donc cette branche n’est jamais choisie.',
  },
  repeatedAdvice: {
    ro: 'Schimbă una dintre cele două.',
    en: 'Change one of the two.',
    fr: 'Change l’un des deux tests.',
  },
  noBreak: {
    ro: 'După acest `case`, programul intră și în următorul.',
    en: 'After this `case`, the program runs on into the next one.',
    fr: 'Après ce `case`, le programme continue dans le suivant.',
  },
  noBreakAdvice: {
    ro: 'Pune `break;` la sfârșitul lui. Dacă așa ai vrut, lasă acolo un comentariu.',
    en: 'Put `break;` at its end. If you meant it, leave a comment there.',
    fr: 'Mets `break;` à sa fin. Si c’est voulu, laisse un commentaire à cet endroit.',
  },
  elseCondition: {
    ro: '`else` nu primește o condiție: el înseamnă „în toate celelalte cazuri”.',
    en: '`else` takes no condition: it means “in every other case”.',
    fr: '`else` ne prend pas de condition : il veut dire « dans tous les autres cas ».',
  },
  elseConditionAdvice: {
    ro: 'Scrie `else if` sau șterge condiția.',
    en: 'Write `else if`, or remove the condition.',
    fr: 'Écris `else if`, ou enlève la condition.',
  },
  strayElse: {
    ro: 'Acest `else` nu are un `if` chiar înaintea lui.',
    en: 'This `else` has no `if` just before it.',
    fr: 'Ce `else` n’a pas de `if` juste avant lui.',
  },
  strayElseAdvice: {
    ro: 'Un `if` are cel mult un `else`, la sfârșit. Pentru mai multe cazuri, folosește `else if`.',
    en: 'An `if` has at most one `else`, at its end. For more cases, use `else if`.',
    fr: 'Un `if` a au plus un `else`, à la fin. Pour d’autres cas, utilise `else if`.',
  },
  onlyFirst: {
    ro: 'Fără acolade, doar prima instrucțiune ține de `{keyword}`. Aceasta nu mai ține de el.',
    en: 'Without curly brackets, only the first statement belongs to the `{keyword}`. This one does not.',
    fr: 'Sans accolades, seule la première instruction fait partie du `{keyword}`. Celle-ci n’en fait pas partie.',
  },
  onlyFirstAdvice: {
    ro: 'Pune între acolade toate instrucțiunile care țin de `{keyword}`.',
    en: 'Put all the statements of the `{keyword}` in curly brackets.',
    fr: 'Mets entre accolades toutes les instructions du `{keyword}`.',
  },
  neverStarts: {
    ro: 'Bucla nu rulează niciodată: `{code}` este fals de la început.',
    en: 'The loop never runs: `{code}` is false from the start.',
    fr: 'La boucle ne tourne jamais : `{code}` est faux dès le départ.',
  },
  pastEnd: {
    ro: 'Ultimul indice este `{name}.length - 1`, așa că bucla face un pas în plus.',
    en: 'The last index is `{name}.length - 1`, so the loop goes one step too far.',
    fr: 'Le dernier indice est `{name}.length - 1`, donc la boucle fait un pas de trop.',
  },
  inForOf: {
    ro: '`in` parcurge indicii, nu valorile.',
    en: '`in` goes through the indices, not the values.',
    fr: '`in` parcourt les indices, pas les valeurs.',
  },
});
