/** Pseudo-code whose lines stand in the wrong place. */
export const pseudoLayoutText = {
  indentation: {
    what: {
      ro: 'Linia aceasta nu este aliniată cu niciun bloc de deasupra.',
      en: 'This line does not line up with any block above it.',
      fr: 'Cette ligne n’est alignée sur aucun bloc au-dessus.',
    },
    advice: {
      ro: 'Instrucțiunile unui bloc încep toate în aceeași coloană. Adaugă sau șterge spații la începutul liniei.',
      en: 'The statements of a block all start in the same column. Add or remove spaces at the start of the line.',
      fr: 'Les instructions d’un bloc commencent toutes dans la même colonne. Ajoute ou enlève des espaces en début de ligne.',
    },
  },
  tabs: {
    what: {
      ro: 'Indentarea amestecă taburi și spații, așa că nu pot ști cum se aliniază liniile.',
      en: 'The indentation mixes tabs and spaces, so I cannot tell how the lines line up.',
      fr: 'L’indentation mélange tabulations et espaces, donc je ne sais pas comment les lignes s’alignent.',
    },
    advice: {
      ro: 'Înlocuiește taburile cu spații.',
      en: 'Replace the tabs with spaces.',
      fr: 'Remplace les tabulations par des espaces.',
    },
  },
  'missing-body': {
    what: {
      ro: 'După linia aceasta trebuie să urmeze cel puțin o instrucțiune.',
      en: 'At least one statement has to follow this line.',
      fr: 'Il faut au moins une instruction après cette ligne.',
    },
    advice: {
      ro: 'Scrie-o dedesubt, mai la dreapta. Dacă nu o știi încă, pune `...`.',
      en: 'Write it underneath, further to the right. If you do not know it yet, put `...`.',
      fr: 'Écris-la en dessous, plus à droite. Si tu ne la connais pas encore, mets `...`.',
    },
  },
  'stray-else': {
    what: {
      ro: 'Acest `else` nu are un `if`.',
      en: 'This `else` has no `if`.',
      fr: 'Ce `else` n’a pas de `if`.',
    },
    advice: {
      ro: 'Pune-l în aceeași coloană cu `if`, imediat după blocul acestuia.',
      en: 'Put it in the same column as its `if`, straight after that block.',
      fr: 'Place-le dans la même colonne que son `if`, juste après le bloc de celui-ci.',
    },
  },
  'stray-case': {
    what: {
      ro: 'Acest `case` nu se află sub un `match`.',
      en: 'This `case` is not under a `match`.',
      fr: 'Ce `case` n’est pas sous un `match`.',
    },
    advice: {
      ro: 'Scrie deasupra `valoare match`, apoi fiecare `case` mai la dreapta.',
      en: 'Write `value match` above it, then each `case` further to the right.',
      fr: 'Écris `valeur match` au-dessus, puis chaque `case` plus à droite.',
    },
  },
  'missing-case': {
    what: {
      ro: 'Sub `match`, fiecare ramură începe cu `case`.',
      en: 'Under `match`, each branch starts with `case`.',
      fr: 'Sous `match`, chaque branche commence par `case`.',
    },
    advice: {
      ro: 'Scrie ramurile mai la dreapta decât `match`, de exemplu `case 1: …`.',
      en: 'Write the branches further to the right than the `match` line, such as `case 1: …`.',
      fr: 'Écris les branches plus à droite que la ligne du `match`, par exemple `case 1: …`.',
    },
  },
  'case-after-last': {
    what: {
      ro: 'La ramura aceasta nu se ajunge niciodată, fiindcă cea de deasupra acceptă orice.',
      en: 'This branch is never reached, because the one above it takes everything.',
      fr: 'Cette branche n’est jamais atteinte, car celle du dessus accepte tout.',
    },
    advice: {
      ro: 'Pune `case _` sau `else` la sfârșit.',
      en: 'Put `case _` or `else` last.',
      fr: 'Mets `case _` ou `else` en dernier.',
    },
  },
  'misplaced-definition': {
    what: {
      ro: '`{found}` nu poate sta aici.',
      en: '`{found}` cannot stand here.',
      fr: '`{found}` ne peut pas se trouver ici.',
    },
    advice: {
      ro: '`CLASS` și `FUNCTION` încep de la margine. `CONSTRUCTOR` și `METHOD` stau direct sub `CLASS`, aliniate între ele.',
      en: '`CLASS` and `FUNCTION` start at the margin. `CONSTRUCTOR` and `METHOD` go directly under `CLASS`, lined up with each other.',
      fr: '`CLASS` et `FUNCTION` commencent à la marge. `CONSTRUCTOR` et `METHOD` vont directement sous `CLASS`, alignés entre eux.',
    },
  },
  'not-a-member': {
    what: {
      ro: 'Într-o clasă, fiecare parte începe cu `CONSTRUCTOR` sau cu `METHOD`.',
      en: 'In a class, each part starts with `CONSTRUCTOR` or `METHOD`.',
      fr: 'Dans une classe, chaque partie commence par `CONSTRUCTOR` ou `METHOD`.',
    },
    advice: {
      ro: 'Atributele primesc valori în constructor, cu `self.nume = …`. Programul principal începe de la margine, fără spații în față.',
      en: 'Attributes get their values in the constructor, with `self.name = …`. The main program starts at the margin, with no spaces in front.',
      fr: 'Les attributs reçoivent leur valeur dans le constructeur, avec `self.nom = …`. Le programme principal commence à la marge, sans espaces devant.',
    },
  },
  'outside-loop': {
    what: {
      ro: '`{found}` are sens doar într-o buclă.',
      en: '`{found}` only makes sense in a loop.',
      fr: '`{found}` n’a de sens que dans une boucle.',
    },
    advice: {
      ro: 'Mută-l într-un `for` sau `while`. Dintr-o metodă ieși cu `return`.',
      en: 'Move it into a `for` or a `while`. To leave a method, use `return`.',
      fr: 'Place-le dans un `for` ou un `while`. Pour quitter une méthode, utilise `return`.',
    },
  },
  nesting: {
    what: {
      ro: 'Aici sunt peste {most} de blocuri, paranteze sau operații una în alta.',
      en: 'More than {most} blocks, brackets or operations are inside one another here.',
      fr: 'Il y a ici plus de {most} blocs, parenthèses ou opérations imbriqués.',
    },
    advice: {
      ro: 'Împarte codul în pași mai mici, cu variabile sau metode.',
      en: 'Split the code into smaller steps, with variables or methods.',
      fr: 'Découpe le code en étapes plus petites, avec des variables ou des méthodes.',
    },
  },
} as const;
