import { parseKeyScript, watchable } from '../../../sandbox/key-script.ts';
import type { BusyLine } from '../../../sandbox/loop-state.ts';
import { repliesOf, type Input } from '../../../sandbox/recording.ts';
import type { RecordedRun } from '../../runs/debug/protocol.ts';
import type { Frame } from '../../runs/record-frames.ts';
import { CancelledError, noAnswer, StuckError } from '../../platform/workers/job-runner.ts';
import type { Source } from '../../language/source.ts';
import { sourceOf, type Exercise } from '../../packs/exercise.ts';
import type { Pack, Step } from '../../packs/pack.ts';
import { isPackFault, type Replay, type Verdict, type Failure } from '../../packs/verdict.ts';
import type { Store } from '../../platform/storage/store.ts';
import {
  progressId,
  sameContent,
  timeAfter,
  type Content,
  type Progress,
} from '../../platform/storage/work.ts';
import { attempt } from '../../platform/ui/dialog.ts';
import { sandboxRunner } from '../../runs/browser/sandbox-runner.ts';
import { locale } from '../../platform/ui/settings.ts';
import { Observable } from '../../platform/ui/signal.ts';
import { WorkSession } from '../../workbench/work-session.ts';
import type { Autosave } from '../../platform/storage/autosave.ts';
import type { RunJobs } from '../../runs/jobs.ts';
import type { StepJobs } from '../../steps/jobs.ts';
import { exerciseOf, answerToJudge, projectSteps } from '../../steps/exercise.ts';
import type { Lesson, StepView } from '../../steps/kit/step-view.ts';
import { attemptOf, hasSameChecks, isSameAnswer, passOf, type Attempt } from '../../steps/passes.ts';
import type { OwnStarts } from './own-start.ts';
import { progressIn } from './pack-standing.ts';
import { local } from '../pack-library/pack-library.ts';
import type { Standing } from '../pack-library/pack-progress.ts';
import { kindOf } from '../../steps/kinds.ts';
import { Newest } from '../../platform/newest.ts';

/** How long a failed check's run goes on in the debugger, when its keys hold no waits. */
const SETTLING_MS = { afterKeys: 1000, alone: 10_000 };

/** One Worker judges for every step, so that it is warm by the time of the first check. */
const lessonJobs = sandboxRunner<RunJobs & StepJobs>();

/** What the learner brings to a step from the steps before it. */
export interface EarlierWork {
  readonly project: Content;
  readonly ownStarts?: OwnStarts;
}

/** A kind's view, and what a test shows in place of the lesson's own parts. */
export interface LessonView extends StepView {
  readonly checkList?: (lesson: LessonSession) => unknown;
  readonly outcome?: (lesson: LessonSession) => unknown;
}

/** One step while it is open: its work, its checking and its progress. */
export class LessonSession extends Observable implements Lesson {
  readonly work: WorkSession;
  /** The last check, with the answer that it was about. */
  checked?: { readonly attempt: Attempt; readonly verdict: Verdict };
  /** While a check runs: the share of it that is done. */
  checking?: number;
  /** While a check runs: the line of the answer's loop that has kept it busy for a second. */
  busyLine?: number;
  /** The clock ended the last check, so there is no verdict. */
  isOutOfTime = false;
  /** How many checks have failed since the step was opened. */
  failures = 0;
  goal?: readonly Frame[];
  /** A teacher is looking, and so sees hidden checks like any other. */
  showsHidden?: boolean;

  private readonly checks = new Newest();
  private readonly confirmations = new Newest();
  private readonly closing = new AbortController();
  private wasAnswerChecked = false;
  private translated?: { locale: string; exercise: Exercise };

