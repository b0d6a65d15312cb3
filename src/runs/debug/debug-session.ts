import type { Frame } from '../../../sandbox/fault.ts';
import { callsThat } from '../../../sandbox/library.ts';
import type { Machine } from '../../../sandbox/machine.ts';
import type { Point } from '../../../sandbox/screen.ts';
import type { Sandbox } from '../../../sandbox/sandbox.ts';
import { placeOf, type Compiled, type Extension } from '../../language/compile.ts';
import type { Findings, Plan } from '../../language/debug/guest-debugger.ts';
import type { Shown } from '../../language/debug/guest-values.ts';
import { DEBUGGER, Stepping, type NumberedStop } from '../../language/debug/stepping.ts';
import { lineOfStop } from '../../language/debug/stops.ts';
import { globalVariables, type VisibleName } from '../../language/debug/visible-names.ts';
import { explainFault } from '../../language/explain-fault.ts';
import { countAtMost } from '../../language/lines.ts';
import type { Callee } from '../../language/trace/guest-tracer.ts';
import { TRACER, Tracing } from '../../language/trace/tracing.ts';
import { CompileError, compileOrThrow } from './compile-error.ts';
import type {
  Command,
  DebugReply,
  DebugRequest,
  Moment,
  RecordedRun,
  Timeline,
  Variable,
} from './protocol.ts';
import { Replayer, stepsBegun } from './replayer.ts';

const CONSOLE_LINES = 200;
const DRAWING_CALLS = callsThat('draws', 'erases');
const ANY_DEPTH = 1e6;

function findingsOf(machine: Machine): Findings {
  return JSON.parse(machine.evaluate(`${DEBUGGER}.findings()`) ?? '{"changes":[]}') as Findings;
}

/** Answers every question about one run by playing it again. */
export class DebugSession {
  timeline!: Timeline;
  private end!: Moment;
  private turnStarts: number[] = [];
  /** The functions round the calls that were open at the moment given last. */
  private open?: { step: number; depth: number; stops: number[] };
  /** The same run with its calls counted, which is slower. It is never surveyed. */
  private traced?: { readonly session: DebugSession; readonly tracing: Tracing };
  private readonly compiled: Compiled;
  readonly replayer: Replayer;

  private constructor(
    private readonly sandbox: Sandbox,
    private readonly run: RecordedRun,
    extension: Extension,
    private readonly stops: readonly NumberedStop[],
  ) {
    this.compiled = compileOrThrow(run.source, extension);
    this.replayer = new Replayer(sandbox, this.compiled, run);
  }

  static async start(sandbox: Sandbox, run: RecordedRun): Promise<DebugSession> {
    const stepping = new Stepping(run.source);
    const session = new DebugSession(sandbox, run, stepping, stepping.stops);
    await session.survey();
    return session;
  }

  async perform(command: Command): Promise<Moment | undefined> {
    const { steps, marks, errorStep } = this.timeline;
    switch (command.go) {
      case 'to':
        return this.goTo(command.step);
      case 'trouble':
        return this.goTo(errorStep ?? marks.at(-1)?.step ?? 0);
      case 'over':
      case 'out':
        return this.leave(command.from, command.go === 'out' ? 1 : 0);
      case 'forward':
        return (
          (await this.first({ from: command.from + 1, to: steps, stops: this.stopsOn(command.lines) })) ??
          this.end
        );
      case 'breakpoint':
        return (
          (await this.first({
            from: this.turnStarts.at(-1) ?? 0,
            to: steps,
            stops: this.stopsOn(command.lines),
          })) ?? this.end
        );
      case 'backward':
        return this.goTo((await this.last(command.from, { stops: this.stopsOn(command.lines) })) ?? 0);
      case 'why':
        return this.why(command.point, command.from);
      case 'event':
        return (await this.goToEvent(command.event)) ?? this.end;
    }
  }

