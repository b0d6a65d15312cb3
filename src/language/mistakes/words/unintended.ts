import { catalogue } from '../../../platform/i18n/message.ts';

/** Code that is legal, but surely not what was meant. */
export const unintendedText = catalogue({
  assignment: {
    ro: 'Un singur `=` dă o valoare, nu compară.',
    en: 'A single `=` gives a value; it does not compare.',
    fr: 'Un seul `=` donne une valeur, il ne compare pas.',
  },
  assignmentAdvice: {
    ro: 'Ca să compari, scrie `===`.',
    en: 'To compare, write `===`.',
    fr: 'Pour comparer, écris `===`.',
  },
  emptyBody: {
    ro: 'Acest `;` încheie `{keyword}`, așa că ce urmează nu mai ține de el.',
    en: 'This `;` ends the `{keyword}`, so what follows is not part of it.',
    fr: 'Ce `;` termine le `{keyword}`, donc la suite n’en fait pas partie.',
  },
  emptyBodyAdvice: {
    ro: 'Șterge `;` și pune instrucțiunile între acolade.',
    en: 'Remove the `;` and put the statements in curly brackets.',
    fr: 'Enlève le `;` et mets les instructions entre accolades.',
  },
  chain: {
    ro: '`{code}` nu funcționează ca la matematică.',
    en: '`{code}` does not work as it does in maths.',
    fr: '`{code}` ne fonctionne pas comme en mathématiques.',
  },
  chainAdvice: {
    ro: 'Compară valorile două câte două: `{code}`.',
    en: 'Compare two values at a time: `{code}`.',
    fr: 'Compare les valeurs deux par deux : `{code}`.',
  },
  index: {
    ro: 'În `{code}` contează doar ultimul indice.',
    en: 'In `{code}` only the last index counts.',
    fr: 'Dans `{code}`, seul le dernier indice compte.',
  },
  indexAdvice: {
    ro: 'Pune fiecare indice între parantezele lui: `{code}`.',
    en: 'Give each index its own brackets: `{code}`.',
    fr: 'Mets chaque indice entre ses propres crochets : `{code}`.',
  },
  handler: {
    ro: 'Din cauza parantezelor, `{name}` rulează acum, o singură dată, iar `{taker}` nu primește funcția.',
    en: 'The brackets make `{name}` run now, just once, and `{taker}` does not get the function.',
    fr: 'À cause des parenthèses, `{name}` s’exécute tout de suite, une seule fois, et `{taker}` ne reçoit pas la fonction.',
  },
  handlerAdvice: {
    ro: 'Scrie doar numele `{name}`, fără paranteze după el.',
    en: 'Write just the name `{name}`, with no brackets after it.',
    fr: 'Écris seulement le nom `{name}`, sans parenthèses après.',
  },
  notCalled: {
    ro: 'Fără paranteze, funcția `{name}` nu rulează.',
    en: 'Without brackets, the function `{name}` does not run.',
    fr: 'Sans parenthèses, la fonction `{name}` ne s’exécute pas.',
  },
  notCalledAdvice: {
    ro: 'Apeleaz-o așa: `{call}`.',
    en: 'Call it like this: `{call}`.',
    fr: 'Appelle-la ainsi : `{call}`.',
  },
  key: {
    ro: '`TastaApasata` nu dă niciodată `{found}`.',
    en: '`TastaApasata` never gives `{found}`.',
    fr: '`TastaApasata` ne donne jamais `{found}`.',
  },
  browserKey: {
    ro: 'Aici nicio tastă nu se numește `{found}`: săgețile au nume românești.',
    en: 'No key is called `{found}` here: the arrows have Romanian names.',
    fr: 'Ici, aucune touche ne s’appelle `{found}` : les flèches ont des noms roumains.',
  },
  keyMeant: {
    ro: 'Pentru această tastă, scrie `{code}`.',
    en: 'For this key, write `{code}`.',
    fr: 'Pour cette touche, écris `{code}`.',
  },
  keyAdvice: {
    ro: 'Scrie între ghilimele o literă mică, o cifră, un semn sau unul dintre numele {named}.',
    en: 'In quotes, write a small letter, a digit, a sign or one of {named}.',
    fr: 'Écris entre guillemets une minuscule, un chiffre, un signe ou l’un des noms {named}.',
  },
  unreachable: {
    ro: 'Această instrucțiune nu rulează niciodată, pentru că vine după `{keyword}`.',
    en: 'This statement never runs, because it comes after `{keyword}`.',
    fr: 'Cette instruction ne s’exécute jamais, car elle vient après `{keyword}`.',
  },
  unreachableAdvice: {
    ro: 'Mut-o înainte de `{keyword}` sau șterge-o.',
    en: 'Move it before the `{keyword}`, or remove it.',
    fr: 'Déplace-la avant `{keyword}`, ou enlève-la.',
  },
  returnAdvice: {
    ro: 'Dacă ea este rezultatul, scrie-o pe aceeași linie cu `return`; dacă nu, mut-o mai sus.',
    en: 'If it is the result, write it on the same line as `return`; if not, move it up.',
    fr: 'Si c’est le résultat, écris-le sur la même ligne que `return` ; sinon, déplace-la plus haut.',
  },
  dropped: {
    ro: '`{name}` dă o valoare, dar nu o pune în nicio variabilă.',
    en: '`{name}` gives a value, but does not put it in any variable.',
    fr: '`{name}` donne une valeur, mais ne la met dans aucune variable.',
  },
  droppedAdvice: {
    ro: 'Pune-o tu într-una: `{code}`.',
    en: 'Put it in one yourself: `{code}`.',
    fr: 'Mets-la toi-même dans une variable : `{code}`.',
  },
  heldOnce: {
    ro: 'Aici, `TastaTinuta` se uită la tastă o singură dată, la pornire, înainte să apuci să o apeși.',
    en: 'Here, `TastaTinuta` looks at the key only once, at the start, before you can press it.',
    fr: 'Ici, `TastaTinuta` ne regarde la touche qu’une fois, au départ, avant que tu puisses appuyer.',
  },
  heldOnceAdvice: {
    ro: 'Mută întrebarea într-o funcție pe care o repetă `Animeaza`.',
    en: 'Move it into a function that `Animeaza` repeats.',
    fr: 'Déplace ce test dans une fonction que `Animeaza` répète.',
  },
  readAdvice: {
    ro: 'Ca să citești o valoare într-o variabilă nouă, scrie `{code}`',
    en: 'To read a value into a new variable, write `{code}`',
    fr: 'Pour lire une valeur dans une nouvelle variable, écris `{code}`',
  },
});
