import { phrase } from '../../../platform/i18n/message.ts';
import { nameText } from '../words/names.ts';
import { COMMON_KEYWORDS, isKeyword } from '../../assist/keywords.ts';
import { fixByWriting, replace, type Finding } from '../finding.ts';
import { closest } from '../spelling.ts';
import { spellingAdvice } from '../spelling-advice.ts';
import type { BrokenProgram } from './broken-program.ts';

const MOST_TRIES = 4;

/** `Let x` or `fuction f()`. */
export function misspeltKeyword(program: BrokenProgram): Finding | undefined {
  const guesses = program
    .suspects()
    .filter(({ token }) => token.type === 'name' && !isKeyword(token.text))
    .flatMap(({ token }) => closest(token.text, COMMON_KEYWORDS).map((keyword) => ({ token, keyword })));
  const guess = guesses
    .slice(0, MOST_TRIES)
    .find(({ token, keyword }) => program.isHelpedBy(replace(token, keyword)));
  if (!guess) return undefined;
  const { token, keyword } = guess;
  return {
    kind: 'misspelt-keyword',
    at: token,
    what: phrase(nameText.unknownWord, { name: token.text }),
    advice: spellingAdvice(token.text, keyword),
    fix: fixByWriting(keyword, [token]),
  };
}
