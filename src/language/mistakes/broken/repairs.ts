import { startOfLine } from '../../assist/span.ts';
import type { Token } from '../../assist/tokens.ts';
import type { TextEdit } from '../../problem.ts';
import { insert, replace } from '../finding.ts';
import type { BrokenProgram } from './broken-program.ts';

import { bracketRepairs } from './bracket-repairs.ts';

/** One small change that may let a program be read. */
export interface Repair {
  readonly edit: TextEdit;
  /** `operator`, `value` and `name` put in a stand-in, which shows only what sort of thing is missing. */
  readonly sort: 'add' | 'drop' | 'swap' | 'operator' | 'value' | 'name';
  /** Lower for the likelier slip. */
  readonly rank: number;
}

/** How many tokens before the error a repair may lie. */
const REACH = 40;
const SWAPS: Readonly<Record<string, string>> = {
  ';': ',:',
  ',': '.:',
  '==': '=',
  ':': ';=,',
  '=': ':',
  '.': ',',
  '(': '[{',
  '[': '({',
  '{': '([',
  ')': ']}',
  ']': ')}',
  '}': ')]',
};

/** A quote may belong at any edge of a word on its line. */
function quoteRepairs({ text, tokens, reach }: BrokenProgram): Repair[] {
  const open = tokens.find(({ type, open, start }) => type === 'string' && open && start <= reach);
  const mark = open?.text.charAt(0) ?? '';
  if (!open || !/["']/.test(mark)) return [];
  const start = Math.max(startOfLine(text, open.start), open.start - 200);
  const edges = text
    .slice(start, Math.min(open.end, open.start + 200))
    .matchAll(/(?<=^\s*)(?=\S)|(?<=[([]|[,=:+?] |case |return )|(?=[,;:)\]]|(?<=\S ?) [+?:&|}]|$)/g);
  return [...edges].map(({ index }) => ({ edit: insert(start + index, mark), sort: 'add', rank: 0 }));
}

/** The signs, other than brackets, and the stand-ins that could go between two tokens. */
function insertions(text: string, previous: Token | undefined, next: Token | undefined): Repair[] {
  const [end, start] = [previous?.end ?? 0, next?.start ?? text.length];
  const isGlued = end === start;
  const repairs: Repair[] = [];
  const put = (offset: number, sign: string, rank: number, sort: Repair['sort'] = 'add'): void =>
    void repairs.push({ edit: insert(offset, sign), sort, rank });
  const [before, after] = [previous?.text ?? '', next?.text ?? ''];
  if (/^[+-]$/.test(before) && /[\w\]]/.test(text.charAt(end - 2))) put(end, before, 1);
  if (after === '/' || after === '.') put(start, after, 1);
  if (after === '>') put(start, '=', 1);
  if (before === '=') put(end, '>', 3);
  if (isGlued) put(end, '.', 2);
  if (after !== '.') put(end, ' ?', 2);
  if (previous && (previous.type !== 'sign' || /^[)\]]$/.test(before))) put(end, ' +', 3, 'operator');
  put(end, ' =', 4);
  put(end, ';', 5);
  put(end, ':', 6);
  put(end, ',', 7);
  put(end, ' =>', 7);
  put(end, ' 0 ', 8, 'value');
  put(end, ' (0) ', 8, 'value');
  put(end, ' x ', 9, 'name');
  put(end, ' = 0 ', 11, 'value');
  return repairs;
}

/** The small changes near the error. */
export function repairsOf(program: BrokenProgram): Repair[] {
  const { tokens, stop, text } = program;
  const repairs = [...quoteRepairs(program), ...bracketRepairs(program)];
  for (let index = Math.min(stop + 1, tokens.length); index >= Math.max(0, stop - REACH); index--) {
    const token = tokens[index];
    // Further back, only a bracket, a sign just before one, or the `?` of a choice can be what the parser missed.
    const isNear =
      index >= stop - 3 || /^[[{]$/.test(program.textAt(index)) || program.textAt(index + 1) === '{';
    repairs.push(
      ...insertions(text, tokens[index - 1], token).filter(({ edit }) => isNear || edit.text === ' ?'),
    );
    if (token?.type !== 'sign' || !(isNear || '([])'.includes(token.text))) continue;
    const isDoubled = token.text === program.textAt(index - 1);
    const isOperator = /^[-+*/%<>=!&|?]/.test(token.text);
    // Dropping it would make one word of two, or a product of a power.
    const around = text.charAt(token.start - 1) + token.text + text.charAt(token.end);
    if (!/^\w.\w$|[^*]\*\*|\*\*[^*]/.test(around))
      repairs.push({
        edit: replace(token, ''),
        sort: 'drop',
        rank: isDoubled ? 1 : 4 + 6 * Number(isOperator),
      });
    for (const sign of SWAPS[token.text] ?? '')
      repairs.push({ edit: replace(token, sign), sort: 'swap', rank: 5 });
  }
  return repairs;
}
