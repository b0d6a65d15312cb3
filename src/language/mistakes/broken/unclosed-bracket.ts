import { phrase } from '../../../platform/i18n/message.ts';
import { punctuationText } from '../words/punctuation.ts';
import { endOfLine } from '../../assist/span.ts';
import type { Token } from '../../assist/tokens.ts';
import type { TextEdit } from '../../problem.ts';
import { fixByAdding, insert, replace, type Finding } from '../finding.ts';
import { CLOSER_OF } from './brackets.ts';
import type { BrokenProgram } from './broken-program.ts';
import { indentsOf } from './indents.ts';

interface Gap {
  readonly opener: number;
  /** Puts the closing bracket in, when its place is clear. */
  readonly edit?: TextEdit;
}

/** The first brace whose indented lines end without its closing brace. */
function braceByIndent(program: BrokenProgram): Gap | undefined {
  const { tokens, text, brackets } = program;
  const indents = indentsOf(program);
  for (let index = 1; index <= Math.min(tokens.length, brackets.misfit ?? Infinity); index++) {
    const isEnd = index === tokens.length;
    const opener = (isEnd ? brackets.open.at(-1) : brackets.around[index]) ?? -1;
    if (program.textAt(opener) !== '{' || !(isEnd || program.startsLine(index))) continue;
    const indent = indents[opener] ?? '';
    const hasIndentedBody = index > opener + 1 && (indents[opener + 1] ?? '').length > indent.length;
    const step = isEnd ? -1 : (indents[index] ?? '').length - indent.length;
    if (!hasIndentedBody || step > 0 || (step === 0 && program.textAt(index) === '}')) continue;
    // A `{` under the block, with nothing inside it, was typed for the `}`.
    const isTurned =
      step === 0 && program.textAt(index) === '{' && (indents[index + 1] ?? '').length <= indent.length;
    if (isTurned) return { opener, edit: replace(tokens[index] as Token, '}') };
    return { opener, edit: insert(endOfLine(text, (tokens[index - 1] as Token).end), `\n${indent}}`) };
  }
  return undefined;
}

function gapIn(program: BrokenProgram): Gap | undefined {
  const { tokens, brackets, stop } = program;
  const opener = brackets.open.findLast((index) => index < stop);
  if (opener === undefined) return undefined;
  const sign = program.textAt(opener);
  if (sign === '{') return braceByIndent(program) ?? { opener };
  // In `f(g(1, 2)` either call may be the one that lacks its bracket.
  const inside = tokens.slice(opener + 1, stop);
  const nested = inside.findIndex(({ text }) => text === sign);
  const goesOn =
    inside.slice(nested).some(({ text }) => /^[,<>=!&|]/.test(text)) || inside.at(-1)?.text !== ')';
  // In `v[i = 1`, the index may end before the sign.
  const isUnclear =
    program.textAt(stop) === sign ||
    (nested >= 0 && goesOn) ||
    (sign === '[' && inside.some(({ text }) => /^[=!<>./]/.test(text)));
  const edit = insert((tokens[stop - 1] as Token).end, CLOSER_OF[sign] ?? '');
  return { opener, edit: !isUnclear && program.isHelpedBy(edit) ? edit : undefined };
}

export function unclosedBracket(program: BrokenProgram): Finding | undefined {
  const gap = gapIn(program);
  if (!gap) return undefined;
  const at = program.tokens[gap.opener] as Token;
  const closer = CLOSER_OF[at.text] ?? '';
  return {
    kind: 'unclosed-bracket',
    at,
    what: phrase(punctuationText.unclosed, { opener: at.text }),
    advice: phrase(punctuationText.unclosedAdvice, { closer }),
    fix: gap.edit && fixByAdding(closer, gap.edit),
  };
}
