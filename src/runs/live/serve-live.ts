import { ConsoleLog } from '../../../sandbox/console-log.ts';
import type { Engine } from '../../../sandbox/engine.ts';
import { callsThat } from '../../../sandbox/library.ts';
import { LIMITS } from '../../../sandbox/limits.ts';
import { MessageInbox, SharedInbox } from '../../../sandbox/live/inbox.ts';
import { LiveDriver, type Activity, type Receipt } from '../../../sandbox/live/live-driver.ts';
import { Machine } from '../../../sandbox/machine.ts';
import { Sandbox } from '../../../sandbox/sandbox.ts';
import type { Cue } from '../../../sandbox/sounds.ts';
import { compile, placeOf, type Compiled } from '../../language/compile.ts';
import { stuckVariable } from '../../language/faults/endless.ts';
import type { Problem } from '../../language/problem.ts';
import { mayRefine, problemsOfRun, refinedProblems } from '../../language/run-problems.ts';
import { breakingAt } from '../../language/debug/stops.ts';
import { mentions } from '../../language/source.ts';
import { testedKeys } from '../../language/tested-keys.ts';
import { withoutBlocking } from '../../language/waits/without-blocking.ts';
import { firstUpdate } from './first-update.ts';
import type { LiveRequest, LiveUpdate } from './protocol.ts';
import { soundingOf } from './sounding.ts';

type Start = LiveRequest & { type: 'start' };

/** A warm engine for the run, and the sandbox for a second run that explains it. */
interface WarmEngine {
  readonly engine: Engine;
  readonly sandbox: Sandbox;
}

/** Takes the parser and the engine once down their usual paths, so that the real run finds them compiled. */
const WARM_UP: Start = {
  type: 'start',
  source: {
    text: `let n = 0; const m = Matrice(1, 3);
      function f(ev) { StingeTot(); for (let x = 1; x < 3; x++) if (TastaApasata(ev) === 'a') Aprinde(x + (m[0][n++] % 2), 1, ROSU); }
      while (n > 0) { n = n - 1; }
      function rest(ms) { Pauza(ms); }
      AscultaTaste(f); rest(1); rest(1000);`,
  },
  recording: { seed: 1, inputs: [{ kind: 'key', key: 'a', at: 0 }] },
  turn: 2,
  actions: [],
};

/** The inside of a live Worker: gives the function that takes its messages. */
export function serveLive(
  send: (update: LiveUpdate) => void,
  onPrepared?: () => void,
): (request: LiveRequest) => Promise<void> {
  const messages = new MessageInbox();
  let warm: Promise<WarmEngine> | undefined;
  let session: LiveSession | undefined;
  return async (request) => {
    if (request.type === 'prepare') {
      warm = warmUp(request.wasm);
      await warm;
      onPrepared?.();
    } else if (request.type === 'action') {
      messages.actions.push(request.action);
      session?.resume();
    } else if (warm) {
      messages.actions.push(...request.actions);
      session = sessionFor(await warm, request, messages, send);
      session?.start();
    }
  };
}

function sessionFor(
  warm: WarmEngine,
  request: Start,
  messages: MessageInbox,
  send: (update: LiveUpdate) => void,
): LiveSession | undefined {
  const compilation = compile(request.source, breakingAt(request.breaks?.lines ?? []));
  if (compilation.compiled) return new LiveSession(warm, compilation.compiled, request, messages, send);
  send({ ...firstUpdate(), state: 'ended', problems: compilation.problems });
  return undefined;
}

async function warmUp(wasm: WebAssembly.Module): Promise<WarmEngine> {
  const sandbox = new Sandbox(wasm);
  const warm = { engine: await sandbox.borrow(), sandbox };
  const session = sessionFor(warm, WARM_UP, new MessageInbox(), () => undefined);
  session?.start();
  session?.dispose();
  return warm;
}

class LiveSession {
  private readonly machine: Machine;
  private readonly driver: LiveDriver;
  private readonly keys: string[];
  private readonly mentionsSound: boolean;
  /** The number of the last cue that was made while the run was replayed unseen. */
  private replayedCue = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly newlyKept = new Map<string, string>();
  private linesSent = 0;
  private inputsSent: number;
  private problems: Problem[] = [];
  private faultsExplained?: number;
  private isRefining = false;

