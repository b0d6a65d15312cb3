import type { Frame } from '../../../sandbox/fault.ts';
import { isStackOverflow } from '../../../sandbox/host-errors.ts';
import type { BusyLine, EndlessReason, LoopGuide, LoopState } from '../../../sandbox/loop-state.ts';
import type { Compiled } from '../compile.ts';
import type { GuardedLoop, LoopGuards } from './guards.ts';
import { Memory } from './memory.ts';
import { topLevelFunctions, type OwnFunction } from './own-functions.ts';
import { reasonFor } from './reason.ts';
import { Statements, type TestedLoop } from './statements.ts';
import { NoProof } from './values.ts';
import { isPseudoUnit } from '../source.ts';

/** A program with any of these may go on after it has run out of memory. */
const MAY_RECOVER = /\b(try|async|Promise)\b/;

/**
 * Proves a running loop endless by abstract interpretation: from the values that it has now, it works out ranges
 * that hold in all later turns. The proof stands only if no path ends, fails, waits, or does anything unknown.
 */
export class LoopProver implements LoopGuide {
  readonly guarded: readonly number[];

  constructor(
    private readonly compiled: Compiled,
    private readonly guards: LoopGuards,
  ) {
    this.guarded = [...guards.loops.keys()];
  }

  whyEndless(
    number: number,
    state: LoopState,
    originOf = (place: Frame): Frame => place,
  ): EndlessReason | undefined {
    const guarded = this.guards.loops.get(number);
    try {
      return guarded && this.prove(guarded, state, originOf);
    } catch (error) {
      if (error instanceof NoProof || isStackOverflow(error)) return undefined;
      throw error;
    }
  }

  lineOf(number: number): BusyLine | undefined {
    const { main } = this.compiled;
    const loop = this.compiled.loop(number);
    if (loop?.unit !== main) return undefined;
    const { line } = main.lines.positionOf(main.originOf(loop.offset));
    return { line, text: main.lines.text.split('\n', line).at(-1) ?? '' };
  }

  private prove(
    { loop, keys }: GuardedLoop,
    state: LoopState,
    originOf: (place: Frame) => Frame,
  ): EndlessReason | undefined {
    const { units } = this.compiled;
    const { variables } = this.guards;
    const memory = new Memory(state, keys);
    const hasPseudo = units.some(isPseudoUnit);
    const statements = new Statements({ memory, variables, hasPseudo }, (place) =>
      this.functionAt(originOf(place), loop),
    );
    const { start, after } = statements.repeat(loop, memory.cells, false);
    if (after || (memory.mayGrow && units.some(({ js }) => MAY_RECOVER.test(js)))) return undefined;
    return reasonFor(loop, { variables, start, changed: memory.changed });
  }

  /** Not the function that holds the loop, since a second call of it would have variables of its own. */
  private functionAt(place: Frame, loop: TestedLoop): OwnFunction | undefined {
    const location = this.compiled.locate(place);
    if (!location) return undefined;
    const [, code] =
      topLevelFunctions(location.unit.ast).find(([, { start }]) => start === location.offset) ?? [];
    const holdsLoop =
      code && location.unit.loops.includes(loop) && code.start < loop.start && loop.end <= code.end;
    return holdsLoop ? undefined : code;
  }
}
