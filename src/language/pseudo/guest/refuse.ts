import type { FaultCause } from '../../../../sandbox/fault.ts';
import type { pseudoFaultText } from '../../words/pseudo-faults.ts';

export type Mistake = keyof typeof pseudoFaultText;

declare const $$refuse: (cause: FaultCause, message: string) => never;

/** `known` holds the names of which `facts.name` may be a misspelling. */
export function refuse(
  mistake: Mistake,
  facts: Record<string, string | number> = {},
  known?: string[],
): never {
  return $$refuse({ kind: 'pseudo', mistake, facts, known: known?.slice(0, 500) }, mistake);
}