  constructor(
    private readonly warm: WarmEngine,
    private readonly compiled: Compiled,
    private readonly request: Start,
    messages: MessageInbox,
    private readonly send: (update: LiveUpdate) => void,
  ) {
    const { recording, turn, inbox, breaks, origin } = request;
    this.driver = new LiveDriver(
      {
        inbox: inbox ? new SharedInbox(inbox) : messages,
        now: () => performance.timeOrigin + performance.now(),
        publish: (_machine, activity, receipt) => this.publish(activity, receipt),
        resumeAfter: (ms) => {
          if (ms < Infinity) this.timer = setTimeout(() => this.resume(), Math.ceil(ms));
        },
      },
      { inputs: recording.inputs, turn, breaksFromTurn: breaks?.fromTurn, origin },
    );
    const log = new ConsoleLog(LIMITS.pageConsole);
    const program = withoutBlocking(compiled.program);
    // After the debugger, the last turn may have been played only as far as a breakpoint.
    const firstNewTurn = turn === 0 || breaks?.fromTurn === turn + 1 ? turn : turn + 1;
    const onKeep = (name: string, json: string): void => {
      if (this.machine.turn >= firstNewTurn) this.newlyKept.set(name, json);
    };
    const onSound = ({ number }: Cue): void => {
      if (turn > 0 && this.machine.turn <= turn) this.replayedCue = number;
    };
    this.mentionsSound = mentions(request.source, callsThat('sounds'));
    this.machine = new Machine(warm.engine, program, this.driver, { ...recording, log, onSound, onKeep });
    this.keys = testedKeys(compiled.units.map(({ ast }) => ast));
    this.inputsSent = recording.inputs.length;
  }

  start(): void {
    this.machine.start();
    this.publishEnd();
  }

  resume(): void {
    if (this.machine.hasEnded) return;
    clearTimeout(this.timer);
    this.machine.resume();
    this.publishEnd();
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.machine.dispose();
  }

  private publishEnd(): void {
    const { machine, compiled, request } = this;
    if (!machine.hasEnded) return;
    const publish = (): void => this.publish({ state: 'ended' }, { taken: 0, held: [] });
    const run = { source: request.source, compiled, conditions: request.recording, machine };
    this.isRefining = !this.driver.isAtBreakpoint && mayRefine(run);
    publish();
    if (!this.isRefining) return;
    void refinedProblems(this.warm.sandbox, run)
      // With no memory for a second engine, the explanation that was shown still holds.
      .catch(() => this.problems)
      .then((problems) => {
        this.problems = problems;
        this.isRefining = false;
        publish();
      });
  }

  private publish(activity: Activity | { state: 'ended' }, receipt: Receipt): void {
    const { machine, compiled } = this;
    const faults = machine.warnings.length + Number(machine.hasEnded);
    if (faults !== this.faultsExplained) this.problems = problemsOfRun(machine, compiled);
    this.faultsExplained = faults;
    const loop = activity.state === 'busy' ? compiled.loop(activity.loop) : undefined;
    this.send({
      ...receipt,
      state: activity.state,
      isBlocked: activity.state === 'waiting' && activity.isBlocked,
      isAtRest: activity.state === 'waiting' && activity.isAtRest,
      busyLine: loop?.unit === compiled.main ? placeOf(loop).line : undefined,
      stuckVariable: loop?.unit === compiled.main ? stuckVariable(loop) : undefined,
      isRefining: this.isRefining,
      hasRun: true,
      atBreakpoint: this.driver.isAtBreakpoint,
      turn: machine.turn,
      clock: machine.clock,
      screen: machine.screen,
      caption: machine.caption,
      captions: machine.captions,
      cards: machine.cards,
      sound: this.mentionsSound || machine.sounds ? soundingOf(machine, this.replayedCue) : undefined,
      question: machine.question,
      listensToKeys: machine.wantsKeys,
      readsHeldKeys: machine.readsHeldKeys,
      pollsKeys: machine.pollsKeys,
      listensToClicks: machine.listensToClicks,
      keys: this.keys,
      problems: this.problems,
      lines: machine.log.since(this.linesSent),
      inputs: machine.inputs.slice(this.inputsSent),
      newlyKept: [...this.newlyKept],
    });
    this.newlyKept.clear();
    this.linesSent = machine.log.total;
    this.inputsSent = Math.max(this.inputsSent, machine.inputs.length);
  }
}
