import { freshName } from '../../language/object-bench/compose.ts';
import {
  BENCH_LIMITS,
  readStep,
  stepOf,
  type BenchAnswer,
  type BenchRecording,
  type BenchStep,
} from '../../language/object-bench/steps.ts';
import type { Problem } from '../../language/problem.ts';
import { checksum } from '../../platform/files/checksum.ts';
import { phrase, type Phrase } from '../../platform/i18n/message.ts';
import { explainError } from '../../platform/ui/dialog.ts';
import { Observable } from '../../platform/ui/signal.ts';
import { UndoStack } from '../../platform/undo-stack.ts';
import { CancelledError } from '../../platform/workers/job-runner.ts';
import { sandboxRunner } from '../../runs/browser/sandbox-runner.ts';
import type { RunJobs } from '../../runs/jobs.ts';
import type { BenchView, Outcome } from '../../runs/object-bench/protocol.ts';
import type { WorkSession } from '../work-session.ts';
import { recallBench, rememberBench } from './stored-benches.ts';
import { objectBenchText as text } from './words.ts';

const TYPING_PAUSE_MS = 500;
/** Cancelling a replay costs a Worker, so one that is out of date gets this long to end by itself. */
const GRACE_MS = 800;

const jobs = sandboxRunner<RunJobs>();

/** Short, since it may be written into the trial. */
function freshSeed(): number {
  return 1 + Math.floor(Math.random() * 9999);
}

interface Replayed extends BenchRecording {
  readonly text: string;
}

/** The object bench of one work: its recording, and what that gives on the code as it is now. */
export class ObjectBench extends Observable {
  /** From the last replay that worked. */
  view?: BenchView;
  /** Why the code does not get as far as the first step. */
  problem?: Problem;
  errorMessage?: string;
  isStored = true;

  private readonly history: UndoStack<BenchRecording>;
  private viewed?: Replayed;
  private asked?: Replayed;
  private tried?: Replayed;
  private running?: AbortController;
  private timer?: ReturnType<typeof setTimeout>;
  private storedAs: string;

  constructor(
    readonly session: WorkSession,
    private readonly closing: AbortSignal,
  ) {
    super();
    this.storedAs = this.workKey;
    const { seed, steps } = (!session.isReadOnly && recallBench(this.storedAs)) || {
      seed: freshSeed(),
      steps: [],
    };
    this.history = new UndoStack<BenchRecording>({ seed, steps: [] });
    steps.forEach((_, index) => this.history.change({ seed, steps: steps.slice(0, index + 1) }));
    session.subscribe(() => this.followWork());
    closing.addEventListener('abort', () => this.running?.abort());
  }

