import { hasTrait } from '../../../sandbox/library.ts';
import type { Token } from './tokens.ts';

/** A parameter shows no sign of holding a key but its name. */
const USUAL_NAMES = /^(?:tast[aă]|key|touche)$/i;

/** Whether the string at this index is compared with a pressed key, by `==`, `!=` or a `case`, or names a held one. */
export function isComparedWithKey(code: readonly Token[], index: number): boolean {
  const before = code[index - 1]?.text ?? '';
  if (before === '(') return hasTrait(code[index - 2]?.text, 'reads-held-key');
  if (before === 'case') {
    const keyword = enclosingSwitch(code, index);
    return keyword >= 0 && holdsKey(code, code[keyword + 2]?.text);
  }
  if (!/^[=!]==?$/.test(before)) return false;
  let operand = index - 2;
  if (code[operand]?.text === ')') operand = opener(code, operand, '(', ')') - 1;
  return holdsKey(code, code[operand]?.text);
}

function holdsKey(code: readonly Token[], name = ''): boolean {
  if (hasTrait(name, 'reads-key') || USUAL_NAMES.test(name)) return true;
  return code.some(
    ({ text }, at) =>
      text === name && code[at + 1]?.text === '=' && hasTrait(code[at + 2]?.text, 'reads-key'),
  );
}

function enclosingSwitch(code: readonly Token[], index: number): number {
  const keyword = opener(code, opener(code, index, '{', '}') - 1, '(', ')') - 1;
  return code[keyword]?.text === 'switch' ? keyword : -1;
}

/** The index of the last bracket that is still open just before `index`, or -1. */
function opener(code: readonly Token[], index: number, open: string, close: string): number {
  let depth = 0;
  for (let at = index - 1; at >= 0; at--) {
    if (code[at]?.text === close) depth++;
    if (code[at]?.text !== open) continue;
    if (depth === 0) return at;
    depth--;
  }
  return -1;
}
