import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { lessonWorkId, progressId } from '../../../platform/storage/work.ts';
import { CancelledError } from '../../../platform/workers/job-runner.ts';
import { readsProject } from '../../../steps/exercise.ts';
import { kindOf } from '../../../steps/kinds.ts';
import type { FoundStep, PackFinder } from '../pack-finder.ts';
import type { ClassStore } from '../store/class-store.ts';
import type { Mark } from '../store/marks.ts';
import { openedSteps } from './cells.ts';
import type { Judges } from './judges.ts';
import { isAdvance, nextMark, stateOfLatest } from './next-mark.ts';
import { markStep } from './step-marking.ts';

/** An answer that is being typed is marked once it has been left alone for this long. */
const QUIET_MS = 10_000;

export interface MarkerListener {
  onMarked(learnerId: string, progressId: string, mark: Mark): void;
  onError(error: unknown): void;
}

/** Why a step is marked. A `review` follows nothing that the learner did. */
type Cause = 'check' | 'edit' | 'review';

interface Marking {
  /** Of the content, when the learner pressed Check. */
  readonly checked?: string;
  readonly stop: AbortController;
  readonly done: Promise<void>;
}

/** Marks the answers that the server holds. Of what a browser says about passing, nothing is believed. */
export class Marker {
  /** By learner, the steps that they have changed and not yet left alone. */
  private readonly typing = new Map<string, { steps: Set<string>; timer: NodeJS.Timeout }>();
  /** By learner, the steps to mark unasked. They go one at a time, so a whole term's answers are never in memory. */
  private readonly backlogs = new Map<string, Map<string, Cause>>();
  /** By learner and step. */
  private readonly markings = new Map<string, Marking>();
  private lastTurn: Promise<void> = Promise.resolve();
  private isClosed = false;

  constructor(
    private readonly store: ClassStore,
    private readonly packs: PackFinder,
    private readonly judges: Judges,
    private readonly listener: MarkerListener,
    private readonly quietMs = QUIET_MS,
  ) {}

  get isIdle(): boolean {
    return this.typing.size + this.backlogs.size + this.markings.size === 0;
  }

  /** The learner pressed Check. */
  check(learnerId: string, found: FoundStep): void {
    const checked = this.store.recordsOf(learnerId).fingerprintOf(lessonWorkId(found.pack.id, found.step.id));
    const inHand = this.markings.get(`${learnerId} ${found.id}`);
    if (checked !== undefined && inHand?.checked === checked) return;
    inHand?.stop.abort();
    void this.start(learnerId, found, 'check', checked);
  }

  /** Marks these steps, and those that read them, once the learner has stopped changing them. */
  markSoon(learnerId: string, stepIds: readonly string[]): void {
    if (stepIds.length === 0) return;
    const { steps = new Set<string>(), timer } = this.typing.get(learnerId) ?? {};
    clearTimeout(timer);
    for (const id of stepIds) steps.add(id);
    const mark = (): void => {
      this.typing.delete(learnerId);
      void this.markLater(learnerId, 'edit', () => steps);
    };
    this.typing.set(learnerId, { steps, timer: setTimeout(mark, this.quietMs) });
  }

  /** Finds what a restart, a restore or a new version of a pack has left unmarked. */
  markClassroom(classroomId: string): void {
    for (const { id } of this.store.learners.presentIn(classroomId))
      void this.markLater(id, 'review', () => openedSteps(this.store.recordsOf(id)));
  }

  close(): void {
    this.isClosed = true;
    for (const { timer } of this.typing.values()) clearTimeout(timer);
    for (const { stop } of this.markings.values()) stop.abort();
    this.judges.close();
  }

  /** Lets one piece of unasked work go on in each turn of the event loop, so that requests are answered in between. */
  private async takeTurn(): Promise<void> {
    await (this.lastTurn = this.lastTurn.then(() => setImmediate()));
    if (this.isClosed) throw new CancelledError();
  }

  private findSteps(learnerId: string, ids: Iterable<string>): FoundStep[] {
    const learner = this.store.learners.get(learnerId);
    return learner ? this.packs.findSteps(ids, learner.classroomId) : [];
  }

