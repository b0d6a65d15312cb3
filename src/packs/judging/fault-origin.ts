import type { Fault } from '../../../sandbox/fault.ts';
import { placeOf, type Compiled } from '../../language/compile.ts';
import { explainPlainly } from '../../language/faults/plain.ts';
import { writtenName } from '../../language/pseudo/words.ts';
import { phrase, type Phrase } from '../../platform/i18n/message.ts';
import { blameText } from '../words/blame.ts';

/** Where in the pack's own code a run went wrong. The answer may still be the cause. */
export interface FaultOrigin {
  readonly file: string;
  readonly line?: number;
  /** What the file has on that line. */
  readonly text?: string;
  readonly what: Phrase;
  /** The code used this name, which nothing defines. */
  readonly unknownName?: string;
}

function unknownNameIn(fault: Fault): string | undefined {
  const name = fault.kind === 'error' ? /^'(.*)' is not defined$/.exec(fault.message)?.[1] : undefined;
  return name && writtenName(name);
}

/** The fault in words that quote none of the answer. */
export function describeOrigin(fault: Fault, compiled: Compiled): Pick<FaultOrigin, 'what' | 'unknownName'> {
  const { what, details } = explainPlainly(fault, compiled);
  const unknownName = unknownNameIn(fault);
  return { unknownName, what: details && !unknownName ? phrase(blameText.details, { details }) : what };
}

/** Nothing unless the program was in a supporting file at that moment. */
export function originInSupport(fault: Fault, compiled: Compiled): FaultOrigin | undefined {
  const [frame] = fault.stack;
  const location = fault.kind === 'endless' ? compiled.loop(fault.loop) : frame && compiled.locate(frame);
  if (!location) return undefined;
  const { file, line } = placeOf(location);
  return file === undefined ? undefined : { file, line, ...describeOrigin(fault, compiled) };
}
