import { phrase } from '../../../platform/i18n/message.ts';
import { punctuationText } from '../words/punctuation.ts';
import type { Token } from '../../assist/tokens.ts';
import { fixByRemoving, fixByWriting, replace, type Finding } from '../finding.ts';
import { CLOSER_OF } from './brackets.ts';
import type { BrokenProgram } from './broken-program.ts';
import { indentsOf } from './indents.ts';

/** A brace that stands further in than the one it closes was meant for a block that was never opened. */
function braceByIndent(program: BrokenProgram): Token | undefined {
  const indents = indentsOf(program);
  return program.tokens.find(({ text }, index) => {
    const opener =
      text === '}' && program.startsLine(index) ? program.brackets.partner.get(index) : undefined;
    return opener !== undefined && (indents[index] ?? '').length > (indents[opener] ?? '').length;
  });
}

/** A closing bracket that closes nothing, or is of the wrong sort. */
export function strayBracket(program: BrokenProgram): Finding | undefined {
  const { misfit, open } = program.brackets;
  const token = program.tokens[misfit ?? -1];
  if (!token || token.start > program.reach) return undefined;
  const closer = token.text;
  if (open.some((index) => CLOSER_OF[program.textAt(index)] === closer)) return undefined;
  const opener = program.textAt(open.at(-1) ?? -1);
  const wanted = CLOSER_OF[opener];
  if (wanted && opener !== '{' && program.isHelpedBy(replace(token, wanted))) {
    return {
      kind: 'wrong-bracket',
      at: token,
      what: phrase(punctuationText.wrongBracket, { opener, closer }),
      advice: phrase(punctuationText.wrongBracketAdvice, { wanted }),
      fix: fixByWriting(wanted, [token]),
    };
  }
  const earlier = closer === '}' ? braceByIndent(program) : undefined;
  const isSure = closer !== '}' && misfit === program.stop && program.textAt(misfit - 1) === closer;
  return {
    kind: 'stray-bracket',
    at: earlier ?? token,
    what: phrase(punctuationText.stray, { closer }),
    advice: phrase(punctuationText.strayAdvice),
    fix: isSure ? fixByRemoving(closer, token) : undefined,
  };
}
