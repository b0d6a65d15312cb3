/** Globals of the guest that only compiled code uses. */
export const DEPTH = '$$depth';
export const EXPECTED = '$$expected';
export const TRAMPOLINE = '$$trampoline';

/** The name of every twin, as stack traces show it. */
export const TWIN = '$$twin';

/** The array methods that the trampoline can play itself, so that recursion may pass through their callbacks. */
export const ARRAY_METHODS = [
  'forEach',
  'map',
  'flatMap',
  'filter',
  'some',
  'every',
  'find',
  'findIndex',
  'reduce',
] as const;

/** Ends the text of a function that has a twin. Its text is all that a function tells of itself without being run. */
export function endingOf(id: number): string {
  return `/*$$${id}*/}`;
}

/** A later pass may have put a comment of its own before the brace. */
const ENDING = /\/\*\$\$(\d+)\*\/(?:\/\*[^*]*\*\/)?\}$/;

export function idInEnding(text: string): number {
  return Number(ENDING.exec(text.slice(-40))?.[1] ?? 0);
}
