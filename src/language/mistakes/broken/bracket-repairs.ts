import { LIBRARY_NAMES } from '../../../../sandbox/library.ts';
import { isKeyword } from '../../assist/keywords.ts';
import type { Token } from '../../assist/tokens.ts';
import { insert } from '../finding.ts';
import { CLOSER_OF, surplusOf } from './brackets.ts';
import type { BrokenProgram } from './broken-program.ts';
import { indentsOf } from './indents.ts';
import type { Repair } from './repairs.ts';

/** How many tokens before the error a bracket may be missing: any bracket, and one on a line that lacks it. */
const REACH = 30;
const REACH_BY_LINES = 400;

/** The end of the line that should have opened the first bracket which closes at another indentation. */
function openingByIndent(program: BrokenProgram): number[] {
  const { tokens, brackets } = program;
  const indents = indentsOf(program);
  const depth = (index: number): number => indents[index]?.length ?? -1;
  const closer = tokens.findIndex(
    ({ text }, index) =>
      /^[}\]]$/.test(text) &&
      program.startsLine(index) &&
      depth(index) > depth(brackets.partner.get(index) ?? -1),
  );
  const last = tokens.findLastIndex(
    (_, index) =>
      index < closer && depth(index) <= depth(closer) && !/^(case|default)$/.test(program.textAt(index)),
  );
  return last < 0 ? [] : [last + 1];
}

/** Where a word may be two words that have lost the sign between them, as in `Aprinde1`. */
function jointsIn({ text, start, type }: Token, words: ReadonlySet<string>): number[] {
  if (type !== 'name' || text.length > 60) return [];
  const lengths = Array.from({ length: text.length - 1 }, (_, index) => index + 1);
  return lengths
    .filter((length) => words.has(text.slice(0, length)) || isKeyword(text.slice(0, length)))
    .map((length) => start + length);
}

/** Whether a line has a bracket with no partner, leaving out those that begin or end a block of lines. */
function lacksPartner(line: string, sign: string): boolean {
  const code = line.replace(/^[\s)\]}]+|[\s([{]+$/g, '');
  const [opener = '', closer = ''] = Object.entries(CLOSER_OF).find((pair) => pair.includes(sign)) ?? [];
  const surplus = code.split(opener).length - code.split(closer).length;
  return sign === opener ? surplus < 0 : surplus > 0;
}

/** The places for a bracket of which the program has too few. */
function placesFor(program: BrokenProgram, sign: string, words: ReadonlySet<string>): Repair[] {
  const { tokens, stop, text } = program;
  const repairs: Repair[] = [];
  const put = (offset: number, rank: number): void =>
    void repairs.push({ edit: insert(offset, sign === '{' ? ' {' : sign), sort: 'add', rank });
  if (sign === '{' || sign === '[')
    for (const index of openingByIndent(program))
      put(program.spanOf(index, index - 1).end, Number(sign === '['));
  for (let index = Math.min(stop + 1, tokens.length); index >= Math.max(0, stop - REACH_BY_LINES); index--) {
    const [start, end] = [tokens[index]?.start ?? text.length, tokens[index - 1]?.end ?? 0];
    const offset = '(['.includes(sign) || (sign === '}' && program.textAt(index) === 'else') ? start : end;
    const before = text.slice(Math.max(0, offset - 200), offset).replace(/[^]*\n/, '');
    const after = text.slice(offset, offset + 200).replace(/\r?\n[^]*/, '');
    const isLikely = lacksPartner(before + after, sign);
    if (!isLikely && index < stop - REACH) continue;
    const isAtEdge =
      sign === '['
        ? !before.trim()
        : sign === ']' &&
          (/^(,$|\])/.test(after) ||
            before.endsWith(']') ||
            (after.startsWith('[') && /\[\w+$/.test(before)));
    put(offset, isLikely ? Number(!isAtEdge) : 2);
    const token = tokens[index];
    if (token && '(['.includes(sign)) for (const joint of jointsIn(token, words)) put(joint, 0);
  }
  return repairs;
}

export function bracketRepairs(program: BrokenProgram): Repair[] {
  const surplus = surplusOf(program.tokens);
  const words = new Set([
    ...LIBRARY_NAMES,
    ...Object.getOwnPropertyNames(Array.prototype),
    ...program.tokens.map(({ text }) => text),
  ]);
  return Object.entries(CLOSER_OF).flatMap(([opener, closer], sort) => {
    const count = surplus[sort] ?? 0;
    return count === 0 ? [] : placesFor(program, count > 0 ? closer : opener, words);
  });
}
