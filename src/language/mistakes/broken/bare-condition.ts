import { phrase } from '../../../platform/i18n/message.ts';
import { fixText } from '../words/fixes.ts';
import { punctuationText } from '../words/punctuation.ts';
import type { Token } from '../../assist/tokens.ts';
import { insert, replace, type Finding } from '../finding.ts';
import { plain } from '../spelling.ts';
import type { BrokenProgram } from './broken-program.ts';

const FILLER = /^(then|do|atunci|executa|:)$/;

/** `if x > 3 {`, and the `then` or `atunci` that may follow a condition. */
export function bareCondition(program: BrokenProgram): Finding | undefined {
  const { tokens } = program;
  const suspect = program.suspects().findLast(({ token }) => /^(if|while|switch)$/.test(token.text));
  if (!suspect) return undefined;
  const { token: keyword, index } = suspect;
  let end = index + 1;
  const endsCondition = (text: string): boolean => text === '{' || FILLER.test(plain(text));
  while (end < tokens.length && !program.startsLine(end) && !endsCondition(program.textAt(end))) end++;
  if (end === index + 1) return undefined;
  const [first, last, next] = [tokens[index + 1] as Token, tokens[end - 1] as Token, tokens[end]];
  const hasFiller = next !== undefined && !program.startsLine(end) && next.text !== '{';
  const isWrapped = first.text === '(' && program.brackets.partner.get(index + 1) === end - 1;
  if (isWrapped && !hasFiller) return undefined;
  const tail = replace({ start: last.end, end: hasFiller ? next.end : last.end }, isWrapped ? '' : ')');
  const edits = isWrapped ? [tail] : [insert(first.start, '('), tail];
  const isSure = program.isHelpedBy(...edits);
  if (!isSure && first.text === '(') return undefined;
  return {
    kind: 'bare-condition',
    at: keyword,
    what: phrase(punctuationText.condition, { keyword: keyword.text }),
    advice: phrase(punctuationText.conditionAdvice, {
      shape: `${keyword.text} (${keyword.text === 'switch' ? 'x' : 'x < 5'}) { … }`,
    }),
    fix: isSure ? { title: phrase(fixText.condition), edits } : undefined,
  };
}
