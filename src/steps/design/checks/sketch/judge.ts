import type { Design } from '../../model/design.ts';
import { functionsNamedIn, tidyName } from '../../model/names.ts';
import { reachedFunctions } from '../../model/reach.ts';
import { filledRows } from '../../model/rows.ts';
import { designCheckText as text, triggerNeededText } from '../../words/design-checks.ts';
import { designFaultText } from '../../words/design-faults.ts';
import { phrase, type Phrase } from '../../../../platform/i18n/message.ts';
import type { Failure } from '../../../../packs/verdict.ts';
import type { SketchCheck } from './check.ts';
import type { Content } from '../../../../platform/storage/work.ts';
import { designField } from '../../design-field.ts';
import type { Judging } from '../../../../packs/judging/judge.ts';
import { rowFault } from '../row-fault.ts';

export function judge(check: SketchCheck, answer: Content, { exercise }: Judging): Failure | undefined {
  const design = designField.read(answer);
  const what =
    rowFault(design, 'functions') ??
    sketchFault(check, design) ??
    mainFault(design, designField.read(exercise.solution));
  return what && { what };
}

/** A step whose own solution has no main program asks for none. */
function mainFault(design: Design, solution: Design): Phrase | undefined {
  const hasMain = ({ main }: Design): boolean => main.some((line) => /\p{L}/u.test(line));
  return hasMain(solution) && !hasMain(design) ? phrase(text.noMain) : undefined;
}

function sketchFault({ atLeast, runs }: SketchCheck, design: Design): Phrase | undefined {
  const functions = filledRows(design.functions);
  if (functions.length < atLeast) return phrase(text.moreFunctions, { count: atLeast - functions.length });
  if (runs && !functions.some(({ row }) => row.runs === runs)) return phrase(triggerNeededText[runs]);
  const reached = reachedFunctions(design);
  const idle = functions.find(({ number }) => !reached.has(number - 1))?.row;
  if (!idle) return undefined;
  const name = tidyName(idle.name);
  const isMiswritten = (line: string): boolean =>
    functionsNamedIn(line, [idle]).length === 0 &&
    functionsNamedIn(line.toLowerCase(), [{ ...idle, name: name.toLowerCase() }]).length > 0;
  const lines = [...design.main, ...design.functions.flatMap((plan) => (plan === idle ? [] : plan.steps))];
  return phrase(lines.some(isMiswritten) ? text.otherCase : designFaultText.neverCalled, { name });
}
