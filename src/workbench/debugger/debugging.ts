import { colourAt, type Point } from '../../../sandbox/screen.ts';
import type { Colour } from '../../../sandbox/colours.ts';
import type { Command, DebugReply, Moment, RecordedRun, Timeline } from '../../runs/debug/protocol.ts';
import { CancelledError } from '../../platform/workers/job-runner.ts';
import { randomId } from '../../platform/storage/work.ts';
import { explainError } from '../../platform/ui/dialog.ts';
import { replayJobs } from '../../runs/browser/replay-jobs.ts';
import { Observable } from '../../platform/ui/signal.ts';
import type { Recording } from '../../../sandbox/recording.ts';
import type { Problem } from '../../language/problem.ts';
import type { Source } from '../../language/source.ts';
import type { Editor } from '../editor/editor.ts';

const SLOW_MOTION_MS = [900, 350, 90];

/** The answer to "why has this point its colour?". */
export interface PointExplanation {
  readonly point: Point;
  readonly colour: Colour;
  readonly wasDrawn: boolean;
  /** The moment that was asked about. The answer lies before it, where the point does not have its colour yet. */
  readonly askedAt: Moment;
}

/** What a global variable is for, in the learner's own words. */
export interface VariableMeaning {
  readonly name: string;
  readonly meaning: string;
}

/** What the debugger needs of the work that it is open on. */
export interface DebugHost {
  readonly breakpoints: readonly number[];
  readonly editor?: Pick<Editor, 'showStep'>;
  playOn(source: Source, recording: Recording, turn: number): void;
}

/** The debugger while it is open on one run. */
export class Debugging extends Observable {
  timeline?: Timeline;
  moment?: Moment;
  /** The moment shown before this one, against which changes are marked. */
  before?: Moment;
  reason?: PointExplanation;
  errorMessage?: string;
  syntaxError?: Problem;
  isWorking = false;
  isPlaying = false;
  showsSequence = false;
  /** An index into the speeds of slow motion. */
  speed = 1;

  private readonly id = randomId();
  private readonly closing = new AbortController();
  /** Commands wait their turn, and each is made from the moment that the one before reached. */
  private queue: (() => Command)[] = [];
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly session: DebugHost,
    readonly run: RecordedRun,
  ) {
    super();
  }

  get step(): number {
    return this.moment?.step ?? 0;
  }

  get placeInEditor(): Moment['place'] {
    const place = this.moment?.place;
    return place && place.start.line <= (this.run.lastEditorLine ?? Infinity) ? place : undefined;
  }

  get isAtEnd(): boolean {
    return this.step === this.timeline?.steps;
  }

  /** Whose screen is shown. While a point is explained it stays the one asked about, so that the next question is about it too. */
  get screenMoment(): Moment | undefined {
    return this.reason?.askedAt ?? this.moment;
  }

  /** The first replay failed, so there is nothing to step through. */
  get hasFailed(): boolean {
    return !this.timeline && !!(this.syntaxError ?? this.errorMessage);
  }

  /** The latest input before the present moment. */
  get lastMark(): Timeline['marks'][number] | undefined {
    return this.timeline?.marks.findLast(({ step }) => step <= this.step);
  }

  send(command: () => Command): void {
    this.isPlaying = false;
    // A held key must not pile up more steps than can be shown.
    if (this.queue.length < 20) this.queue.push(command);
    void this.work();
  }

  /** While a slider is dragged, only its latest place matters. */
  seek(step: number): void {
    this.queue = [];
    this.send(() => ({ go: 'to', step }));
  }

  /** Like `seek`, for the start or the end of a call. */
  seekEvent(event: number): void {
    this.queue = [];
    this.send(() => ({ go: 'event', event }));
  }

  showSequence(isShown: boolean): void {
    this.showsSequence = isShown;
    this.notify();
  }

  stepBy(offset: number): void {
    this.send(() => ({ go: 'to', step: this.step + offset }));
  }

  stepCall(go: 'over' | 'out'): void {
    this.send(() => ({ go, from: this.step }));
  }

  /** At the end of what was recorded, going forward means playing on. */
  continue(go: 'forward' | 'backward'): void {
    if (go === 'forward' && this.isAtEnd) return this.playOn();
    this.send(() => ({ go, from: this.step, lines: this.session.breakpoints }));
  }

  goToInput(direction: 1 | -1): void {
    this.send(() => {
      const { marks = [], steps = 0 } = this.timeline ?? {};
      const mark =
        direction > 0
          ? marks.find(({ step }) => step > this.step)
          : marks.findLast(({ step }) => step < this.step);
      return { go: 'to', step: mark?.step ?? (direction > 0 ? steps : 0) };
    });
  }

  askWhy(point: Point): void {
    this.send(() => ({ go: 'why', from: this.screenMoment?.step ?? 0, point }));
  }

  toggleSlowMotion(): void {
    this.isPlaying = !this.isPlaying;
    if (this.isPlaying) this.queue = [() => ({ go: 'to', step: this.isAtEnd ? 0 : this.step + 1 })];
    void this.work();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.notify();
  }

  /** Leaves the debugger for a live run that goes on from here. What came after is forgotten. */
  playOn(): void {
    if (!this.moment) return;
    const { turn, inputs } = this.moment.resume;
    const { source, recording } = this.run;
    const taken = this.timeline?.marks.slice(0, inputs).map(({ input }) => input) ?? [];
    this.session.playOn(source, { ...recording, inputs: taken }, turn);
  }

  close(): void {
    this.isPlaying = false;
    clearTimeout(this.timer);
    this.closing.abort();
  }

  private async work(): Promise<void> {
    clearTimeout(this.timer);
    this.notify();
    if (this.isWorking) return;
    this.isWorking = true;
    try {
      for (let next = this.queue.shift(); next; next = this.queue.shift()) await this.perform(next());
    } catch (error) {
      if (error instanceof CancelledError) return;
      this.errorMessage = explainError(error);
      this.isPlaying = false;
    }
    this.isWorking = false;
    this.isPlaying &&=
      !this.isAtEnd && !this.session.breakpoints.includes(this.moment?.place?.start.line ?? 0);
    const goOn = (): void => {
      this.queue.push(() => ({ go: 'to', step: this.step + 1 }));
      void this.work();
    };
    if (this.isPlaying) this.timer = setTimeout(goOn, SLOW_MOTION_MS[this.speed]);
    this.notify();
  }

  private async perform(command: Command): Promise<void> {
    const ask = (run?: RecordedRun): Promise<DebugReply | undefined> =>
      replayJobs.run('debug', { id: this.id, run, command }, { signal: this.closing.signal });
    const withoutRun = this.timeline && (await ask());
    const reply = withoutRun ?? (await ask(this.run)) ?? {};
    const askedAt = this.screenMoment;
    this.reason = undefined;
    if (command.go === 'why' && askedAt) {
      const { point } = command;
      this.reason = { point, colour: colourAt(askedAt.screen, point), wasDrawn: !!reply.moment, askedAt };
    }
    this.errorMessage = undefined;
    this.syntaxError = reply.syntaxError;
    this.timeline = reply.timeline ?? this.timeline;
    const moment = reply.moment ?? this.reason?.askedAt;
    const hasMoved = moment?.step !== this.moment?.step || moment?.event !== this.moment?.event;
    if (moment && hasMoved) [this.before, this.moment] = [this.moment, moment];
    this.session.editor?.showStep(this.placeInEditor);
    this.notify();
  }
}
