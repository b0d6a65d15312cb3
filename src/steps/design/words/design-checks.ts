import { catalogue } from '../../../platform/i18n/message.ts';

/** What a design still lacks. */
export const designCheckText = catalogue({
  screenUnnamed: {
    ro: 'Ecranul {number} nu are încă nume. Dă-i unul care spune ce arată.',
    en: 'Screen {number} has no name yet. Give it one that says what it shows.',
    fr: 'L’écran {number} n’a pas encore de nom. Donne-lui un nom qui dit ce qu’il montre.',
  },
  screenUnpainted: {
    ro: 'Ecranul „{name}” e încă gol. Alege o culoare și desenează pe el.',
    en: 'The screen “{name}” is still empty. Pick a colour and paint on it.',
    fr: 'L’écran « {name} » est encore vide. Choisis une couleur et dessine dessus.',
  },
  screenRepeated: {
    ro: '„{name}” arată exact ca „{other}”. Desenează pe el alt moment al jocului.',
    en: '“{name}” looks just like “{other}”. Paint another moment of the game on it.',
    fr: '« {name} » est identique à « {other} ». Dessines-y un autre moment du jeu.',
  },
  moreScreens: {
    ro: 'Mai ai de desenat și de numit {count} {count|ecran|ecrane|de ecrane}.',
    en: 'You have {count} more {count|screen|screens} to paint and name.',
    fr: 'Il te reste {count} {count|écran|écrans} à dessiner et à nommer.',
  },
  moreColours: {
    ro: 'Folosește pe același ecran cel puțin {count} {count|culoare|culori|de culori}, în afară de alb. Deocamdată ai {most}.',
    en: 'Use at least {count} {count|colour|colours} on one screen, besides white. So far you have {most}.',
    fr: 'Utilise au moins {count} {count|couleur|couleurs} sur un même écran, en plus du blanc. Pour l’instant, tu en as {most}.',
  },
  unlike: {
    ro: 'Niciun ecran nu e încă la fel ca modelul. Cel mai apropiat e „{name}”, cu {count} {count|punct diferit|puncte diferite|de puncte diferite}.',
    en: 'No screen fits the model yet. The nearest is “{name}”, where {count} {count|point differs|points differ}.',
    fr: 'Aucun écran ne correspond encore au modèle. Le plus proche est « {name} », avec {count} {count|point différent|points différents}.',
  },
  otherSize: {
    ro: 'Modelul are {width} × {height} puncte, iar „{name}” are altă mărime.',
    en: 'The model is {width} × {height} points, and “{name}” has another size.',
    fr: 'Le modèle fait {width} × {height} points, et « {name} » a une autre taille.',
  },
  keyMissing: {
    ro: 'Tasta {key} nu e încă în tabel. Adaug-o și spune ce face.',
    en: 'The key {key} is not in your table yet. Add it, and say what it does.',
    fr: 'La touche {key} n’est pas encore dans ton tableau. Ajoute-la et dis ce qu’elle fait.',
  },
  keyUnexplained: {
    ro: 'Ce face tasta {key}? Scrie în dreptul ei.',
    en: 'What does the key {key} do? Write it beside the key.',
    fr: 'Que fait la touche {key} ? Écris-le à côté.',
  },
  keyUnchosen: {
    ro: 'Rândul {number} din tabelul tastelor nu are încă o tastă. Alege prima lui căsuță și apasă una.',
    en: 'Row {number} of the keys has no key yet. Select its first box, and press one.',
    fr: 'La ligne {number} des touches n’a pas encore de touche. Choisis sa première case et appuie sur une touche.',
  },
  moreKeys: {
    ro: 'Mai adaugă {count} {count|tastă|taste|de taste} și spune ce {count|face|fac|fac}.',
    en: 'Add {count} more {count|key|keys}, and say what {count|it does|they do}.',
    fr: 'Ajoute encore {count} {count|touche|touches} et dis ce {count|qu’elle fait|qu’elles font}.',
  },
  inVariable: {
    ro: 'Variabila {number}: {fault}',
    en: 'Variable {number}: {fault}',
    fr: 'Variable {number} : {fault}',
  },
  inFunction: {
    ro: 'Funcția {number}: {fault}',
    en: 'Function {number}: {fault}',
    fr: 'Fonction {number} : {fault}',
  },
  noMeaning: {
    ro: 'Ce ține minte `{name}`? Scrie în câteva cuvinte.',
    en: 'What does `{name}` remember? Say it in a few words.',
    fr: 'Que retient `{name}` ? Dis-le en quelques mots.',
  },
  noInitial: {
    ro: 'Cât este `{name}` când începe jocul? Scrie-i valoarea de început.',
    en: 'What is `{name}` when the game starts? Write its initial value.',
    fr: 'Que vaut `{name}` quand le jeu commence ? Écris sa valeur de départ.',
  },
  noMain: {
    ro: 'Programul principal e încă gol. Scrie în el ce se întâmplă la început, de exemplu numele funcției care desenează primul ecran.',
    en: 'The main program is still empty. Write in it what happens at the start, such as the name of the function that draws the first screen.',
    fr: 'Le programme principal est encore vide. Écris-y ce qui se passe au début, par exemple le nom de la fonction qui dessine le premier écran.',
  },
  badInitial: {
    ro: 'Calculatorul nu înțelege valoarea de început pentru `{name}`. Scrie-o ca în program: un număr ca `1`, un text între ghilimele ca `"X"`, `true` sau `Matrice(3, 3)`.',
    en: 'The computer does not understand the initial value of `{name}`. Write it as in a program: a number such as `1`, a text in quotes such as `"X"`, `true`, or `Matrice(3, 3)`.',
    fr: 'L’ordinateur ne comprend pas la valeur de départ de `{name}`. Écris-la comme dans un programme : un nombre comme `1`, un texte entre guillemets comme `"X"`, `true` ou `Matrice(3, 3)`.',
  },
  moreVariables: {
    ro: 'Mai ai nevoie de {count} {count|variabilă|variabile|de variabile}. Ce altceva trebuie să țină minte jocul?',
    en: 'You need {count} more {count|variable|variables}. What else must the game remember?',
    fr: 'Il te faut encore {count} {count|variable|variables}. Que doit encore retenir le jeu ?',
  },
  moreOfType: {
    ro: 'Mai ai nevoie de {count} {count|variabilă|variabile|de variabile} cu valoarea de început {type}.',
    en: 'You need {count} more {count|variable that starts|variables that start} as {type}.',
    fr: 'Il te faut encore {count} {count|variable|variables} dont la valeur de départ est {type}.',
  },
  shortVector: {
    ro: 'Vectorul `{name}` e prea scurt. Îi trebuie loc pentru cel puțin {count} {count|valoare|valori|de valori}.',
    en: 'The array `{name}` is too short. It needs room for at least {count} {count|value|values}.',
    fr: 'Le tableau `{name}` est trop court. Il lui faut de la place pour au moins {count} {count|valeur|valeurs}.',
  },
  smallMatrix: {
    ro: 'În `{name}` nu încape tot. Îi trebuie cel puțin {rows} {rows|linie|linii|de linii} și {columns} {columns|coloană|coloane|de coloane}.',
    en: '`{name}` is too small. It needs at least {rows} {rows|row|rows} and {columns} {columns|column|columns}.',
    fr: 'Il n’y a pas assez de place dans `{name}`. Il lui faut au moins {rows} {rows|ligne|lignes} et {columns} {columns|colonne|colonnes}.',
  },
  actionWhat: {
    ro: 'Acțiunea {number} spune când, dar nu și ce se întâmplă.',
    en: 'Action {number} says when, but not yet what happens.',
    fr: 'L’action {number} dit quand, mais pas encore ce qui se passe.',
  },
  actionWhen: {
    ro: 'Când are loc acțiunea {number}? La început, la o tastă, altă dată?',
    en: 'When does action {number} happen? At the start, on a key, at some other time?',
    fr: 'Quand l’action {number} a-t-elle lieu ? Au début, avec une touche, à un autre moment ?',
  },
  moreActions: {
    ro: 'Mai adaugă {count} {count|acțiune|acțiuni|de acțiuni}: ce se întâmplă și când.',
    en: 'Add {count} more {count|action|actions}: what happens, and when.',
    fr: 'Ajoute encore {count} {count|action|actions} : ce qui se passe, et quand.',
  },
  noJob: {
    ro: 'Ce treabă are funcția `{name}`? Scrie într-o propoziție.',
    en: 'What is the job of `{name}`? Say it in one sentence.',
    fr: 'Quel est le rôle de `{name}` ? Dis-le en une phrase.',
  },
  moreFunctions: {
    ro: 'Schița mai are nevoie de {count} {count|funcție|funcții|de funcții}.',
    en: 'Your sketch needs {count} more {count|function|functions}.',
    fr: 'Il manque encore {count} {count|fonction|fonctions} à ton esquisse.',
  },
  otherCase: {
    ro: 'Programul nu ajunge încă la `{name}`. Scrie-i numele exact la fel, cu aceleași litere mari și mici.',
    en: 'The program never gets to `{name}` yet. Write its name exactly, with the same capitals and small letters.',
    fr: 'Le programme n’arrive pas encore à `{name}`. Écris son nom exactement, avec les mêmes majuscules et minuscules.',
  },
});