  private async survey(): Promise<void> {
    const machine = await this.replayer.survey();
    const { turns, sounds } = this.replayer;
    const { error, inputs } = machine;
    const steps = stepsBegun(machine);
    this.turnStarts = turns.map((turn) => turn.steps);
    this.end = this.momentOf(machine, { step: steps, changes: [] });
    const marks = turns.slice(1).flatMap((turn, index) => {
      const input =
        turn.inputs < (turns[index + 2]?.inputs ?? inputs.length) ? inputs[turn.inputs] : undefined;
      return input ? { step: turn.steps, input } : [];
    });
    this.timeline = { steps, marks, sounds };
    if (!error) return;
    const stop = this.innermostStop(error.stack, 0);
    const lastTurn = this.turnStarts.at(-1) ?? 0;
    // Of an endless loop, the first rounds are as telling as the last, and far quicker to reach.
    const loop = error.kind === 'endless' ? this.compiled.loop(error.loop)?.node : undefined;
    const inLoop = this.stops.flatMap(({ around }, id) => (loop && around.includes(loop) ? id : []));
    const found = loop
      ? (await this.first({ from: lastTurn, to: steps, stops: inLoop }))?.step
      : await this.last(steps, { stops: [stop] });
    this.timeline = {
      steps,
      marks,
      sounds,
      error: explainFault(error, this.compiled),
      errorStep: found ?? Math.max(0, steps - 1),
    };
  }

  private async goTo(step: number): Promise<Moment> {
    const from = Math.max(0, step);
    return (
      (await this.first({ from, to: Math.min(from + 1, this.timeline.steps), depth: ANY_DEPTH })) ?? this.end
    );
  }

  /** A call may start or end in the middle of a step, or in a supporting file, which has none. */
  private goToEvent(event: number): Promise<Moment | undefined> {
    if (!this.traced) {
      const tracing = new Tracing(this.run.source);
      const session = new DebugSession(this.sandbox, this.run, tracing, tracing.stepping.stops);
      this.traced = { session, tracing };
    }
    const { session, tracing } = this.traced;
    return session.replayer.replayFromStart(`${TRACER}.stopAt(${event})`, (machine) => {
      const { callee } = JSON.parse(machine.evaluate(`${TRACER}.reached()`) ?? '{}') as { callee?: Callee };
      if (callee === undefined) return undefined;
      const routine = typeof callee === 'number' ? tracing.routines[callee] : undefined;
      const names = routine ? [routine.isPseudo ? 'self' : 'this', ...routine.parameters] : [];
      const findings = findingsOf(machine);
      const stop = session.innermostStop(machine.framesOf(findings.stack ?? ''), routine?.isOwn ? 1 : 0);
      const step = Math.max(0, stepsBegun(machine) - 1);
      const locals = names.map((name) => ({ name, scope: 'local' as const }));
      return { ...session.momentOf(machine, { ...findings, step, stop }, locals), event };
    });
  }

  /** The statement of the learner's own file that is running, past that many of its innermost calls. */
  private innermostStop(stack: readonly Frame[], skipped: number): number {
    const at = stack
      .map((frame) => this.compiled.locate(frame))
      .filter((place) => place?.unit === this.compiled.main)[skipped];
    return this.stops.findIndex(({ start, end }) => at && start <= at.offset && at.offset < end);
  }

  private async first(plan: Plan): Promise<Moment | undefined> {
    if (plan.from >= plan.to || plan.stops?.length === 0) return undefined;
    return this.replayer.replay({ ...plan, find: 'first' }, (machine) => {
      const findings = findingsOf(machine);
      return findings.step === undefined ? undefined : this.momentOf(machine, findings);
    });
  }

  /** Looks back in ever longer stretches, since the answer is usually near. */
  private async last(before: number, match: Pick<Plan, 'stops' | 'depth'>): Promise<number | undefined> {
    if (match.stops?.length === 0) return undefined;
    let to = before;
    for (let length = 2000; to > 0; length *= 30) {
      const from = Math.max(0, to - length);
      const { step } = await this.replayer.replay({ ...match, find: 'last', from, to }, findingsOf);
      if (step !== undefined) return step;
      to = from;
    }
    return undefined;
  }

  /** Goes on to the next step with fewer calls open, or as many; at the latest, to the first after a wait. */
  private async leave(step: number, levels: number): Promise<Moment> {
    if (this.open?.step !== step) await this.goTo(step);
    const { depth = 0, stops = [] } = this.open ?? {};
    const to = this.turnStarts[countAtMost(this.turnStarts, step)] ?? this.timeline.steps;
    return (
      (await this.first({ from: step + 1, to, depth: depth - levels, shallowStops: stops })) ?? this.goTo(to)
    );
  }

