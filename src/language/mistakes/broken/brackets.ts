import type { Token } from '../../assist/tokens.ts';

export const CLOSER_OF: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };

/** All are indices of tokens. */
export interface Brackets {
  /** From each opening bracket to its closing one, and back. */
  readonly partner: ReadonlyMap<number, number>;
  /** For each token, the innermost bracket that is open before it, or -1. */
  readonly around: readonly number[];
  /** The first closing bracket that does not fit. Pairing ends there. */
  readonly misfit?: number;
  /** What is still open at the misfit, or at the end. */
  readonly open: readonly number[];
}

export function pairBrackets(tokens: readonly Token[]): Brackets {
  const partner = new Map<number, number>();
  const around: number[] = [];
  const open: number[] = [];
  for (const [index, { type, text }] of tokens.entries()) {
    const opener = open.at(-1) ?? -1;
    around.push(opener);
    if (type !== 'sign') continue;
    if ('([{'.includes(text)) open.push(index);
    if (!')]}'.includes(text)) continue;
    if (CLOSER_OF[tokens[opener]?.text ?? ''] !== text) return { partner, around, open, misfit: index };
    partner.set(opener, index).set(index, opener);
    open.pop();
  }
  return { partner, around, open };
}

/** For `(`, `[` and `{`, how many more are opened than closed. */
export function surplusOf(tokens: readonly Token[]): number[] {
  const count = (sign: string): number => tokens.filter(({ text }) => text === sign).length;
  return Object.entries(CLOSER_OF).map(([opener, closer]) => count(opener) - count(closer));
}