export const valueTypeText = catalogue({
  number: { ro: 'un număr, ca `1`', en: 'a number, such as `1`', fr: 'un nombre, comme `1`' },
  text: { ro: 'un text, ca `"X"`', en: 'a text, such as `"X"`', fr: 'un texte, comme `"X"`' },
  boolean: { ro: '`true` sau `false`', en: '`true` or `false`', fr: '`true` ou `false`' },
  vector: {
    ro: 'un vector, făcut cu `Vector(n)`',
    en: 'an array, made with `Vector(n)`',
    fr: 'un tableau, créé avec `Vector(n)`',
  },
  matrix: {
    ro: 'o matrice, făcută cu `Matrice(linii, coloane)`',
    en: 'a matrix, made with `Matrice(rows, columns)`',
    fr: 'une matrice, créée avec `Matrice(lignes, colonnes)`',
  },
});

export const triggerNeededText = catalogue({
  called: {
    ro: 'Îți trebuie și o funcție care rulează când e apelată.',
    en: 'You also need a function that runs when it is called.',
    fr: 'Il te faut aussi une fonction qui s’exécute quand on l’appelle.',
  },
  key: {
    ro: 'Nicio funcție nu răspunde încă la taste. Alege pentru una să ruleze „la o tastă”.',
    en: 'No function answers the keys yet. Set one to run “on a key”.',
    fr: 'Aucune fonction ne répond encore aux touches. Pour l’une d’elles, choisis « à chaque touche ».',
  },
  click: {
    ro: 'Nicio funcție nu răspunde încă la clic. Alege pentru una să ruleze „la un clic”.',
    en: 'No function answers clicks yet. Set one to run “on a click”.',
    fr: 'Aucune fonction ne répond encore aux clics. Pour l’une d’elles, choisis « à chaque clic ».',
  },
  timer: {
    ro: 'Nicio funcție nu face încă jocul să meargă singur. Alege pentru una să ruleze „iar și iar”.',
    en: 'No function keeps the game moving yet. Set one to run “again and again”.',
    fr: 'Aucune fonction ne fait encore avancer le jeu. Pour l’une d’elles, choisis « en boucle ».',
  },
});
