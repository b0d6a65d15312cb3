import { overviewText } from '../words/overview.ts';
import type { Locale } from '../../../platform/i18n/locale.ts';
import { refusal, UserError } from '../../../platform/i18n/user-error.ts';
import type { Exercise } from '../../../packs/exercise.ts';
import type { Pack, Step } from '../../../packs/pack.ts';
import type { Verdict } from '../../../packs/verdict.ts';
import { parseWorkFile, type WorkFile } from '../../../platform/transfer/work-file.ts';
import { contentText } from '../../../platform/storage/work.ts';
import { CancelledError, StuckError, type JobRunner } from '../../../platform/workers/job-runner.ts';
import { answersIn, type HandedInAnswer } from './answers.ts';
import { tracesOf, type MarkCell, type ClassFile, type HandIn } from './hand-in.ts';
import { MARKING_LIMITS } from './limits.ts';
import { rosterOf, type RosterRow } from './roster.ts';
import { VerdictCache } from './verdict-cache.ts';
import type { StepJobs } from '../../../steps/jobs.ts';
import { exerciseOf, answerToJudge } from '../../../steps/exercise.ts';
import type { Attempt } from '../../../steps/passes.ts';
import { markAnswer, verdictIfRefused } from './mark-answer.ts';

type Judge = Pick<JobRunner<StepJobs>, 'run'>;

interface Task {
  readonly handIn: HandIn;
  readonly index: number;
  readonly answer: HandedInAnswer;
}

export interface MarkingOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: () => void;
  /** Hears of a fault of ours that left a cell unchecked. */
  readonly onError?: (error: unknown) => void;
}

/** Checks a class's answers again. Of what a file says about passing, nothing is believed. */
export class ClassMarking {
  rows: readonly RosterRow[] = [];
  private allFiles: readonly ClassFile[] = [];
  private readonly handIns: HandIn[] = [];
  private readonly cache = new VerdictCache();
  private readonly exercises = new Map<string, Exercise>();

  constructor(
    readonly pack: Pack,
    private readonly locale: Locale,
  ) {}

  get files(): readonly ClassFile[] {
    return this.allFiles;
  }

  get unreadFiles(): number {
    return this.files.length - this.handIns.length;
  }

  add(files: readonly ClassFile[]): void {
    if (this.files.length + files.length > MARKING_LIMITS.files)
      throw refusal(overviewText.tooManyFiles, { count: MARKING_LIMITS.files });
    this.allFiles = [...this.files, ...files];
  }

  /** Does whatever is left to do, with all the judges at once. One call must end before the next begins. */
  async mark(judges: readonly Judge[], options: MarkingOptions = {}): Promise<void> {
    const { signal, onProgress } = options;
    // Every file is looked at first, so that no time goes on one that a newer file replaces.
    while (this.unreadFiles > 0 && !signal?.aborted) {
      this.handIns.push(await this.survey(this.handIns.length));
      onProgress?.();
    }
    this.rows = rosterOf(this.handIns);
    onProgress?.();
    const tasks = this.tasks(signal);
    await Promise.all(
      judges.map(async (judge) => {
        for await (const task of tasks) await this.perform(task, judge, options);
      }),
    );
  }

  private async survey(index: number): Promise<HandIn> {
    const file = this.files[index] as ClassFile;
    const blank = { number: index + 1, file, learnerName: '', traces: [], cells: [] };
    const work = await readOrRefuse(file);
    if (work instanceof UserError) return { ...blank, refusal: work.phrase };
    const { steps } = answersIn(work, this.pack, this.locale);
    const hasWork = steps.some(({ content, progress }) => content ?? progress);
    const cells = hasWork ? steps.map((answer) => this.firstCell(answer)) : [];
    return {
      ...blank,
      learnerName: work.learnerName,
      exportedAt: work.exportedAt,
      traces: tracesOf(work),
      cells,
    };
  }

  private firstCell({ step, latest, earlier, progress }: HandedInAnswer): MarkCell {
    return {
      state: latest || earlier.length > 0 ? 'unchecked' : 'not-started',
      hints: Math.min(progress?.hintsShown ?? 0, step.hints.length),
      solutionSeen: progress?.solutionSeen ?? false,
    };
  }

  private async *tasks(signal?: AbortSignal): AsyncGenerator<Task> {
    for (const { handIn } of this.rows) {
      if (signal?.aborted) return;
      if (!handIn.cells.some(({ state }) => state === 'unchecked')) continue;
      const work = await readOrRefuse(handIn.file);
      if (work instanceof UserError) {
        Object.assign(handIn, { refusal: work.phrase, cells: [] });
        continue;
      }
      for (const [index, answer] of answersIn(work, this.pack, this.locale).steps.entries()) {
        if (handIn.cells[index]?.state === 'unchecked') yield { handIn, index, answer };
      }
    }
  }

  private exerciseIn(step: Step, locale: Locale): Exercise {
    const key = `${step.id} ${locale}`;
    const exercise = this.exercises.get(key) ?? exerciseOf(this.pack, step, locale);
    this.exercises.set(key, exercise);
    return exercise;
  }

  private async perform(
    { handIn, index, answer }: Task,
    judge: Judge,
    options: MarkingOptions,
  ): Promise<void> {
    const grade = ({ content, project, locale }: Attempt): Promise<Verdict> => {
      const { step } = answer;
      const input = {
        exercise: this.exerciseIn(step, locale),
        answer: answerToJudge(step, content, project),
      };
      return this.cache.get(`${index} ${locale} ${contentText(input.answer)}`, () =>
        judge.run('grade', input, { signal: options.signal }).catch(verdictIfRefused),
      );
    };
    const update = (change: Partial<MarkCell>): void => {
      handIn.cells = handIn.cells.map((cell, at) => (at === index ? { ...cell, ...change } : cell));
      options.onProgress?.();
    };
    try {
      update({ ...(await markAnswer(answer, grade)), isOutOfTime: false });
    } catch (error) {
      // A Worker that ran out of time, crashed or did not load says nothing about the answer.
      if (error instanceof StuckError) update({ isOutOfTime: true });
      else if (!(error instanceof CancelledError)) options.onError?.(error);
    }
  }
}

export async function readOrRefuse(file: ClassFile): Promise<WorkFile | UserError> {
  try {
    return await parseWorkFile(await file.read());
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return /\.aprindepack\b/i.test(file.name) ? refusal(overviewText.isPackFile) : error;
  }
}
