import { example, type TopicText } from './topic-text.ts';

export const functionTopics = {
  function: {
    form: 'function f(a, b) { … }',
    summary: {
      ro: 'Dă un nume unor instrucțiuni, ca să le poți folosi de mai multe ori.',
      en: 'Gives a name to some statements, so that you can use them again.',
      fr: 'Donne un nom à des instructions, pour les réutiliser.',
    },
    details: {
      ro: 'O funcție nu face nimic până nu o apelezi: îi scrii numele, apoi paranteze. Valorile dintre paranteze ajung, în ordine, în parametrii ei. `(a, b) => a + b` este o funcție scrisă pe scurt, fără nume. Cu `function f(a, b = 1)`, `b` este 1 când apelul nu îl dă.',
      en: 'A function does nothing until you call it: write its name, and then brackets. The values in the brackets go into its parameters, in order. `(a, b) => a + b` is a short way to write a function with no name. With `function f(a, b = 1)`, `b` is 1 when the call leaves it out.',
      fr: 'Une fonction ne fait rien tant que tu ne l’appelles pas : écris son nom, puis des parenthèses. Les valeurs entre parenthèses vont, dans l’ordre, dans ses paramètres. `(a, b) => a + b` est une façon courte d’écrire une fonction sans nom. Avec `function f(a, b = 1)`, `b` vaut 1 quand l’appel ne le donne pas.',
    },
    keywords: {
      ro: 'funcție funcții parametru argument apel subprogram =>',
      en: 'function parameter argument call procedure arrow =>',
      fr: 'fonction paramètre argument appel procédure fléchée =>',
    },
    example: example(`
      function «floare|flower|fleur»(x, «culoare|colour|couleur») {
        Aprinde(x, 1, VERDE);
        Aprinde(x, 2, VERDE);
        Aprinde(x, 3, «culoare|colour|couleur»);
      }

      «floare|flower|fleur»(3, ROSU);
      «floare|flower|fleur»(7, GALBEN);
    `),
  },
  return: {
    form: 'return …',
    summary: {
      ro: 'Încheie funcția și întoarce un rezultat.',
      en: 'Ends a function, and returns a result.',
      fr: 'Termine la fonction et renvoie un résultat.',
    },
    details: {
      ro: 'Rezultatul ia locul apelului, așa că îl poți pune într-o variabilă, într-un calcul sau într-un `if`. Un `return` fără valoare doar încheie funcția.',
      en: 'The result takes the place of the call, so you can put it in a variable, a sum or an `if`. A `return` with no value just ends the function.',
      fr: 'Le résultat prend la place de l’appel : tu peux donc le mettre dans une variable, un calcul ou un `if`. Un `return` sans valeur termine seulement la fonction.',
    },
    keywords: {
      ro: 'rezultat returnează întoarce',
      en: 'result',
      fr: 'résultat renvoyer retourner',
    },
    example: example(`
      function «oglinda|mirror|miroir»(x) {
        return 11 - x;
      }

      Aprinde(2, 5, ROSU);
      Aprinde(«oglinda|mirror|miroir»(2), 5, ALBASTRU);
    `),
  },
  recursion: {
    form: 'function f(n) { … f(n - 1) }',
    summary: {
      ro: 'O funcție recursivă se apelează pe sine, pentru o problemă mai mică.',
      en: 'A recursive function calls itself, for a smaller problem.',
      fr: 'Une fonction récursive s’appelle elle-même, pour un problème plus petit.',
    },
    details: {
      ro: 'Fiecare apel are variabilele lui. Scrie mai întâi cazul în care funcția se oprește, cu `return`, și ai grijă ca fiecare apel să se apropie de el.',
      en: 'Each call has variables of its own. First write the case in which the function stops, with `return`, and make sure that each call comes closer to it.',
      fr: 'Chaque appel a ses propres variables. Écris d’abord le cas où la fonction s’arrête, avec `return`, et vérifie que chaque appel s’en rapproche.',
    },
    keywords: {
      ro: 'recursivitate',
      en: 'recursion',
      fr: 'récursivité récursion',
    },
    example: example(`
      // «O scară este o treaptă și o scară mai mică|Stairs are one step and some smaller stairs|Un escalier, c’est une marche et un escalier plus petit»
      function «scara|stairs|escalier»(n) {
        if (n === 0) return;
        Aprinde(n, n, ALBASTRU);
        «scara|stairs|escalier»(n - 1);
      }

      «scara|stairs|escalier»(8);
    `),
  },
} satisfies Record<string, TopicText>;
