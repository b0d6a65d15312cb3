import { lookUpIn } from './words.ts';

export type BasicType = 'number' | 'text' | 'boolean' | 'nothing' | 'other';

const basicWord = lookUpIn<BasicType>({
  number: `entier entiers nombre nombres nombreentier naturel reel flottant integer integers int number numbers natural
    real float double long decimal intreg intregi numar numere numarintreg`,
  text: `texte text chaine chainedecaracteres caractere caracteres string strings str character characters char sir
    sirdecaractere caracter siruri`,
  boolean: 'booleen booleens boolean booleans bool logique logic',
  nothing: 'aucun rien vide none nothing void null nimic niciunul',
  other: `t any object objet obiect date data time heure ora duration duree durata colour color couleur culoare image
    imagine enum enumeration enumerare function fonction functie list liste lista sequence secventa set ensemble
    multime array tableau vector matrice matrix dictionary dictionnaire dictionar dict map hashmap arraylist tuple
    tuplu collection colectie datetime ihm`,
});

export function basicTypeOf(name: string): BasicType | undefined {
  return basicWord(name) ?? basicWord(name.replace(/(?<=\p{L}{3})[sx]$/u, ''));
}

export interface TypeShape {
  /** The name inside any brackets. Empty for a type not yet decided, a tuple or a list of possible values. */
  readonly element: string;
  readonly many?: 'sequence' | 'set';
  /** It is said in words, as `list of Cards` is. */
  readonly isProse?: boolean;
}

const SEQUENCE = '(?:array|linked)?list[eaă]?|s[eé]quence|secven[tțţ][aă]|array|tableau|vector';
const SET = '(?:hash)?set|ensemble|mul[tțţ]ime';

function inWords(collection: string): RegExp {
  const adjective = '(?:ordered|sorted|ordonn[eé]e?|tri[eé]e?|ordonat[aă]?)';
  return new RegExp(
    `^(?:(?:an?|une?|o) )?(?:${adjective} )?(?:${collection})(?: ${adjective})?(?: of | des? | d['’] ?)(.*)$`,
    'i',
  );
}

function generic(collection: string): RegExp {
  return new RegExp(String.raw`^(?:${collection}) ?[<[(](.*?)[>\])]?$`, 'i');
}

const COLLECTIONS: readonly (Omit<TypeShape, 'element'> & { pattern: RegExp })[] = [
  { pattern: /^\[(.*)\]$/, many: 'sequence' },
  { pattern: /^\{([^,|/]*)\}$/, many: 'set' },
  { pattern: /^(.*)\[\d*\]$/, many: 'sequence' },
  { pattern: inWords(SEQUENCE), many: 'sequence', isProse: true },
  { pattern: generic(SEQUENCE), many: 'sequence' },
  { pattern: inWords(SET), many: 'set', isProse: true },
  { pattern: generic(SET), many: 'set' },
];

export function shapeOf(type: string): TypeShape {
  const text = type.normalize('NFC').trim().replace(/\?$/, '');
  for (const { pattern, ...collection } of COLLECTIONS) {
    const inner = pattern.exec(text)?.[1];
    if (inner !== undefined) return { ...shapeOf(inner), ...collection };
  }
  return { element: /[,|/]|\.\.|…/.test(text) ? '' : text };
}

export function isMany(multiplicity: string): boolean {
  return multiplicity.includes('*') || Number(/\d+$/.exec(multiplicity)?.[0]) > 1;
}
