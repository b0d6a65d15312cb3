import type { Identifier } from 'acorn';
import { full } from 'acorn-walk';
import type { EndlessReason } from '../../../sandbox/loop-state.ts';
import { isCompilersOwn } from '../tree.ts';
import { decidersOf } from './deciders.ts';
import type { Cells } from './memory.ts';
import type { TestedLoop } from './statements.ts';
import { asRange, FAR, isNumber } from './values.ts';
import type { VariableKey, Variables } from './variables.ts';

/** What the proof found out about all the turns to come. */
export interface Findings {
  readonly variables: Variables;
  readonly start: Cells;
  readonly changed: ReadonlySet<VariableKey>;
}

/** The likeliest mistake behind a loop that is proved endless. */
export function reasonFor(
  { test, body }: TestedLoop,
  { variables, start, changed }: Findings,
): EndlessReason {
  if (!test || (test.type === 'Literal' && test.value)) return { why: 'no-exit' };
  const moving: Identifier[] = [];
  full(test, (node) => {
    if (node.type === 'Identifier' && !isCompilersOwn(node) && changed.has(variables.keyOf(node)))
      moving.push(node);
  });
  const [mover] = moving;
  if (!mover) {
    if (body.type === 'EmptyStatement' && changed.size === 0) return { why: 'empty-body' };
    const [decider] = decidersOf(test);
    return decider ? { why: 'unchanged', name: decider.name } : { why: 'stays-true' };
  }
  const value = start.get(variables.keyOf(mover));
  if (!value || !isNumber(value)) return { why: 'stays-true' };
  const { min, max } = asRange(value);
  const [grows, falls] = [max >= FAR, min <= -FAR];
  if (grows === falls) return { why: 'stays-true' };
  return { why: grows ? 'grows' : 'falls', name: mover.name };
}