  private async markLater(learnerId: string, cause: Cause, stepIds: () => Iterable<string>): Promise<void> {
    const running = this.backlogs.get(learnerId);
    const backlog = running ?? new Map<string, Cause>();
    this.backlogs.set(learnerId, backlog);
    try {
      if (!running) await this.takeTurn();
      for (const id of this.findSteps(learnerId, stepIds()).flatMap(withReaders))
        if (backlog.get(id) !== 'edit') backlog.set(id, cause);
      if (!running) await this.workOff(learnerId, backlog);
    } catch (error) {
      this.report(error);
      if (!running) this.backlogs.delete(learnerId);
    }
  }

  private async workOff(learnerId: string, backlog: Map<string, Cause>): Promise<void> {
    for (const id of backlog.keys()) {
      await this.takeTurn();
      // What was checked must get its verdict, though the learner has typed on.
      while (this.markings.has(`${learnerId} ${id}`)) await this.markings.get(`${learnerId} ${id}`)?.done;
      if (this.isClosed) return;
      const cause = backlog.get(id) ?? 'review';
      backlog.delete(id);
      const [found] = this.findSteps(learnerId, [id]);
      if (found) await this.start(learnerId, found, cause);
    }
    this.backlogs.delete(learnerId);
  }

  private start(learnerId: string, found: FoundStep, cause: Cause, checked?: string): Promise<void> {
    const id = `${learnerId} ${found.id}`;
    const stop = new AbortController();
    const done = this.mark(learnerId, found, cause, stop.signal)
      .catch((error: unknown) => this.report(error))
      .finally(() => this.markings.get(id)?.stop === stop && this.markings.delete(id));
    this.markings.set(id, { checked, stop, done });
    return done;
  }

  private async mark(learnerId: string, found: FoundStep, cause: Cause, signal: AbortSignal): Promise<void> {
    const wasAsked = cause === 'check';
    const before = this.store.marks.get(learnerId, found.id);
    const answeredAt = this.store.answerTimes.get(learnerId, found.id) ?? Date.now();
    const outcome = await markStep({
      found,
      records: this.store.recordsOf(learnerId),
      locale: this.store.people.localeOf(learnerId),
      wasAsked,
      known: before?.judged ?? [],
      judge: (exercise, answer) =>
        this.judges.grade({ learnerId, exercise, answer, isUrgent: wasAsked, signal }),
      onError: (error) => this.report(error),
    });
    if (!signal.aborted)
      this.keep(learnerId, found, before, nextMark(before, outcome, wasAsked, answeredAt), cause);
  }

  private keep(
    learnerId: string,
    { id, pack, step }: FoundStep,
    before: Mark | undefined,
    mark: Mark,
    cause: Cause,
  ): void {
    const { marks, learners, database } = this.store;
    const wasAsked = cause === 'check';
    const isNothing = !before && mark.fingerprint === undefined && mark.state === 'not-started';
    if (isNothing || (!wasAsked && isDeepStrictEqual(before, JSON.parse(JSON.stringify(mark))))) return;
    database.transaction(() => {
      marks.put(learnerId, id, mark);
      if (cause !== 'review' && isAdvance(before, mark)) learners.noteAdvance(learnerId);
      const isUnstuck =
        wasAsked &&
        stateOfLatest(mark) === 'passed' &&
        learners.get(learnerId)?.help?.workId === lessonWorkId(pack.id, step.id);
      if (isUnstuck) learners.setHelp(learnerId, undefined);
    });
    this.listener.onMarked(learnerId, id, mark);
  }

  private report(error: unknown): void {
    if (!(error instanceof CancelledError)) this.listener.onError(error);
  }
}

/** A step, and the others whose marks can change with its answer. */
function withReaders({ id, pack, step }: FoundStep): string[] {
  const addsToProject = kindOf(step).addToProject !== undefined;
  const readers = pack.steps.filter(
    (other) => other.startFrom === step.id || (addsToProject && readsProject(other)),
  );
  return [id, ...readers.map((other) => progressId(pack.id, other.id))];
}
