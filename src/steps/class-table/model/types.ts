import { lookUpIn } from './words.ts';

export type BasicType = 'number' | 'text' | 'boolean' | 'nothing' | 'other';

export const basicTypeOf = lookUpIn<BasicType>({
  number: `entier entiers nombre nombres nombreentier naturel reel flottant integer integers int number numbers natural
    real float double long decimal intreg intregi numar numere numarintreg`,
  text: `texte text chaine chainedecaracteres caractere caracteres string strings str character characters char sir
    sirdecaractere caracter`,
  boolean: 'booleen booleens boolean booleans bool logique logic',
  nothing: 'aucun rien vide none nothing void null nimic niciunul',
  other: `t any object objet obiect date data time heure ora duration duree durata colour color couleur culoare image
    imagine enum enumeration enumerare function fonction functie list liste lista sequence secventa set ensemble
    multime array tableau vector matrice matrix dictionary dictionnaire dictionar map ihm`,
});

export interface TypeShape {
  /** The name inside any brackets. Empty for a type not yet decided, a tuple or a list of possible values. */
  readonly element: string;
  readonly many?: 'sequence' | 'set';
}

const COLLECTIONS: readonly { pattern: RegExp; many: 'sequence' | 'set' }[] = [
  { pattern: /^\[(.*)\]$/, many: 'sequence' },
  { pattern: /^\{([^,|]*)\}$/, many: 'set' },
  { pattern: /^(.*)\[\d*\]$/, many: 'sequence' },
  {
    pattern:
      /^(?:list[eaă]?|s[eé]quence|secven[tțţ][aă]|array|tableau|vector)(?: of | de | d['’]| ?[<[(])(.*?)[>\])]?$/i,
    many: 'sequence',
  },
  { pattern: /^(?:set|ensemble|mul[tțţ]ime)(?: of | de | d['’]| ?[<[(])(.*?)[>\])]?$/i, many: 'set' },
];

export function shapeOf(type: string): TypeShape {
  const text = type.normalize('NFC').trim().replace(/\?$/, '');
  for (const { pattern, many } of COLLECTIONS) {
    const inner = pattern.exec(text)?.[1];
    if (inner !== undefined) return { element: shapeOf(inner).element, many };
  }
  return { element: /[,|]|\.\.|…/.test(text) ? '' : text };
}

export function isMany(multiplicity: string): boolean {
  return multiplicity.includes('*') || Number(/\d+$/.exec(multiplicity)?.[0]) > 1;
}
