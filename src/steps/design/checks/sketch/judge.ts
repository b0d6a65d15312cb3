import type { Design } from '../../model/design.ts';
import { functionsNamedIn, tidyName } from '../../model/names.ts';
import { reachedFunctions } from '../../model/reach.ts';
import { filledRows } from '../../model/rows.ts';
import { designCheckText as text, triggerNeededText } from '../../words/design-checks.ts';
import { designFaultText } from '../../words/design-faults.ts';
import { phrase } from '../../../../platform/i18n/message.ts';
import type { Failure } from '../../../../packs/verdict.ts';
import type { Judging } from '../../../../packs/judging/judge.ts';
import { placesIn, type PlaceOf } from '../places.ts';
import type { SketchCheck } from './check.ts';
import type { Content } from '../../../../platform/storage/work.ts';
import { designField } from '../../design-field.ts';
import { rowFault } from '../row-fault.ts';

export { asWritten as examples } from '../../../../packs/for-test/examples.ts';

export function judge(check: SketchCheck, answer: Content, judging: Judging): Failure | undefined {
  const design = designField.read(answer);
  const placeOf = placesIn(design, 'functions', judging);
  return (
    rowFault(design, 'functions', placeOf) ??
    sketchFault(check, design, placeOf) ??
    mainFault(design, designField.read(judging.exercise.solution))
  );
}

/** A step whose own solution has no main program asks for none. */
function mainFault(design: Design, solution: Design): Failure | undefined {
  const hasMain = ({ main }: Design): boolean => main.some((line) => /\p{L}/u.test(line));
  return hasMain(solution) && !hasMain(design) ? { code: 'no-main', what: phrase(text.noMain) } : undefined;
}

function sketchFault({ atLeast, runs }: SketchCheck, design: Design, placeOf: PlaceOf): Failure | undefined {
  const functions = filledRows(design.functions);
  if (functions.length < atLeast)
    return {
      code: 'more-functions',
      what: phrase(text.moreFunctions, { count: atLeast - functions.length }),
    };
  if (runs && !functions.some(({ row }) => row.runs === runs))
    return { code: 'no-handler', what: phrase(triggerNeededText[runs]) };
  const reached = reachedFunctions(design);
  const unreached = functions.find(({ number }) => !reached.has(number - 1));
  if (!unreached) return undefined;
  const idle = unreached.row;
  const place = placeOf(unreached.number);
  const name = tidyName(idle.name);
  const isMiswritten = (line: string): boolean =>
    functionsNamedIn(line, [idle]).length === 0 &&
    functionsNamedIn(line.toLowerCase(), [{ ...idle, name: name.toLowerCase() }]).length > 0;
  const lines = [...design.main, ...design.functions.flatMap((plan) => (plan === idle ? [] : plan.steps))];
  return lines.some(isMiswritten)
    ? { code: 'call-in-other-case', place, what: phrase(text.otherCase, { name }) }
    : { code: 'never-called', place, what: phrase(designFaultText.neverCalled, { name }) };
}
