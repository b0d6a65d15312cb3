/** The language's own words, in their usual spelling. */
export const KEYWORDS = (
  'CLASS INHERITS CONSTRUCTOR METHOD FUNCTION self super if else for in à while match case ' +
  'return break continue pass and or not mod True False Aucun'
).split(' ');

export const BUILT_INS = ['IHM', 'min', 'max', 'abs', 'texte', 'hasard', 'fixe_hasard'] as const;

export const SEQUENCE_METHODS = [
  'ajoute',
  'contient',
  'efface',
  'est_vide',
  'taille',
  'élément',
  'vide',
  'mélange',
  'insère',
  'retire',
  'premier',
  'dernier',
  'copie',
  'rang_de',
  'joint',
] as const;

export function unaccented(name: string): string {
  return name.replace(/[éè]/g, 'e');
}

/** JavaScript's own words, and the globals on which the library depends. */
const TAKEN = new Set(
  (
    'arguments await break case catch class const continue debugger default delete do enum eval export extends ' +
    'finally function import instanceof let new null switch this throw try typeof undefined var void with yield ' +
    'async globalThis console __proto__ Array ArrayBuffer Boolean Date Error Function Infinity JSON Map Math NaN ' +
    'Number Object Promise Proxy Reflect RegExp Set String Symbol TypeError Uint8Array WeakMap'
  ).split(' '),
);

/** The name of a variable or class in the compiled code. No name in pseudo-code holds a `$`. */
export function compiledName(name: string): string {
  return TAKEN.has(name) ? `${name}$` : name;
}

export function writtenName(compiled: string): string {
  return compiled.replace(/\$$/, '');
}
