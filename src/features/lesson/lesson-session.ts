import { parseKeyScript, watchable } from '../../../sandbox/key-script.ts';
import type { Input } from '../../../sandbox/recording.ts';
import type { Tape } from '../../runs/debug/protocol.ts';
import { screenFromRows } from '../../../sandbox/screen.ts';
import { isDesignPart, withPart, type Design } from '../../steps/design/model/design.ts';
import { readDesign } from '../../steps/design/model/read-design.ts';
import type { Frame } from '../../runs/film.ts';
import { CancelledError } from '../../platform/workers/job-runner.ts';
import { ifStuck, STUCK_VERDICT } from '../../packs/stuck.ts';
import type { Source } from '../../language/source.ts';
import { exerciseOf, sourceOf, type Exercise } from '../../packs/exercise.ts';
import type { Pack, Step } from '../../packs/pack.ts';
import type { Replay, Verdict } from '../../packs/verdict.ts';
import type { Store } from '../../platform/storage/store.ts';
import { progressId, type Content, type Progress } from '../../platform/storage/work.ts';
import { attempt } from '../../platform/ui/dialog.ts';
import { sandboxRunner } from '../../runs/browser/sandbox-runner.ts';
import { locale } from '../../platform/ui/settings.ts';
import { Observable } from '../../platform/ui/signal.ts';
import { WorkSession } from '../../workbench/work-session.ts';
import type { Autosave } from '../../platform/storage/autosave.ts';
import type { RunJobs } from '../../runs/jobs.ts';
import type { StepJobs } from '../../steps/jobs.ts';

/** How long a failed check's run goes on in the debugger, when its keys hold no waits. */
const SETTLING_MS = { afterKeys: 1000, alone: 10_000 };

/** One Worker judges for every step, so that it is warm by the time of the first check. */
export const lessonJobs = sandboxRunner<RunJobs & StepJobs>();

/** What the learner brings to a step from the steps before it. */
export interface EarlierWork {
  readonly design: Design;
  /** Their own program, or the skeleton of their design, where the step can start from it. */
  readonly ownStart?: Content;
}

/** One step while it is open: its work, its checking and its progress. */
export class LessonSession extends Observable {
  readonly work: WorkSession;
  verdict?: Verdict;
  /** While a check runs: the share of it that is done. */
  checking?: number;
  goal?: readonly Frame[];

  private cancelling?: AbortController;
  private readonly closing = new AbortController();
  private translated?: { locale: string; exercise: Exercise };

  constructor(
    readonly pack: Pack,
    readonly step: Step,
    autosave: Autosave,
    /** What Reset goes back to. */
    start: Content,
    readonly earlierWork: EarlierWork,
    public progress: Progress,
    /** The address of another step, or of the pack itself. */
    readonly addressOf = (stepId?: string): string[] =>
      stepId ? ['lesson', pack.id, stepId] : ['pack', pack.id],
  ) {
    super();
    this.work = new WorkSession(autosave, {
      start,
      surroundings: this.exercise.surroundings,
      textToRun: step.kind === 'code' ? undefined : () => this.givenProgram(),
      variableMeanings: () => earlierWork.design.variables,
    });
    if (step.kind === 'code' && step.goal !== false) this.filmGoal(step.goal);
    else this.goal = this.paintedGoal();
  }

  get store(): Store {
    return this.work.autosave.store;
  }

  get exercise(): Exercise {
    if (this.translated?.locale !== locale.value) {
      this.translated = { locale: locale.value, exercise: exerciseOf(this.pack, this.step, locale.value) };
    }
    return this.translated.exercise;
  }

  /** What the checks judge, on the learner's own map. */
  get source(): Source {
    return sourceOf(this.exercise, this.work.content);
  }

  get hasTried(): boolean {
    return this.progress.passedAt !== undefined || (this.verdict !== undefined && !!this.work.content.answer);
  }