  get steps(): readonly BenchStep[] {
    return this.history.value.steps;
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  get isWorking(): boolean {
    return !this.isNow(this.tried);
  }

  /** The view, if it is of these very steps and this very code. */
  get currentView(): BenchView | undefined {
    return this.isNow(this.viewed) ? this.view : undefined;
  }

  /** Every name that a new object may not take. */
  get takenNames(): string[] {
    return [
      ...(this.view?.outline.globals ?? []),
      ...this.steps.flatMap(({ code }) => stepOf(code)?.name ?? []),
    ];
  }

  outcomeOf(step: BenchStep): Outcome | undefined {
    return this.view?.outcomes[this.viewed?.steps.indexOf(step) ?? -1];
  }

  /** Gives the reason, if the line cannot be a step. */
  add(line: string): Phrase | undefined {
    const { steps: most, stepLength } = BENCH_LIMITS;
    if (this.steps.length >= most) return phrase(text.tooManySteps, { most });
    if (line.length > stepLength) return phrase(text.tooLong, { most: stepLength });
    const read = readStep(line.trim());
    if (!read) return phrase(text.notAStep);
    if ('what' in read) return read.what;
    this.change({ steps: [...this.steps, { code: read.code }] });
    return undefined;
  }

  answer(step: BenchStep, answer: BenchAnswer): void {
    const outcome = this.outcomeOf(step);
    if (outcome?.status !== 'asks' || !this.steps.includes(step)) return;
    const answered = { ...step, answers: [...outcome.answers, answer] };
    this.change({ steps: this.steps.map((each) => (each === step ? answered : each)) });
  }

  remove(step: BenchStep): void {
    this.change({ steps: this.steps.filter((each) => each !== step) });
  }

  clear(): void {
    if (this.steps.length > 0) this.change({ steps: [] });
  }

  drawAgain(): void {
    this.change({ seed: freshSeed() });
  }

  undo(): void {
    if (this.history.undo()) this.changed();
  }

  redo(): void {
    if (this.history.redo()) this.changed();
  }

  retry(): void {
    this.tried = undefined;
    void this.replay();
  }

  private get workKey(): string {
    const { isDraft, content, autosave } = this.session;
    return isDraft ? `text/${checksum(content.source)}` : autosave.id;
  }

  private isNow(replayed?: Replayed): boolean {
    const { seed, steps } = this.history.value;
    return (
      replayed?.steps === steps && replayed.seed === seed && replayed.text === this.session.content.source
    );
  }

  private change(part: Partial<BenchRecording>): void {
    this.history.change({ ...this.history.value, ...part });
    this.changed();
  }

  private changed(): void {
    this.store();
    void this.replay();
  }

  private store(): void {
    this.storedAs = this.workKey;
    if (!this.session.isReadOnly) this.isStored = rememberBench(this.storedAs, this.history.value);
  }

  private followWork(): void {
    if (this.workKey !== this.storedAs) this.store();
    if (this.session.objectBench !== this || !this.isWorking) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.replay(), this.tried ? TYPING_PAUSE_MS : 0);
    this.notify();
  }

  private async replay(): Promise<void> {
    this.notify();
    const { running } = this;
    if (running) return this.cancelIfOutdated(running);
    while (this.isWorking && !this.closing.aborted) {
      const asked = { ...this.history.value, text: this.session.content.source };
      this.running = new AbortController();
      this.asked = asked;
      try {
        await this.perform(asked, this.running.signal);
        this.errorMessage = undefined;
        this.tried = asked;
      } catch (error) {
        if (error instanceof CancelledError) continue;
        this.errorMessage = explainError(error);
        this.tried = asked;
      }
    }
    this.running = undefined;
    this.notify();
  }

  private cancelIfOutdated(running: AbortController): void {
    setTimeout(() => running === this.running && !this.isNow(this.asked) && running.abort(), GRACE_MS);
  }

  private async perform(asked: Replayed, signal: AbortSignal): Promise<void> {
    const { seed, steps } = asked;
    const request = { source: this.session.source, seed, steps, known: this.knownFor(asked) };
    const reply = await jobs.run('replayBench', request, { signal });
    this.problem = 'problem' in reply ? reply.problem : undefined;
    if ('problem' in reply) return;
    [this.view, this.viewed] = [reply, asked];
    if (this.isNow(asked)) this.nameResults(reply.outcomes);
  }

  private knownFor({ text: code, seed, steps }: Replayed): readonly Outcome[] {
    const { viewed, view } = this;
    if (viewed?.text !== code || viewed.seed !== seed || !view) return [];
    const differs = viewed.steps.findIndex((step, index) => step !== steps[index]);
    return differs < 0 ? view.outcomes : view.outcomes.slice(0, differs);
  }

  /** An object that a call gives gets a name, so that it stays on the bench. One at a time, as two calls may give the same. */
  private nameResults(outcomes: readonly Outcome[]): void {
    for (const [index, step] of this.steps.entries()) {
      const outcome = outcomes[index];
      const unnamed = outcome?.status === 'done' ? outcome.value.unnamed : undefined;
      if (!unnamed || stepOf(step.code)?.statement.kind !== 'expression') continue;
      const code = `${freshName(unnamed.className, this.takenNames, unnamed.isMany)} = ${step.code}`;
      const steps = this.steps.map((each) => (each === step ? { ...step, code } : each));
      this.history.replace({ ...this.history.value, steps });
      return this.store();
    }
  }
}
