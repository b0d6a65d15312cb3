import { catalogue } from '../../../platform/i18n/message.ts';

/** A sign or a word that is missing or out of place. */
export const slipText = catalogue({
  missingAfter: {
    ro: 'Lipsește `{sign}` după `{near}`.',
    en: '`{sign}` is missing after `{near}`.',
    fr: 'Il manque `{sign}` après `{near}`.',
  },
  missingBefore: {
    ro: 'Lipsește `{sign}` înainte de `{near}`.',
    en: '`{sign}` is missing before `{near}`.',
    fr: 'Il manque `{sign}` avant `{near}`.',
  },
  seemsMissing: {
    ro: 'Pare că lipsește un `{sign}` pe lângă `{near}`.',
    en: 'A `{sign}` seems to be missing near `{near}`.',
    fr: 'Il semble manquer un `{sign}` près de `{near}`.',
  },
  addAdvice: {
    ro: 'Adaugă semnul care lipsește.',
    en: 'Add the missing sign.',
    fr: 'Ajoute le signe qui manque.',
  },
  extra: {
    ro: 'Aici, `{sign}` este în plus.',
    en: 'This `{sign}` is one too many.',
    fr: 'Ici, `{sign}` est en trop.',
  },
  extraAdvice: {
    ro: 'Șterge `{sign}`.',
    en: 'Remove the `{sign}`.',
    fr: 'Enlève `{sign}`.',
  },
  wrong: {
    ro: 'Semnul `{sign}` nu se potrivește aici.',
    en: 'The sign `{sign}` does not fit here.',
    fr: 'Le signe `{sign}` ne convient pas ici.',
  },
  operator: {
    ro: 'Lipsește un semn între `{near}` și `{next}`.',
    en: 'A sign is missing between `{near}` and `{next}`.',
    fr: 'Il manque un signe entre `{near}` et `{next}`.',
  },
  operatorAdvice: {
    ro: 'Pune semnul de care ai nevoie, de exemplu `+`, `*`, `<` sau `===`.',
    en: 'Put in the one that you need, such as `+`, `*`, `<` or `===`.',
    fr: 'Mets celui dont tu as besoin, par exemple `+`, `*`, `<` ou `===`.',
  },
  value: {
    ro: 'Lipsește o valoare după `{near}`.',
    en: 'A value is missing after `{near}`.',
    fr: 'Il manque une valeur après `{near}`.',
  },
  valueAdvice: {
    ro: 'Scrie acolo un număr, un text, o variabilă sau o condiție.',
    en: 'Write a number, a text, a variable or a condition there.',
    fr: 'Écris là un nombre, un texte, une variable ou une condition.',
  },
  name: {
    ro: 'Lipsește un nume după `{near}`.',
    en: 'A name is missing after `{near}`.',
    fr: 'Il manque un nom après `{near}`.',
  },
  nameAdvice: {
    ro: 'Un nume începe cu o literă și are doar litere, cifre sau `_`.',
    en: 'A name starts with a letter, and has only letters, digits or `_`.',
    fr: 'Un nom commence par une lettre et ne contient que des lettres, des chiffres ou `_`.',
  },
  nameInParts: {
    ro: 'Un nume se scrie legat, fără spații și fără cratime.',
    en: 'A name is written as one word, with no spaces or hyphens.',
    fr: 'Un nom s’écrit en un seul mot, sans espace ni tiret.',
  },
  badName: {
    ro: '`{name}` nu poate fi un nume.',
    en: '`{name}` cannot be a name.',
    fr: '`{name}` ne peut pas servir de nom.',
  },
  keywordAdvice: {
    ro: 'Este un cuvânt al limbajului JavaScript. Alege alt nume.',
    en: 'It is one of JavaScript’s own words. Choose another name.',
    fr: 'C’est un mot réservé de JavaScript. Choisis un autre nom.',
  },
  notVariable: {
    ro: '`{code}` nu este o variabilă, așa că nu poate primi o valoare.',
    en: '`{code}` is not a variable, so it cannot be given a value.',
    fr: '`{code}` n’est pas une variable, donc on ne peut pas lui donner de valeur.',
  },
  notVariableAdvice: {
    ro: 'Variabila stă în stânga lui `=`, iar calculul în dreapta. Ca să compari, scrie `===`.',
    en: 'The variable goes to the left of `=`, and the calculation to the right. To compare, write `===`.',
    fr: 'La variable va à gauche de `=`, et le calcul à droite. Pour comparer, écris `===`.',
  },
  bareText: {
    ro: 'Un text se scrie între ghilimele.',
    en: 'A text is written in quotes.',
    fr: 'Un texte s’écrit entre guillemets.',
  },
  forParts: {
    ro: 'Cele trei părți din `for` se despart prin `;`.',
    en: 'The three parts of a `for` are separated by `;`.',
    fr: 'Les trois parties d’un `for` se séparent par `;`.',
  },
  separator: {
    ro: 'Valorile se despart prin virgulă, nu prin `{sign}`.',
    en: 'Values are separated by commas, not by `{sign}`.',
    fr: 'Les valeurs se séparent par des virgules, pas par `{sign}`.',
  },
  decimal: {
    ro: 'Zecimalele se scriu cu punct, nu cu virgulă.',
    en: 'Decimals are written with a point, not a comma.',
    fr: 'Les décimales s’écrivent avec un point, pas avec une virgule.',
  },
  times: {
    ro: 'Înmulțirea are mereu nevoie de semnul `*`.',
    en: 'Multiplying always needs the sign `*`.',
    fr: 'Une multiplication a toujours besoin du signe `*`.',
  },
  backwards: {
    ro: 'În `{found}`, semnele sunt în ordine inversă.',
    en: 'In `{found}`, the signs are the wrong way round.',
    fr: 'Dans `{found}`, les signes sont à l’envers.',
  },
  spaced: {
    ro: 'Semnele din `{found}` se scriu lipite.',
    en: 'The signs in `{found}` are written with no space.',
    fr: 'Les signes de `{found}` s’écrivent sans espace.',
  },
  functionWord: {
    ro: 'Ca să creezi o funcție, începe cu cuvântul `function`.',
    en: 'To make a function, start with the word `function`.',
    fr: 'Pour créer une fonction, commence par le mot `function`.',
  },
  functionBrackets: {
    ro: 'După numele unei funcții vin paranteze, chiar dacă rămân goale.',
    en: 'Round brackets follow a function’s name, even if they stay empty.',
    fr: 'Le nom d’une fonction est suivi de parenthèses, même vides.',
  },
  wordInClass: {
    ro: 'Într-o clasă, metodele și câmpurile se scriu fără `{word}`.',
    en: 'In a class, methods and fields are written without `{word}`.',
    fr: 'Dans une classe, les méthodes et les champs s’écrivent sans `{word}`.',
  },
  exit: {
    ro: '`{keyword}` merge doar într-o buclă, iar aici nu ești într-una.',
    en: '`{keyword}` works only inside a loop, and this place is not in one.',
    fr: '`{keyword}` ne marche que dans une boucle, et ici tu n’es pas dans une boucle.',
  },
  exitAdvice: {
    ro: 'Dintr-o funcție ieși cu `return`. Ca să sari peste niște instrucțiuni, pune-le într-un `if`.',
    en: 'To leave a function, use `return`. To skip some statements, put them in an `if`.',
    fr: 'Pour sortir d’une fonction, utilise `return`. Pour sauter des instructions, mets-les dans un `if`.',
  },
  return: {
    ro: '`return` merge doar într-o funcție, iar aici nu ești într-una.',
    en: '`return` works only inside a function, and this place is not in one.',
    fr: '`return` ne marche que dans une fonction, et ici tu n’es pas dans une fonction.',
  },
  returnAdvice: {
    ro: 'Verifică dacă o acoladă închide funcția prea devreme. Ca să sari peste niște instrucțiuni, pune-le într-un `if`.',
    en: 'Check whether a curly bracket ends the function too early. To skip some statements, put them in an `if`.',
    fr: 'Vérifie si une accolade ferme la fonction trop tôt. Pour sauter des instructions, mets-les dans un `if`.',
  },
  forHeading: {
    ro: 'Între parantezele lui `for` stau trei părți: începutul, condiția și pasul.',
    en: 'A `for` has three parts in its brackets: the start, the condition and the step.',
    fr: 'Entre les parenthèses d’un `for`, il y a trois parties : le début, la condition et le pas.',
  },
  callBrackets: {
    ro: 'Valorile date unei funcții se scriu între paranteze rotunde.',
    en: 'The values given to a function go in round brackets.',
    fr: 'Les valeurs données à une fonction s’écrivent entre parenthèses.',
  },
  listBrackets: {
    ro: 'Mai multe valori stau împreună într-un vector, între paranteze drepte.',
    en: 'Several values are kept together in an array, in square brackets.',
    fr: 'Plusieurs valeurs se rangent dans un tableau, entre crochets.',
  },
  note: {
    ro: 'Dacă aceasta este o explicație pentru oameni, ea trebuie să înceapă cu `//`.',
    en: 'If this is a note for people to read, it must start with `//`.',
    fr: 'Si c’est une note pour les humains, elle doit commencer par `//`.',
  },
  form: {
    ro: 'Acest `{keyword}` nu este scris în forma cerută de JavaScript.',
    en: 'This `{keyword}` is not written in the form that JavaScript needs.',
    fr: 'Ce `{keyword}` n’est pas écrit comme JavaScript le demande.',
  },
  classHeading: {
    ro: 'După numele unei clase vine o acoladă, sau `extends` și altă clasă.',
    en: 'A class’s name is followed by a curly bracket, or by `extends` and another class.',
    fr: 'Le nom d’une classe est suivi d’une accolade, ou de `extends` et d’une autre classe.',
  },
  onlyNew: {
    ro: '`{word}` se scrie doar când creezi o variabilă nouă.',
    en: '`{word}` is written only to make a new variable.',
    fr: '`{word}` s’écrit seulement pour créer une variable.',
  },
  parameters: {
    ro: 'Aici se scriu numele parametrilor. Valorile se dau la apel.',
    en: 'The names of the parameters go here. The values are given in the call.',
    fr: 'Ici vont les noms des paramètres. Les valeurs se donnent à l’appel.',
  },
  quoteInText: {
    ro: 'Un apostrof sau o ghilimea din text îl încheie prea devreme.',
    en: 'A quote inside the text ends it too early.',
    fr: 'Une apostrophe ou un guillemet dans le texte le termine trop tôt.',
  },
});
