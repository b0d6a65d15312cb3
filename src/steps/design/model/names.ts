import { FIRST_CALLS } from '../../../../sandbox/library.ts';
import { designFaultText } from '../words/design-faults.ts';
import { phrase, type Phrase } from '../../../platform/i18n/message.ts';
import type { Failure } from '../../../packs/verdict.ts';
import type { Design } from './design.ts';
import { DESIGN_LIMITS } from './limits.ts';

/** Latin, Greek and Cyrillic letters, on which the parser and the engine agree whatever their Unicode version. */
const LETTERS = 'A-Za-zÀ-ÖØ-öø-ɏΑ-ΡΣ-ωЀ-џ_';
export const WORD = new RegExp(`[${LETTERS}\\d]+`, 'g');
const NAME = new RegExp(`^[${LETTERS}][${LETTERS}\\d]*$`);

const JAVASCRIPT_WORDS = new Set(
  `arguments await break case catch class const continue debugger default delete do else enum eval export extends
  false finally for function if import in instanceof let new null return super switch this throw true try typeof
  var void while with yield undefined NaN Infinity globalThis console setTimeout setInterval clearTimeout
  clearInterval parseInt parseFloat isNaN isFinite Array ArrayBuffer BigInt Boolean Date Error Function
  InternalError JSON Map Math Number Object Promise Proxy RangeError ReferenceError Reflect RegExp Set String
  Symbol SyntaxError TypeError Uint8Array WeakMap WeakSet`.split(/\s+/),
);
/** The library of release 1. A stored design may use a later name, and its own meaning wins. */
const LIBRARY_WORDS = new Set([
  ...FIRST_CALLS,
  ...'ALB NEGRU ROSU VERDE ALBASTRU GRI GALBEN TURCOAZ'.split(' '),
]);

/** Starts the name of a function that draws one of the design's screens. */
export const SCREEN_PREFIX = 'Ecran_';

export function tidyName(written: string): string {
  return written.trim().normalize('NFC');
}

function isReserved(name: string): boolean {
  // Names such as `__proto__` are the engine's own.
  return JAVASCRIPT_WORDS.has(name) || LIBRARY_WORDS.has(name) || name.startsWith('__');
}

/** The nearest name that a program can use: `current player` becomes `current_player`. */
export function usableName(written: string, fallback: string, taken: ReadonlySet<string>): string {
  const joined = (tidyName(written).match(WORD) ?? []).join('_').replace(/^_+/, '_');
  const stem = /^\d/.test(joined) ? `${fallback}_${joined}` : joined || fallback;
  let name = stem;
  for (let number = 2; isReserved(name) || taken.has(name); number++) name = `${stem}${number}`;
  return name;
}

/** Why a name will not do, if it will not. `earlier` holds the names above it. */
export function nameFailure(written: string, earlier: readonly string[] = []): Failure | undefined {
  const name = tidyName(written);
  if (!name) return { code: 'name-blank', what: phrase(designFaultText.noName) };
  if (!NAME.test(name) || name.startsWith('__'))
    return {
      code: 'name-invalid',
      what: phrase(designFaultText.badName, { better: usableName(name, 'n', new Set()) }),
    };
  if (JAVASCRIPT_WORDS.has(name))
    return { code: 'name-of-javascript', what: phrase(designFaultText.javaScriptName, { name }) };
  if (LIBRARY_WORDS.has(name))
    return { code: 'name-of-library', what: phrase(designFaultText.libraryName, { name }) };
  const isTaken = earlier.map(tidyName).includes(name);
  return isTaken ? { code: 'name-taken', what: phrase(designFaultText.takenName, { name }) } : undefined;
}

export function nameFault(written: string, earlier: readonly string[] = []): Phrase | undefined {
  return nameFailure(written, earlier)?.what;
}

type Named = Pick<Design, 'variables' | 'functions'>;

/** Variables and functions share one set of names, and the first to ask for a name has it. */
export function namesAbove(design: Named, list: keyof Named, index: number): string[] {
  const above = list === 'variables' ? index : design.variables.length + index;
  return [...design.variables, ...design.functions].slice(0, above).map(({ name }) => name);
}

/** The name of each row in the code. A valid name is always kept, and the others make way for it. */
export function codeNames({ variables, functions }: Named): Record<keyof Named, string[]> {
  const written = [...variables, ...functions].map(({ name }) => tidyName(name));
  const isValid = written.map((name, index) => !nameFault(name, written.slice(0, index)));
  const taken = new Set(written.filter((_, index) => isValid[index]));
  const names = written.map((name, index) => {
    const prefix = index < variables.length ? 'v' : 'f';
    const usable = isValid[index] ? name : usableName(name, prefix, taken);
    taken.add(usable);
    return usable;
  });
  return { variables: names.slice(0, variables.length), functions: names.slice(variables.length) };
}

export function splitParameters(written: string): string[] {
  return written
    .split(/[,;()]/)
    .map(tidyName)
    .filter(Boolean)
    .slice(0, DESIGN_LIMITS.parameters);
}

/** The functions that a line names, as indexes, in the order in which it names them. */
export function functionsNamedIn(line: string, functions: Design['functions']): number[] {
  const names = functions.map(({ name }) => tidyName(name));
  const indexes = (tidyName(line).match(WORD) ?? []).map((word) => names.indexOf(word));
  return [...new Set(indexes)].filter((index) => index >= 0);
}
