import { phrase } from '../../../platform/i18n/message.ts';
import { writing, type Finding } from '../finding.ts';
import { slipText } from '../words/slips.ts';
import type { BrokenProgram } from './broken-program.ts';

/** Braces round the values of a call or of an array: `Aprinde{1, 2}` and `{1, 2, 3}`. */
export function wrongPair(program: BrokenProgram): Finding | undefined {
  const { tokens, stop, brackets } = program;
  const isCall = program.textAt(stop) === '{';
  const opener = isCall ? stop : (brackets.around[stop] ?? -1);
  const closer = brackets.partner.get(opener);
  const before = tokens[opener - 1];
  if (program.textAt(opener) !== '{' || closer === undefined || !before) return undefined;
  const at = program.spanOf(opener, closer);
  const inside = program.codeOf(at).slice(1, -1);
  const fits = isCall ? before.type === 'name' && before.end === at.start : /^[=(,]$/.test(before.text);
  if (!fits || !inside.trim() || /[;:=]/.test(inside)) return undefined;
  const cure = writing(isCall ? `(${inside})` : `[${inside.replaceAll('{', '[').replaceAll('}', ']')}]`, at);
  if (!program.isHelpedBy(...(cure.fix?.edits ?? []))) return undefined;
  return {
    kind: 'wrong-bracket',
    at,
    what: phrase(isCall ? slipText.callBrackets : slipText.listBrackets),
    ...cure,
  };
}
