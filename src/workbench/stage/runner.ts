import { callsThat } from '../../../sandbox/library.ts';
import { releasesAfter } from '../../../sandbox/held-keys.ts';
import type { Action, KeptValues, Recording } from '../../../sandbox/recording.ts';
import { firstUpdate } from '../../runs/live/first-update.ts';
import { LiveRun } from '../../runs/live/live-run.ts';
import type { Breaks, LiveUpdate } from '../../runs/live/protocol.ts';
import { mentions, type Source } from '../../language/source.ts';
import { Keeper } from '../../platform/storage/keeper.ts';
import { wakeAudio } from '../../platform/ui/audio.ts';
import { Observable } from '../../platform/ui/signal.ts';
import { livePool } from '../../runs/browser/live-pool.ts';
import { Newest } from '../../platform/newest.ts';
import { loadSpeaker } from './sound/load-speaker.ts';

export type RunStatus = 'idle' | 'starting' | 'running' | 'busy' | 'finished' | 'stopped' | 'failed';

/** A run that says nothing for this long after its start is inside a built-in function that takes long. */
const SILENCE_MS = 2500;

export interface StartOptions {
  readonly recording?: Recording;
  /** The turn of the recording from which the run goes on. */
  readonly turn?: number;
  /**
   * Where `Pastreaza` stores. A new run has that of its text unless it is given another. A run that is given a
   * recording is a replay and stores nothing, unless it is given a keeper too.
   */
  readonly keeper?: Keeper;
  readonly takesKeys?: boolean;
  readonly breaks?: Breaks;
  /** For a run that nobody has asked to play, such as the replay of a check. It is heard once the player joins in. */
  readonly isSilent?: boolean;
}

export function freshRecording(keeper?: Keeper): Recording {
  const kept = keeper?.read() ?? [];
  const [seed = 1] = crypto.getRandomValues(new Uint32Array(1));
  // The run's dates have no time zone, so its clock is set to what the learner's own shows.
  return {
    seed,
    epoch: Date.now() - new Date().getTimezoneOffset() * 60_000,
    inputs: [],
    ...(kept.length > 0 && { kept }),
  };
}

/** Runs one program at a time for one LED screen. */
export class Runner extends Observable {
  status: RunStatus = 'idle';
  /** Why, while the status is `failed`. */
  failure?: unknown;
  run?: LiveRun;
  /** Grows with each start, so that an element can tell a new run from the one before. */
  starts = 0;
  /** Whether the present run asked for the keyboard when it started. */
  takesKeys = false;
  isSilent = false;
  keeper?: Keeper;
  /** What the keeper held when it was last looked at. */
  kept: KeptValues = [];

  private readonly nothingYet = firstUpdate();
  private readonly starting = new Newest();
  private hasAnswered = false;
  private early: Action[] = [];
  private silence?: ReturnType<typeof setTimeout>;

  get latest(): LiveUpdate {
    return this.run?.latest ?? this.nothingYet;
  }

  /** What has been done and is not in the run's recording yet. */
  get pending(): Action[] {
    return this.run?.pending ?? [...this.early];
  }

  get isRunning(): boolean {
    return this.status === 'starting' || this.status === 'running' || this.status === 'busy';
  }

  /** Changes with the status, the console and the problems, and not with the screen. */
  get progress(): string {
    const { problems, hasRun, isRefining } = this.latest;
    const facts = [this.starts, this.status, hasRun, isRefining, this.run?.hasInput, this.run?.log.total];
    return [...facts, problems.length, problems.at(-1)?.severity].join();
  }

  /** Whether a run has yet to say anything. On a slow computer that outlasts the status `starting`. */
  get isAwaited(): boolean {
    return this.isRunning && !this.hasAnswered;
  }

  /** Fetches the engine ahead of the first run. A failure is left for that run to meet and report. */
  prepare(): void {
    livePool().catch(() => undefined);
  }

  start(
    source: Source,
    {
      recording: given,
      keeper = given ? undefined : Keeper.ofText(source.text),
      turn = 0,
      takesKeys = true,
      isSilent = false,
      breaks,
    }: StartOptions = {},
  ): void {
    this.clear();
    const recording = given ?? freshRecording(keeper);
    this.keeper = keeper;
    this.kept = keeper?.read() ?? [];
    // The fingers that held keys at that moment have long left them.
    if (turn > 0) this.early = releasesAfter(recording.inputs);
    const signal = this.starting.begin();
    this.takesKeys = takesKeys;
    this.isSilent = isSilent;
    const makesSound = mentions(source, callsThat('sounds'));
    if (makesSound) wakeAudio();
    this.become('starting');
    Promise.all([livePool(), makesSound && loadSpeaker()])
      .then(async ([pool]) => {
        if (signal.aborted) return;
        this.run = new LiveRun(pool, source, recording, () => this.follow(), turn, breaks);
        for (const action of this.early.splice(0)) this.run.act(action);
        // A Worker that is still loading is silent too.
        await pool.started;
        if (!signal.aborted && this.status === 'starting')
          this.silence = setTimeout(() => this.become('busy'), SILENCE_MS);
      })
      .catch((error: unknown) => {
        console.error(error);
        if (!signal.aborted) this.fail(error);
      });
  }

  act(action: Action): void {
    if (!this.isRunning) return;
    this.isSilent = false;
    if (this.run) this.run.act(action);
    else this.early.push(action);
  }

  clearKept(): void {
    this.keeper?.clear();
    this.kept = [];
    this.notify();
  }

  stop(): void {
    if (!this.isRunning) return;
    this.starting.cancel();
    this.run?.stop();
    this.become('stopped');
  }

  /** Stops, and forgets the run. */
  clear(): void {
    this.starting.cancel();
    // A run that has ended may still have a Worker, which explains it.
    this.run?.stop();
    this.run = undefined;
    this.keeper = undefined;
    this.kept = [];
    this.early = [];
    this.hasAnswered = false;
    this.starts++;
    this.takesKeys = false;
    this.become('idle');
  }

  private follow(): void {
    this.hasAnswered = true;
    const { state, newlyKept = [] } = this.latest;
    if (this.keeper && newlyKept.length > 0) {
      this.keeper.keep(newlyKept);
      this.kept = this.keeper.read();
    }
    if (this.run?.crash) this.fail(this.run.crash);
    else if (state === 'ended') this.become('finished');
    else this.become(state === 'busy' ? 'busy' : 'running');
  }

  private fail(error: unknown): void {
    this.failure = error;
    this.become('failed');
  }

  private become(status: RunStatus): void {
    clearTimeout(this.silence);
    this.status = status;
    this.notify();
  }
}
