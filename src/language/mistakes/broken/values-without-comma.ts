import { phrase } from '../../../platform/i18n/message.ts';
import { fixText } from '../words/fixes.ts';
import { isKeyword } from '../../assist/keywords.ts';
import { insert, type Finding } from '../finding.ts';
import { missingComma } from '../missing-comma.ts';
import type { BrokenProgram } from './broken-program.ts';

/** Elsewhere, as in `if (a b)`, a comma would be legal but no help. */
export function opensList(program: BrokenProgram, opener: number): boolean {
  const sign = program.textAt(opener);
  const before = program.textAt(opener - 1);
  if (sign === '{') return /^([=(,:[]|return)$/.test(before);
  const followsValue = /^[\p{L}_$)\]]/u.test(before) && !isKeyword(before);
  return sign === '(' ? followsValue || before === 'function' : sign === '[' && !followsValue;
}

/** `Aprinde(1 2)`. */
export function valuesWithoutComma(program: BrokenProgram): Finding | undefined {
  const { tokens, stop, brackets, text } = program;
  const [previous, next] = [tokens[stop - 1], tokens[stop]];
  if (!previous || !next || next.text === '.' || !opensList(program, brackets.around[stop] ?? -1))
    return undefined;
  const edits = program.mendLine((index) => insert(program.spanOf(index - 1, index - 1).end, ','));
  if (!edits) return undefined;
  return {
    ...missingComma(text, previous.end, next),
    fix: { title: phrase(fixText.add, { sign: ',' }), edits },
  };
}
