import { isLibraryName } from '../../../../sandbox/library.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { isKeyword } from '../../assist/keywords.ts';
import { writing, type Finding } from '../finding.ts';
import { slipText } from '../words/slips.ts';
import type { BrokenProgram } from './broken-program.ts';
import { asksForValue } from './call-without-brackets.ts';

const SHOWS_TEXT = /^(Scrie|Mesaj|Citeste|Alege|log|prompt|alert)$/;
const WORDS = /^\p{L}[\p{L}\d ,.!?:'’-]*/u;

/** `Scrie(Salut lume)` or `let nume = Ana Pop;`: words that the program has nowhere else. */
export function bareText(program: BrokenProgram): Finding | undefined {
  const { tokens, text, error, reach } = program;
  for (const { token, index } of program.suspects()) {
    const before = program.textAt(index - 1);
    const isShown = before === '(' && SHOWS_TEXT.test(program.textAt(index - 2));
    if (
      !isShown &&
      before !== '=' &&
      !(before === ',' && program.textAt((program.brackets.around[index] ?? 0) - 1) === 'AprindeText')
    )
      continue;
    const found = WORDS.exec(text.slice(token.start, Math.min(reach, token.start + 300)))?.[0] ?? '';
    const words = (before === ',' ? found.replace(/, *[A-Z]+$/, '') : found).trimEnd();
    const at = { start: token.start, end: token.start + words.length };
    if (
      error.offset > at.end ||
      !/^\s*([),;+]|$)/.test(text.slice(at.end, reach)) ||
      /^[^']*'$|^[^']*', /.test(words)
    )
      continue;
    const isOwn = tokens.some(
      (other) =>
        other.text === token.text &&
        (other.start < at.start || other.start >= at.end) &&
        !SHOWS_TEXT.test(text.slice(Math.max(0, other.start - 6), other.start - 1)),
    );
    if (
      !words ||
      isOwn ||
      isKeyword(token.text) ||
      (before === '=' && asksForValue(token.text)) ||
      (isLibraryName(token.text) && /^\S+ \d/.test(words)) ||
      /^[A-Z]\w*\./.test(words) ||
      (!program.isBalanced && !words.includes("'"))
    )
      continue;
    const code = words.includes("'") ? `"${words}"` : `'${words}'`;
    return { kind: 'bare-text', at, what: phrase(slipText.bareText), ...writing(code, at) };
  }
  return undefined;
}
