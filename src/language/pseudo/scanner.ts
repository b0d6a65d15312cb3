import type { Span } from '../rewriter.ts';

export interface Token extends Span {
  readonly kind: 'word' | 'number' | 'text' | 'sign' | 'end';
  /** As written, in NFC. */
  readonly text: string;
  /** What the grammar compares: a word in small letters, or a sign in its plain form. */
  readonly key: string;
  readonly startsLine: boolean;
}

const GAP = /\s+|#[^\n]*/y;
const SHAPES = [
  ['word', /[\p{ID_Start}_]\p{ID_Continue}*/uy],
  ['number', /\d+(?:\.\d+)?/y],
  ['text', /"(?:[^"\\\n]|\\[^\n])*"|'(?:[^'\\\n]|\\[^\n])*'/y],
  ['sign', /\.\.\.|->|[=!]==|[-+*/=!<>]=|\/\/|&&|\|\||\+\+|<>|[^]/uy],
] as const;

/** Signs as a word processor or a textbook prints them. */
const PLAIN_SIGNS: Partial<Record<string, string>> = {
  '…': '...',
  '−': '-',
  '×': '*',
  '≠': '!=',
  '≤': '<=',
  '≥': '>=',
  '→': '->',
};

function matchAt(shape: RegExp, source: string, offset: number): string | undefined {
  shape.lastIndex = offset;
  return shape.exec(source)?.[0];
}

/** The first token from an offset on. Tokens are read on demand, since only the grammar knows where prose starts. */
export function scan(source: string, from: number): Token {
  let start = from;
  let startsLine = from === 0;
  for (let gap = matchAt(GAP, source, start); gap; gap = matchAt(GAP, source, start)) {
    startsLine ||= gap.includes('\n');
    start += gap.length;
  }
  for (const [kind, shape] of SHAPES) {
    const written = matchAt(shape, source, start);
    if (!written) continue;
    const text = written.normalize('NFC');
    const key = kind === 'word' ? text.toLowerCase() : (PLAIN_SIGNS[text] ?? text);
    return { kind, text, key, start, end: start + written.length, startsLine };
  }
  return { kind: 'end', text: '', key: '', start, end: start, startsLine: true };
}

export function textValue({ text }: Token): string {
  return text.slice(1, -1).replace(/\\(["'\\n])/g, (_, sign: string) => (sign === 'n' ? '\n' : sign));
}