  constructor(
    readonly pack: Pack,
    readonly step: Step,
    readonly view: LessonView,
    autosave: Autosave,
    /** What Reset goes back to. */
    start: Content,
    public earlierWork: EarlierWork,
    public progress: Progress,
    /** The address of another step, or of the pack itself. */
    readonly addressOf = (stepId?: string): string[] =>
      stepId ? ['lesson', pack.id, stepId] : ['pack', pack.id],
    isReadOnly = false,
  ) {
    super();
    // The starter's comments follow the language.
    const isStarter = sameContent(start, this.exercise.starter);
    this.work = new WorkSession(autosave, {
      start: isStarter ? (): Content => this.exercise.starter : start,
      isReadOnly,
      surroundings: this.exercise.surroundings,
      textToRun: () => view.textToRun(this),
      variableMeanings: () => view.variableMeanings?.(this) ?? [],
    });
    this.work.subscribe(() => this.notify());
    this.showGoal();
    void this.confirmOnProject();
  }

  get projectSteps(): readonly Step[] {
    return projectSteps(this.pack, this.step);
  }

  get title(): string {
    return local(this.step.title).replaceAll('`', '');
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
    if (this.pack.forTest) return false;
    const isChecked = this.checked !== undefined && this.isAnswered(this.checked.attempt.content);
    return this.progress.passedAt !== undefined || this.wasAnswerChecked || isChecked;
  }

  /** The answer as it stands. */
  get attempt(): Attempt {
    return { content: this.work.content, project: this.earlierWork.project, locale: locale.value };
  }

  /** The last check's verdict, for as long as the answer is the one that was checked. */
  get verdict(): Verdict | undefined {
    const { checked, step } = this;
    return checked && isSameAnswer(step, checked.attempt, this.attempt) ? checked.verdict : undefined;
  }

  get standing(): Standing | undefined {
    return progressIn(this.pack, [this.progress]).standing(this.step.id);
  }

  /** What is no longer as it was when the step passed. */
  get changeSincePass(): 'answer' | 'project' | undefined {
    const { step, attempt } = this;
    const passed = attemptOf(this.progress.pass, attempt.project);
    if (!passed || isSameAnswer(step, passed, attempt)) return undefined;
    return isSameAnswer(step, { ...passed, project: attempt.project }, attempt) ? 'project' : 'answer';
  }

  /** This very answer has passed these very checks, on this visit or an earlier one. */
  get isAnswerPassed(): boolean {
    return this.progress.pass !== undefined && this.standing === 'passed' && !this.changeSincePass;
  }

  get project(): Content {
    const kind = kindOf(this.step);
    const { project } = this.earlierWork;
    return kind.addToProject?.(project, kind.answer.read(this.work.content)) ?? project;
  }

  rightAnswer(): Promise<string | Failure> {
    return lessonJobs.run('rightAnswer', this.exercise);
  }

  async check(): Promise<void> {
    this.cancel();
    const signal = this.checks.begin();
    const onProgress = (share: number): void => this.show(undefined, share);
    const { attempt: checked } = this;
    const input = {
      exercise: this.exercise,
      answer: answerToJudge(this.step, checked.content, checked.project),
      isForLearner: !this.showsHidden,
    };
    const onBusy = (busy?: BusyLine): void => this.showBusy(busy, input.answer.source);
    this.show(undefined, 0);
    void this.work.autosave.create().then(() => this.work.autosave.keepVersion('run'));
    await attempt(async () => {
      try {
        const verdict = await lessonJobs.run('grade', input, { onProgress, onBusy, signal });
        await this.record(checked, verdict);
        if (signal.aborted) return;
        if (!verdict.passed) this.failures++;
        this.wasAnswerChecked ||= this.isAnswered(checked.content);
        this.show({ attempt: checked, verdict });
      } catch (error) {
        if (error instanceof CancelledError) return;
        this.show(undefined);
        if (!(error instanceof StuckError)) throw error;
        this.isOutOfTime = true;
        this.notify();
      }
    });
  }

  cancel(): void {
    this.checks.cancel();
    this.show(undefined);
  }

  /** Plays the input of a failed check on the learner's screen. */
  async replay(replay: Replay): Promise<void> {
    const { source, recording } = await this.runOf(replay, watchable(replay.keys).inputs);
    this.work.runner.start(source, { recording, isSilent: true });
  }

