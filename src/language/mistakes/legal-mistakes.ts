import type { Finding } from './finding.ts';
import { dynamicImport, handlerProperty } from './legal/absent.ts';
import { accidentalJavaScript } from './legal/accidental-javascript.ts';
import { impossibleRange, neverEqual, valueAsCondition } from './legal/always-same.ts';
import { arrayAsNumber } from './legal/array-as-number.ts';
import { assignedPush } from './legal/assigned-push.ts';
import { indexPastEnd } from './legal/past-end.ts';
import { assignmentInCondition } from './legal/assignment-in-condition.ts';
import { backwardsOperator } from './legal/backwards-operator.ts';
import { missingBreak, oddCase } from './legal/cases.ts';
import { chainedComparison } from './legal/chained-comparison.ts';
import { commaInIndex } from './legal/comma-in-index.ts';
import { wrongConstructor } from './legal/constructors.ts';
import { definedTwice, hiddenVariable, repeatedTarget } from './legal/defined-again.ts';
import { droppedResult } from './legal/dropped-result.ts';
import { emptyBody } from './legal/empty-body.ts';
import { floorDivision } from './legal/floor-division.ts';
import { foreignMember } from './legal/foreign-member.ts';
import { functionForVariable } from './legal/function-for-variable.ts';
import { functionNotCalled } from './legal/function-not-called.ts';
import { handlerCalled } from './legal/handler-called.ts';
import { eventAsKey, neverListened, replacedHandler } from './legal/handlers.ts';
import { heldKeyOnce } from './legal/held-key-once.ts';
import { impossibleKey } from './legal/impossible-key.ts';
import { LegalProgram, type LegalRule, type ParsedFile } from './legal/legal-program.ts';
import { libraryClash } from './legal/library-clash.ts';
import { inForOf, wrongBounds } from './legal/loops.ts';
import { elseWithCondition, misleadingIndent } from './legal/misleading-layout.ts';
import { misspeltAssignment } from './legal/misspelt-assignment.ts';
import { misspeltMember } from './legal/misspelt-member.ts';
import { neverGivenValue } from './legal/never-given-value.ts';
import { neverMatches } from './legal/never-matches.ts';
import { noEffect, plainTemplate, selfAssignment, textWrite } from './legal/no-effect.ts';
import { lostThis, missingNew, sharedRow } from './legal/objects.ts';
import { caretPower, commaInNumber, impliedProduct } from './legal/school-maths.ts';
import { wrongOwnCall } from './legal/own-calls.ts';
import { pythonList } from './legal/python-list.ts';
import { addedAnswer, textMinus } from './legal/text-as-number.ts';
import { numbersSortedAsTexts } from './legal/text-order.ts';
import { stackedTimer, timerStoppedByName } from './legal/timers.ts';
import { colonForEquals, valuesInRoundBrackets } from './legal/wrong-sign.ts';
import { unknownName } from './legal/unknown-name.ts';
import { unreachableCode } from './legal/unreachable-code.ts';
import { bracketsAsFloor, fractionalDigits, fractionalIndex } from './legal/whole-numbers.ts';
import { assignedCall, callWithSquareBrackets, labelledCall, tooManyValues } from './legal/wrong-call.ts';

const RULES: readonly LegalRule[] = [
  unknownName,
  dynamicImport,
  misspeltAssignment,
  misspeltMember,
  libraryClash,
  neverGivenValue,
  assignmentInCondition,
  emptyBody,
  chainedComparison,
  commaInIndex,
  handlerCalled,
  functionNotCalled,
  droppedResult,
  impossibleKey,
  heldKeyOnce,
  unreachableCode,
  valueAsCondition,
  impossibleRange,
  neverEqual,
  backwardsOperator,
  oddCase,
  missingBreak,
  misleadingIndent,
  elseWithCondition,
  noEffect,
  textWrite,
  caretPower,
  impliedProduct,
  commaInNumber,
  floorDivision,
  hiddenVariable,
  definedTwice,
  eventAsKey,
  neverListened,
  stackedTimer,
  timerStoppedByName,
  missingNew,
  lostThis,
  sharedRow,
  fractionalDigits,
  bracketsAsFloor,
  fractionalIndex,
  foreignMember,
  pythonList,
  callWithSquareBrackets,
  tooManyValues,
  assignedCall,
  labelledCall,
  valuesInRoundBrackets,
  colonForEquals,
  neverMatches,
  wrongBounds,
  inForOf,
  selfAssignment,
  plainTemplate,
  arrayAsNumber,
  assignedPush,
  replacedHandler,
  handlerProperty,
  wrongConstructor,
  numbersSortedAsTexts,
  indexPastEnd,
  repeatedTarget,
  textMinus,
  addedAnswer,
  wrongOwnCall,
];

/** More than anyone reads. Rules find one mistake at a time, so this bounds their work too. */
export const MOST_OF_A_RULE = 20;

/** The mistakes of a file that can be read, in the order of its text. Their fixes have not been tried yet. */
export function legalMistakes(file: ParsedFile, support: readonly ParsedFile[]): Finding[] {
  const program = new LegalProgram(file, support);
  const accident = accidentalJavaScript(program);
  if (accident) return [accident];
  const misnamed = firstFew(functionForVariable(program));
  // The other rules would take such a name for the function.
  const others = RULES.flatMap((rule) => firstFew(rule(program))).filter(
    ({ at }) => !misnamed.some(({ at: name }) => at.start >= name.start && at.start <= name.end),
  );
  return [...misnamed, ...others].sort((a, b) => a.at.start - b.at.start);
}

function firstFew(findings: Iterable<Finding>): Finding[] {
  const few: Finding[] = [];
  for (const finding of findings) if (few.push(finding) === MOST_OF_A_RULE) break;
  return few;
}
