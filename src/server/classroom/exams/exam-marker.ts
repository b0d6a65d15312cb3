import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { isOpenFor, sits } from '../../../features/classroom/api/exams.ts';
import { lessonWorkId, type Work } from '../../../platform/storage/work.ts';
import { CancelledError } from '../../../platform/workers/job-runner.ts';
import type { Judges } from '../marking/judges.ts';
import { markStep, type MarkingRequest } from '../marking/step-marking.ts';
import type { FoundStep } from '../pack-finder.ts';
import type { ClassStore } from '../store/class-store.ts';
import type { Arrival } from '../store/exam-answers.ts';
import type { ExamKey } from '../store/exams.ts';
import { counted } from './answers.ts';
import { foundSteps, type ExamPacks } from './exam-packs.ts';

/** Only the answers that count: no earlier text, and no pass that a browser tells of. */
function recordsOf(
  packId: string,
  answers: ReadonlyMap<string, Arrival | undefined>,
): MarkingRequest['records'] {
  const works = new Map<string, Work>();
  for (const [stepId, arrival] of answers) {
    if (!arrival) continue;
    const id = lessonWorkId(packId, stepId);
    const { content, at } = arrival;
    works.set(id, { id, name: stepId, content, createdAt: at, updatedAt: at, revision: 1 });
  }
  return {
    work: (id) => works.get(id),
    versionsOf: () => [],
    progressOf: () => undefined,
    fingerprintOf: () => undefined,
  };
}

/** Marks the answers of those for whom a test has closed. It tells no page of any verdict. */
export class ExamMarker {
  /** By test and learner. */
  private readonly running = new Set<string>();
  /** An answer that got no verdict is tried again once after each start. */
  private readonly tried = new Set<string>();
  private readonly closing = new AbortController();

  constructor(
    private readonly store: ClassStore,
    private readonly packs: ExamPacks,
    private readonly judges: Judges,
    private readonly onError: (error: unknown) => void,
  ) {}

  get isIdle(): boolean {
    return this.running.size === 0;
  }

  markAll(exam: ExamKey): void {
    for (const { id } of this.store.learners.presentIn(exam.classroomId)) {
      const key = `${exam.id} ${id}`;
      if (this.running.has(key)) continue;
      this.running.add(key);
      void this.markLearner(exam, id, key)
        .catch((error: unknown) => this.report(error))
        .finally(() => this.running.delete(key));
    }
  }

  close(): void {
    this.closing.abort();
  }

  private async markLearner(exam: ExamKey, learnerId: string, key: string): Promise<void> {
    const { exams, examAnswers } = this.store;
    const retries = this.tried.has(key) ? [] : examAnswers.unmarked(exam, learnerId, true);
    this.tried.add(key);
    for (;;) {
      const stepId = retries.pop() ?? examAnswers.unmarked(exam, learnerId, false)[0];
      if (stepId === undefined) return;
      await nextTurn();
      const present = this.closing.signal.aborted ? undefined : exams.get(exam);
      if (!present || !sits(present, learnerId) || isOpenFor(present, Date.now(), learnerId)) return;
      const found = foundSteps(this.packs.of(exam)).find(({ step }) => step.id === stepId);
      if (!found) return;
      await this.mark(exam, learnerId, found);
      if (this.closing.signal.aborted) return;
    }
  }

  private async mark(exam: ExamKey, learnerId: string, found: FoundStep): Promise<void> {
    const { signal } = this.closing;
    const answers = this.countedAnswers(exam, learnerId);
    const request: Omit<MarkingRequest, 'known'> = {
      found,
      records: recordsOf(found.pack.id, answers),
      locale: answers.get(found.step.id)?.locale ?? 'en',
      wasAsked: false,
      judge: (exercise, answer) =>
        this.judges.grade({ learnerId, exercise, answer, isUrgent: false, signal }),
      onError: (error) => this.report(error),
    };
    const first = await markStep({ ...request, known: [] });
    // The computer may have been busy.
    const outcome = first.state === 'unchecked' ? await markStep({ ...request, known: first.judged }) : first;
    if (signal.aborted || !isDeepStrictEqual(answers, this.countedAnswers(exam, learnerId))) return;
    // The teacher may have updated the test meanwhile.
    if (isDeepStrictEqual(found.pack, this.packs.of(exam)))
      this.store.examAnswers.putMark(exam, learnerId, found.step.id, outcome);
  }

  private countedAnswers(exam: ExamKey, learnerId: string): Map<string, Arrival | undefined> {
    return new Map(
      this.store.examAnswers.of(exam, learnerId).map((answer) => [answer.stepId, counted(answer)]),
    );
  }

  private report(error: unknown): void {
    if (!(error instanceof CancelledError)) this.onError(error);
  }
}
