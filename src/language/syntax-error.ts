import { phrase } from '../platform/i18n/message.ts';
import { punctuationText } from './mistakes/words/punctuation.ts';
import { Lines } from './lines.ts';
import { assignmentToValue } from './mistakes/broken/assignment-to-value.ts';
import { bareCondition } from './mistakes/broken/bare-condition.ts';
import { bareNotes } from './mistakes/broken/bare-notes.ts';
import { BrokenProgram, type BrokenRule, type ParseError } from './mistakes/broken/broken-program.ts';
import { declaredTwice } from './mistakes/broken/declared-twice.ts';
import { foreignKeyword } from './mistakes/broken/foreign-keyword.ts';
import { misspeltKeyword } from './mistakes/broken/misspelt-keyword.ts';
import { moduleSyntax } from './mistakes/broken/module-syntax.ts';
import { strayAwait } from './mistakes/broken/stray-await.ts';
import { strayBracket } from './mistakes/broken/stray-bracket.ts';
import { typedDeclaration } from './mistakes/broken/typed-declaration.ts';
import { unclosedBracket } from './mistakes/broken/unclosed-bracket.ts';
import { unclosedText } from './mistakes/broken/unclosed-text.ts';
import { valuesWithoutComma } from './mistakes/broken/values-without-comma.ts';
import { wrapper } from './mistakes/broken/wrapper.ts';
import { problemOf, quote, type Finding } from './mistakes/finding.ts';
import { pascal } from './mistakes/pascal.ts';
import { pasteDamage } from './mistakes/paste-damage.ts';
import type { Problem } from './problem.ts';

/** The first rule that finds something wins, so causes come before what they lead to. */
const RULES: readonly BrokenRule[] = [
  declaredTwice,
  ({ text }) => pasteDamage(text),
  wrapper,
  moduleSyntax,
  unclosedText,
  strayAwait,
  bareNotes,
  typedDeclaration,
  ({ text, tokens }) => pascal(text, tokens),
  foreignKeyword,
  misspeltKeyword,
  assignmentToValue,
  strayBracket,
  unclosedBracket,
  bareCondition,
  valuesWithoutComma,
];

function unexplained({ tokens, stop }: BrokenProgram): Finding {
  const token = tokens[stop];
  return {
    kind: 'syntax',
    at: token ?? tokens.at(-1) ?? { start: 0, end: 0 },
    what: token
      ? phrase(punctuationText.syntax, { found: quote(token.text) })
      : phrase(punctuationText.endsEarly),
    advice: phrase(punctuationText.syntaxAdvice),
  };
}

function explain(program: BrokenProgram): Finding {
  for (const rule of RULES) {
    const finding = rule(program);
    if (finding && finding.at.start <= program.reach) return finding;
  }
  return unexplained(program);
}

/** Why a program cannot be read, given where the parser gave up. */
export function explainSyntaxError(text: string, error: ParseError): Problem[] {
  const finding = explain(new BrokenProgram(text, error));
  return [{ ...problemOf(finding, new Lines(text), 'error'), details: error.message }];
}
