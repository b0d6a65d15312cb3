import { phrase } from '../../../platform/i18n/message.ts';
import { isKeyword } from '../../assist/keywords.ts';
import { adviceToWrite, fixByAdding, fixByRemoving, insert, writing, type Finding } from '../finding.ts';
import { slipText } from '../words/slips.ts';
import type { BrokenProgram } from './broken-program.ts';

export function isInClass(program: BrokenProgram, index: number): boolean {
  const opener = program.brackets.around[index] ?? -1;
  return program.textAt(opener) === '{' && /^(class|extends)$/.test(program.textAt(opener - 2));
}

/** `function` or `let` before a member of a class, or before a parameter. */
export function needlessWord(program: BrokenProgram): Finding | undefined {
  const { tokens, stop } = program;
  const [at, name] = [tokens[stop - 1], tokens[stop]];
  if (!at || !name || !/^(function|let|var|const)$/.test(at.text)) return undefined;
  const opener = program.brackets.around[stop] ?? -1;
  const isParameter = program.textAt(opener) === '(' && program.textAt(opener - 2) === 'function';
  if (!isParameter && !isInClass(program, stop)) return undefined;
  const fix = fixByRemoving(at.text, { start: at.start, end: name.start });
  return {
    kind: 'function-heading',
    at,
    what: phrase(isParameter ? slipText.extra : slipText.wordInClass, { word: at.text, sign: at.text }),
    advice: phrase(slipText.extraAdvice, { sign: at.text }),
    fix,
  };
}

/** `function f {` and `f() {`. */
export function functionHeading(program: BrokenProgram): Finding | undefined {
  const { tokens, stop, brackets } = program;
  const last = tokens[stop - 1];
  if (!last || program.textAt(stop) !== '{' || !program.isBalanced) return undefined;
  const kind = 'function-heading';
  if (
    last.type === 'name' &&
    (last.text === 'function' || program.textAt(stop - 2) === 'function' || isInClass(program, stop))
  )
    return { kind, at: last, what: phrase(slipText.functionBrackets), ...writing(`${last.text}()`, last) };
  const index = (last.text === ')' ? (brackets.partner.get(stop - 1) ?? 0) : 0) - 1;
  const at = tokens[index];
  const startsStatement = program.startsLine(index) || /^[;{}]$/.test(program.textAt(index - 1));
  if (at?.type !== 'name' || isKeyword(at.text) || !startsStatement) return undefined;
  const fix = fixByAdding('function', insert(at.start, 'function '));
  if (!program.isHelpedBy(...fix.edits)) return undefined;
  const advice = adviceToWrite(`function ${program.codeOf(program.spanOf(index, stop - 1))}`);
  return { kind, at, what: phrase(slipText.functionWord), advice, fix };
}
