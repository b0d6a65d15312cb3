import { phrase } from '../platform/i18n/message.ts';
import { Lines } from './lines.ts';
import { assignmentToValue } from './mistakes/broken/assignment-to-value.ts';
import { badName, nameInTwo } from './mistakes/broken/bad-name.ts';
import { bareCondition } from './mistakes/broken/bare-condition.ts';
import { bareNotes } from './mistakes/broken/bare-notes.ts';
import { bareText } from './mistakes/broken/bare-text.ts';
import { BrokenProgram, type BrokenRule, type ParseError } from './mistakes/broken/broken-program.ts';
import { callWithoutBrackets } from './mistakes/broken/call-without-brackets.ts';
import { wrongPair } from './mistakes/broken/wrong-pair.ts';
import { unmarkedNote } from './mistakes/broken/unmarked-note.ts';
import { declaredTwice } from './mistakes/broken/declared-twice.ts';
import { functionHeading, needlessWord } from './mistakes/broken/function-heading.ts';
import { wrongForm } from './mistakes/broken/forms.ts';
import { knownLine } from './mistakes/broken/known-lines.ts';
import { habitIn } from './mistakes/broken/habits.ts';
import { elseWithCondition, strayElse, strayExit } from './mistakes/broken/misplaced-word.ts';
import { misspeltKeyword } from './mistakes/broken/misspelt-keyword.ts';
import { moduleSyntax } from './mistakes/broken/module-syntax.ts';
import {
  comparisonWithoutValue,
  disorderedOperator,
  divisionAsComment,
  productWithoutSign,
} from './mistakes/broken/operators.ts';
import { searchRepair } from './mistakes/broken/repair-search.ts';
import {
  commaInNumber,
  fieldsWithEquals,
  forHeading,
  valuesWithSemicolons,
} from './mistakes/broken/separators.ts';
import { strayAwait } from './mistakes/broken/stray-await.ts';
import { strayBracket } from './mistakes/broken/stray-bracket.ts';
import { unclosedBracket } from './mistakes/broken/unclosed-bracket.ts';
import { unclosedText } from './mistakes/broken/unclosed-text.ts';
import { valuesWithoutComma } from './mistakes/broken/values-without-comma.ts';
import { problemOf, quote, type Finding } from './mistakes/finding.ts';
import { FixTrial } from './mistakes/fix-trial.ts';
import type { ParsedFile } from './mistakes/legal/legal-program.ts';
import { punctuationText } from './mistakes/words/punctuation.ts';
import type { Problem } from './problem.ts';

/** The first rule that finds something wins, so causes come before what they lead to. */
const RULES: readonly BrokenRule[] = [
  knownLine,
  habitIn,
  (program) => (program.isBalanced ? declaredTwice(program) : undefined),
  moduleSyntax,
  bareNotes,
  bareText,
  unclosedText,
  strayAwait,
  misspeltKeyword,
  divisionAsComment,
  disorderedOperator,
  assignmentToValue,
  strayBracket,
  unclosedBracket,
  bareCondition,
  forHeading,
  nameInTwo,
  callWithoutBrackets,
  wrongPair,
  unmarkedNote,
  elseWithCondition,
  strayElse,
  strayExit,
  needlessWord,
  functionHeading,
  badName,
  commaInNumber,
  productWithoutSign,
  comparisonWithoutValue,
  fieldsWithEquals,
  valuesWithSemicolons,
  valuesWithoutComma,
  declaredTwice,
];

/** These rules see only a sign that is out of place. The search may find the slip behind it. */
const SYMPTOM = /^(\w+-bracket|unclosed-quote|missing-comma|bare-condition|assignment-to-value)$/;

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

function explain(program: BrokenProgram, support: readonly ParsedFile[]): Finding {
  const trial = new FixTrial(program.text, support, program);
  const found = program.firstFinding(RULES);
  const known = found && trial.checked(found);
  if (known && !SYMPTOM.test(known.kind)) return known;
  if (known?.fix && known.kind !== 'stray-bracket' && trial.mistakesAfter(known.fix.edits)?.length === 0)
    return known;
  const repair = searchRepair(program, trial);
  const checked = repair && trial.checked(repair);
  if (!known || !checked) return known ?? checked ?? wrongForm(program) ?? unexplained(program);
  const left = ({ fix }: Finding): number =>
    fix ? (trial.mistakesAfter(fix.edits)?.length ?? Number.MAX_VALUE) : Infinity;
  const isNoComma = known.kind === 'missing-comma' && !known.fix && checked.kind === 'missing-operator';
  const isUnopened = known.kind === 'stray-bracket' && checked.kind === 'missing-sign' && left(checked) === 0;
  return left(checked) < left(known) || isNoComma || isUnopened ? checked : known;
}

/** Why a program cannot be read, given where the parser gave up. */
export function explainSyntaxError(
  text: string,
  error: ParseError,
  support: readonly ParsedFile[],
): Problem[] {
  const finding = explain(new BrokenProgram(text, error), support);
  return [{ ...problemOf(finding, new Lines(text), 'error'), details: error.message }];
}
