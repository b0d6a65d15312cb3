import { COLOURS } from '../../../sandbox/colours.ts';

/** The operators of both languages, each with those that a slip might put in its place. */
export const OTHER_OPERATORS: Record<string, string[]> = {
  '<': ['<=', '>='],
  '<=': ['<', '>'],
  '>': ['>=', '<='],
  '>=': ['>', '<'],
  '==': ['!='],
  '!=': ['=='],
  '===': ['!=='],
  '!==': ['==='],
  '&&': ['||'],
  '||': ['&&'],
  and: ['or'],
  or: ['and'],
  '+': ['-'],
  '-': ['+'],
};

export function otherNumbers(value: number): string[] {
  return [String(value + 1), value >= 1 ? String(value - 1) : `(${value - 1})`];
}

/** The next colour, if the name is that of a colour. */
export function otherColours(name: string): string[] {
  const index = COLOURS.findIndex((colour) => colour === name);
  return index < 0 ? [] : [String(COLOURS[(index + 1) % COLOURS.length])];
}