  /** The learner's design for the whole pack, with what they are typing in this step. */
  get design(): Design {
    const { kind } = this.step;
    const { design } = this.earlierWork;
    return isDesignPart(kind) ? withPart(design, kind, readDesign(this.work.content.design)) : design;
  }

  async check(): Promise<void> {
    this.cancel();
    const cancelling = (this.cancelling = new AbortController());
    const onProgress = (share: number): void => this.show(undefined, share);
    const input = { exercise: this.exercise, answer: { ...this.work.content, design: this.design } };
    this.show(undefined, 0);
    void this.work.autosave.create().then(() => this.work.autosave.keepVersion('run'));
    await attempt(async () => {
      try {
        const verdict = await lessonJobs
          .run('grade', input, { onProgress, signal: cancelling.signal })
          .catch(ifStuck(STUCK_VERDICT));
        if (verdict.passed) await this.note({ passedAt: this.progress.passedAt ?? Date.now() });
        this.show(verdict);
      } catch (error) {
        if (error instanceof CancelledError) return;
        this.show(undefined);
        throw error;
      }
    });
  }

  cancel(): void {
    this.cancelling?.abort();
    this.show(undefined);
  }

  /** Plays the input of a failed check on the learner's screen. */
  async replay(replay: Replay): Promise<void> {
    const { source, recording } = await this.runOf(replay, watchable(replay.keys).inputs);
    this.work.runner.start(source, { recording });
  }

  /** Opens the debugger where a failed check went wrong. */
  async debug(replay: Replay): Promise<void> {
    const { inputs, duration } = parseKeyScript(replay.keys);
    const until = duration || (inputs.length > 0 ? SETTLING_MS.afterKeys : SETTLING_MS.alone);
    await this.work.debugTape({ ...(await this.runOf(replay, inputs)), until }, { go: 'trouble' });
  }

  async note(patch: Partial<Progress>): Promise<void> {
    this.progress = await this.store.updateProgress(progressId(this.pack.id, this.step.id), patch);
    this.notify();
  }

  close(): void {
    this.cancelling?.abort();
    this.closing.abort();
    this.work.close();
  }

  /** Running a prediction's program before answering would give the answer away. */
  private givenProgram(): string | undefined {
    return this.step.kind === 'predict' && this.hasTried
      ? this.exercise.solution.source
      : this.exercise.program;
  }

  private async runOf(
    { seed, players, answers = [], with: values, map }: Replay,
    inputs: readonly Input[],
  ): Promise<Tape> {
    const { source } = this;
    const text = values
      ? (await import('../../language/first-values.ts')).withFirstValues(source.text, values).text
      : source.text;
    const chosen = answers.map((answer) => ({ kind: 'answer', choice: answer - 1, at: 0 }) as const);
    return { source: { ...source, text, map }, recording: { seed, players, inputs: [...inputs, ...chosen] } };
  }

  private show(verdict: Verdict | undefined, checking?: number): void {
    this.verdict = verdict;
    this.checking = checking;
    this.notify();
  }

  /** Where the check asks for a screen that the learner painted, that screen is the goal. */
  private paintedGoal(): Frame[] | undefined {
    const check = this.step.checks.find((each) => each.kind === 'painted');
    const index = check ? check.screen - 1 : -1;
    const painted = this.earlierWork.design.screens[index] ?? this.exercise.design.screens[index];
    return painted && [{ at: 0, screen: screenFromRows(painted.rows), caption: painted.name }];
  }

  private filmGoal(keys: string): void {
    const { surroundings, solution } = this.exercise;
    this.goal = [];
    void lessonJobs
      .run(
        'film',
        { source: { ...surroundings, text: solution.source }, keys },
        { signal: this.closing.signal },
      )
      .catch(() => [])
      .then((frames) => {
        const showsAnything = frames.some(({ screen, caption }) => caption || screen.points.some(Boolean));
        this.goal = showsAnything ? frames : undefined;
        this.notify();
      });
  }
}
