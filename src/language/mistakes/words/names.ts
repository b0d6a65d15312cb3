import { catalogue } from '../../../platform/i18n/message.ts';

/** Names that are unknown, misspelt or misused. */
export const nameText = catalogue({
  unknown: {
    ro: 'Nu cunosc numele `{name}`.',
    en: 'I do not know the name `{name}`.',
    fr: 'Je ne connais pas le nom `{name}`.',
  },
  unknownWord: {
    ro: 'Nu cunosc cuvântul `{name}`.',
    en: 'I do not know the word `{name}`.',
    fr: 'Je ne connais pas le mot `{name}`.',
  },
  declareIt: {
    ro: 'Verifică cum l-ai scris sau declară-l mai întâi cu `let`.',
    en: 'Check its spelling, or declare it first with `let`.',
    fr: 'Vérifie son orthographe, ou déclare-le d’abord avec `let`.',
  },
  defineIt: {
    ro: 'Verifică cum l-ai scris sau creează funcția cu `function`.',
    en: 'Check its spelling, or make the function with `function`.',
    fr: 'Vérifie son orthographe, ou crée la fonction avec `function`.',
  },
  misspelt: {
    ro: 'Ai vrut să scrii `{meant}`?',
    en: 'Did you mean `{meant}`?',
    fr: 'Voulais-tu écrire `{meant}` ?',
  },
  either: {
    ro: 'Ai vrut să scrii `{meant}` sau `{rival}`?',
    en: 'Did you mean `{meant}` or `{rival}`?',
    fr: 'Voulais-tu écrire `{meant}` ou `{rival}` ?',
  },
  functionForVariable: {
    ro: '`{name}` este o funcție, nu variabila ta `{meant}`.',
    en: '`{name}` is a function, not your variable `{meant}`.',
    fr: '`{name}` est une fonction, pas ta variable `{meant}`.',
  },
  wrongCase: {
    ro: 'Literele mari și mici contează: scrie `{meant}`.',
    en: 'Capital and small letters matter: write `{meant}`.',
    fr: 'Les majuscules et les minuscules comptent : écris `{meant}`.',
  },
  diacritics: {
    ro: 'Diacriticele contează: scrie `{meant}`.',
    en: 'The marks on letters matter: write `{meant}`.',
    fr: 'Les accents comptent : écris `{meant}`.',
  },
  lookAlike: {
    ro: 'Seamănă cu `{meant}`, dar `{letter}` este altă literă: copiază numele corect.',
    en: 'It looks like `{meant}`, but its `{letter}` is a different letter: copy the right name.',
    fr: 'Il ressemble à `{meant}`, mais son `{letter}` est une autre lettre : copie le bon nom.',
  },
  hiddenSign: {
    ro: 'Seamănă cu `{meant}`, dar are un semn ascuns: scrie-l din nou.',
    en: 'It looks like `{meant}`, but has a hidden sign in it: type it again.',
    fr: 'Il ressemble à `{meant}`, mais contient un signe caché : retape-le.',
  },
  colour: {
    ro: 'Culorile au nume românești: scrie `{meant}`.',
    en: 'The colours have Romanian names: write `{meant}`.',
    fr: 'Les couleurs ont des noms roumains : écris `{meant}`.',
  },
  outOfScope: {
    ro: '`{name}` există doar în partea de program în care l-ai declarat, la linia {line}.',
    en: '`{name}` exists only in the part of the program that declares it, on line {line}.',
    fr: '`{name}` n’existe que dans la partie du programme qui le déclare, à la ligne {line}.',
  },
  outOfScopeAdvice: {
    ro: 'Ca să-l folosești și aici, declară-l la începutul programului.',
    en: 'To use it here too, declare it at the top of the program.',
    fr: 'Pour l’utiliser ici aussi, déclare-le au début du programme.',
  },
  newVariable: {
    ro: 'Aici apare o variabilă nouă, `{name}`, iar `{meant}` nu se schimbă.',
    en: 'This makes a new variable, `{name}`, and `{meant}` does not change.',
    fr: 'Ceci crée une nouvelle variable, `{name}`, et `{meant}` ne change pas.',
  },
  noMember: {
    ro: '`{owner}` nu are nimic cu numele `{name}`.',
    en: '`{owner}` has nothing called `{name}`.',
    fr: '`{owner}` n’a rien qui s’appelle `{name}`.',
  },
  clash: {
    ro: 'La linia {line} ai dat numele `{name}` unei variabile, așa că nu mai poți apela funcția `{name}`.',
    en: 'On line {line} you named a variable `{name}`, so you can no longer call the function `{name}`.',
    fr: 'À la ligne {line}, tu as nommé une variable `{name}`, donc tu ne peux plus appeler la fonction `{name}`.',
  },
  clashAdvice: {
    ro: 'Alege alt nume pentru variabila de la linia {line}.',
    en: 'Choose another name for the variable on line {line}.',
    fr: 'Choisis un autre nom pour la variable de la ligne {line}.',
  },
  noValue: {
    ro: 'Folosești variabila `{name}`, dar nu i-ai dat o valoare de început.',
    en: 'You use the variable `{name}`, but it is never given a first value.',
    fr: 'Tu utilises la variable `{name}`, mais elle n’a pas de valeur de départ.',
  },
  noValueAdvice: {
    ro: 'Dă-i o valoare când o declari, de exemplu `{name} = 0`.',
    en: 'Give it a value where you declare it, such as `{name} = 0`.',
    fr: 'Donne-lui une valeur quand tu la déclares, par exemple `{name} = 0`.',
  },
  declaredTwice: {
    ro: 'Numele `{name}` este deja declarat.',
    en: 'The name `{name}` is already declared.',
    fr: 'Le nom `{name}` est déjà déclaré.',
  },
  declaredTwiceAdvice: {
    ro: 'Alege alt nume sau, ca să-i schimbi valoarea, scrie doar `{name} = …`.',
    en: 'Choose another name or, to change its value, write just `{name} = …`.',
    fr: 'Choisis un autre nom ou, pour changer sa valeur, écris seulement `{name} = …`.',
  },
  needsQuotes: {
    ro: 'Scrie între ghilimele: `{code}`.',
    en: 'Write it in quotes: `{code}`.',
    fr: 'Écris-le entre guillemets : `{code}`.',
  },
  bareNotes: {
    ro: 'Numele notelor sunt texte.',
    en: 'The names of notes are texts.',
    fr: 'Les noms des notes sont des textes.',
  },
  colours: {
    ro: 'Culorile sunt: {colours}.',
    en: 'The colours are: {colours}.',
    fr: 'Les couleurs sont : {colours}.',
  },
  quoteOrDeclare: {
    ro: 'Dacă este un text, pune-l între ghilimele: `"{name}"`. Dacă este o variabilă, declar-o mai întâi cu `let`.',
    en: 'If it is a text, put it in quotes: `"{name}"`. If it is a variable, declare it first with `let`.',
    fr: 'Si c’est un texte, mets-le entre guillemets : `"{name}"`. Si c’est une variable, déclare-la d’abord avec `let`.',
  },
  hidden: {
    ro: '`{keyword}` face aici o a doua variabilă `{name}`, iar cea de la linia {line} nu se schimbă.',
    en: '`{keyword}` makes a second variable `{name}` here, and the one on line {line} does not change.',
    fr: '`{keyword}` crée ici une deuxième variable `{name}`, et celle de la ligne {line} ne change pas.',
  },
  hiddenAdvice: {
    ro: 'Ca s-o schimbi pe prima, șterge `{keyword}`.',
    en: 'To change the first one, remove `{keyword}`.',
    fr: 'Pour changer la première, enlève `{keyword}`.',
  },
  twice: {
    ro: 'Ai definit `{name}` și la linia {line}. Dintre cele două, se folosește mereu doar aceasta, ultima.',
    en: 'You defined `{name}` on line {line} too. Of the two, only this last one is ever used.',
    fr: 'Tu as aussi défini `{name}` à la ligne {line}. Des deux définitions, seule cette dernière est utilisée.',
  },
  twiceAdvice: {
    ro: 'Dă-le nume diferite sau păstrează doar una.',
    en: 'Give them different names, or keep only one.',
    fr: 'Donne-leur des noms différents, ou gardes-en une seule.',
  },
});