  /** The statement that gave a point its colour. A redraw that leaves the point as it found it is not the reason. */
  private async why(point: Point, step: number): Promise<Moment | undefined> {
    const calls = DRAWING_CALLS.filter((name) => !this.compiled.program.ownNames.includes(name));
    const { changes } = await this.replayer.replay(
      { from: step, to: step, watch: { ...point, calls } },
      findingsOf,
    );
    const turnOf = (steps: number): number => countAtMost(this.turnStarts, steps - 1);
    const lastOfEachTurn = changes.filter(
      ({ steps }, index) => turnOf(steps) !== turnOf(changes[index + 1]?.steps ?? -1),
    );
    const change =
      lastOfEachTurn.findLast(
        ({ colour }, index) => colour !== (lastOfEachTurn[index - 1]?.colour ?? 'ALB'),
      ) ?? lastOfEachTurn.at(-1);
    const found = change && (await this.last(change.steps, { depth: change.depth }));
    return found === undefined ? undefined : this.goTo(found);
  }

  private stopsOn(lines: readonly number[]): number[] {
    return this.stops.flatMap((stop, id) => (lines.includes(lineOfStop(this.compiled.main, stop)) ? id : []));
  }

  private momentOf(
    machine: Machine,
    { step = 0, stop: id = -1, stack = '', locals = [] }: Findings,
    names: readonly VisibleName[] = this.stops[id]?.names ?? [],
  ): Moment {
    const { main } = this.compiled;
    const stop = this.stops[id];
    const frames = machine.framesOf(stack).flatMap((frame) => {
      const location = this.compiled.locate(frame);
      return location ? { name: frame.functionName.replace('<eval>', ''), location } : [];
    });
    this.noteOpenCalls(
      step,
      frames.filter(({ location }) => location.unit === main).map(({ location }) => location.offset),
    );

    const globals = JSON.parse(
      machine.evaluate(`${DEBUGGER}.globals(${JSON.stringify(globalVariables(main.ast))})`) ?? '[]',
    ) as { name: string; value: Shown | null }[];
    const variables = [
      ...names.map((name, index) => ({ ...name, value: locals[index] })),
      ...globals.map((variable) => ({ ...variable, scope: 'global' as const })),
    ].filter((variable): variable is Variable => Boolean(variable.value));

    const { screen, caption, log, turn, inputs } = machine;
    const turnStart = this.replayer.turns[turn];
    // Before anything of a turn has run, its input can still be taken back.
    const isFresh = stop && turn > 0 && turnStart?.steps === step;
    const position = (offset: number): { line: number; column: number } =>
      main.lines.positionOf(main.originOf(offset));
    return {
      step,
      place: stop && { start: position(stop.start), end: position(stop.end) },
      calls: frames.map(({ name, location }) => ({
        name,
        line: placeOf(location).line,
        file: location.unit.file,
      })),
      variables,
      screen,
      caption,
      ...(machine.cards.length > 0 && { cards: machine.cards }),
      ...(machine.readsHeldKeys && { heldKeys: machine.heldKeys }),
      lines: log.since(Math.max(0, log.total - CONSOLE_LINES)).map(({ text }) => text),
      resume: isFresh ? { turn: turn - 1, inputs: turnStart.inputs } : { turn, inputs: inputs.length },
    };
  }

  /** Counting the open calls is slow, so stepping over a call counts them only in functions that are open now. */
  private noteOpenCalls(step: number, offsets: readonly number[]): void {
    const places = [...new Set(offsets)];
    const stops = this.stops.flatMap(({ around }, id) => {
      const owner = around.findLast((node) => 'params' in node);
      return !owner || places.some((offset) => owner.start <= offset && offset <= owner.end) ? id : [];
    });
    this.open = { step, depth: offsets.length, stops };
  }
}

let current: { id: string; session: DebugSession } | undefined;

/** Gives nothing when it needs the run. */
export async function debug(
  sandbox: Sandbox,
  { id, run, command }: DebugRequest,
): Promise<DebugReply | undefined> {
  if (current?.id !== id) {
    if (!run) return undefined;
    current?.session.replayer.close();
    current = undefined;
    try {
      current = { id, session: await DebugSession.start(sandbox, run) };
    } catch (error) {
      if (error instanceof CompileError) return { syntaxError: error.problem };
      throw error;
    }
  }
  return { timeline: run && current.session.timeline, moment: await current.session.perform(command) };
}
