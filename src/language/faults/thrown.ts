import type { AnyNode } from 'acorn';
import { faultText } from '../words/faults.ts';
import { phrase } from '../../platform/i18n/message.ts';
import { nameOf } from '../tree.ts';
import { latest, type Rule } from './rule.ts';

/** The engine makes errors of these kinds only, and never a plain `Error`. */
const ENGINE_ERRORS = /^(Type|Reference|Range|Syntax|Internal|URI|Aggregate)Error$/;

/** What a program throws is in its author's own words. */
export const ownThrow: Rule = ({ fault, code, offset, trail, seen }) => {
  const advice = phrase(faultText.thrownAdvice);
  if (fault.kind === 'thrown') {
    const suspects = code.nodes.flatMap((node) => (node.type === 'ThrowStatement' ? node.argument : []));
    const thrown = latest(suspects, seen);
    return { culprit: thrown && code.parentOf(thrown), advice, suspects };
  }
  if (fault.kind !== 'error') return undefined;
  const maker = code.callAt(offset)?.callee;
  if (ENGINE_ERRORS.test(fault.name) && nameOf(maker) !== fault.name) return undefined;
  // An error of the program's own class is made inside its constructor, one call further in.
  const throwOf = (place: number): AnyNode | undefined => {
    const call = code.callAt(place);
    const parent = call && code.parentOf(call);
    return parent?.type === 'ThrowStatement' ? parent : undefined;
  };
  const what = phrase(faultText.thrown, { value: fault.message || fault.name });
  return { kind: 'thrown', culprit: trail.map(throwOf).find(Boolean), what, advice };
};