  /** Opens the debugger where a failed check went wrong. */
  async debug(replay: Replay): Promise<void> {
    const { inputs, duration } = parseKeyScript(replay.keys);
    const until = duration || (inputs.length > 0 ? SETTLING_MS.afterKeys : SETTLING_MS.alone);
    await this.work.debugger.openRun({ ...(await this.runOf(replay, inputs)), until }, { go: 'trouble' });
  }

  async note(patch: Partial<Progress>): Promise<void> {
    this.progress = await this.store.updateProgress(progressId(this.pack.id, this.step.id), patch);
    this.notify();
  }

  /** Takes in what has changed outside the step. */
  follow(progress: Progress, project: Content): void {
    const isNewProject = !sameContent(project, this.earlierWork.project);
    this.progress = progress;
    this.earlierWork = { ...this.earlierWork, project };
    if (isNewProject && !kindOf(this.step).addToProject) {
      this.showGoal();
      void this.confirmOnProject();
    }
    this.notify();
  }

  close(): void {
    this.checks.cancel();
    this.confirmations.cancel();
    this.closing.abort();
    this.work.close();
  }

  private isAnswered(content: Content): boolean {
    const kind = kindOf(this.step);
    return !kind.isUntouched(kind.answer.read(content), kind.answer.read(this.exercise.starter));
  }

  /** Keeps a pass. A failure matters only when it is of the very answer that passed. */
  private async record(checked: Attempt, { passed, failure }: Verdict): Promise<void> {
    if (isPackFault(failure) || this.pack.forTest) return;
    const { pack, step } = this;
    const { pass: before, passedAt = Date.now() } = this.progress;
    const pass = passOf(pack, step, checked, timeAfter(before?.at || this.progress.passedAt));
    if (passed) return this.note({ passedAt, pass });
    const earlier = attemptOf(before, checked.project);
    if (before && earlier?.locale === checked.locale && isSameAnswer(step, earlier, checked))
      await this.note({
        pass: { ...pass, at: before.at, checkedAt: timeAfter(before.checkedAt), holds: false },
      });
  }

  /** Most changes of the project leave a passed answer right, and the learner need not hear of those. */
  private async confirmOnProject(): Promise<void> {
    const { pack, step, exercise, attempt: checked } = this;
    const { pass } = this.progress;
    if (!pass?.holds || this.changeSincePass !== 'project' || !hasSameChecks(pack, step, pass)) return;
    const input = { exercise, answer: answerToJudge(step, checked.content, checked.project) };
    const verdict = await lessonJobs
      .run('grade', input, { signal: this.confirmations.begin() })
      .catch(noAnswer);
    if (verdict?.passed) await this.record(checked, verdict);
  }

  private async runOf(
    { seed, players, answers, lines, with: values, map }: Replay,
    inputs: readonly Input[],
  ): Promise<RecordedRun> {
    const { source } = this;
    const text = values
      ? (await import('../../language/first-values.ts')).withFirstValues(source.text, values).text
      : source.text;
    const chosen = repliesOf(answers, lines);
    return { source: { ...source, text, map }, recording: { seed, players, inputs: [...inputs, ...chosen] } };
  }

  private show(checked: LessonSession['checked'], checking?: number): void {
    this.checked = checked;
    this.checking = checking;
    this.isOutOfTime = false;
    if (checking === undefined) this.busyLine = undefined;
    this.notify();
  }

  /** A check runs the solution and known mistakes too, whose lines would mean nothing to the learner. */
  private showBusy(busy: BusyLine | undefined, answer: string): void {
    const isOwn = busy && answer.split('\n')[busy.line - 1] === busy.text;
    const line = isOwn ? busy.line : undefined;
    if (line === this.busyLine) return;
    this.busyLine = line;
    this.notify();
  }

  /** A filmed goal is the pack's own, and never changes. A still one may be a screen of the learner's design. */
  private showGoal(): void {
    const goal = this.view.goal?.(this);
    if (!goal || 'still' in goal) this.goal = goal && [goal.still];
    else if (!this.goal) this.filmGoal(goal.keys);
  }

  private filmGoal(keys: string): void {
    const { surroundings, solution } = this.exercise;
    this.goal = [];
    void lessonJobs
      .run(
        'recordFrames',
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
