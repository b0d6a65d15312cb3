import type { Exercise } from '../../../packs/exercise.ts';
import type { Pack, Step } from '../../../packs/pack.ts';
import type { Locale } from '../../../platform/i18n/locale.ts';
import { UserError } from '../../../platform/i18n/user-error.ts';
import { fingerprint } from '../../../platform/storage/edit.ts';
import { contentText, lessonWorkId, progressId, type Content } from '../../../platform/storage/work.ts';
import { CancelledError, StuckError } from '../../../platform/workers/job-runner.ts';
import { answerToJudge, exerciseOf, projectOf, untouchedTest } from '../../../steps/exercise.ts';
import type { PackFinder } from '../pack-finder.ts';
import { sha256 } from '../secrets.ts';
import type { ClassStore } from '../store/class-store.ts';
import type { Mark } from '../store/marks.ts';
import type { GradingRequest, Judges } from './judges.ts';
import { isAdvance, nextMark, type Outcome } from './next-mark.ts';

/** An answer that is being typed is marked once it has been left alone for this long. */
const QUIET_MS = 10_000;

export interface MarkerListener {
  onMarked(learnerId: string, progressId: string, mark: Mark): void;
  onError(error: unknown): void;
}

interface PreparedPack {
  readonly isUntouched: ReturnType<typeof untouchedTest>;
  readonly exercises: Map<string, { exercise: Exercise; hash: string }>;
}

interface Marking {
  readonly key: string;
  readonly stop: AbortController;
  wasAsked: boolean;
}

/** Marks the answers that the server holds. Of what a browser says about passing, nothing is believed. */
export class Marker {
  private readonly prepared = new WeakMap<Pack, PreparedPack>();
  private readonly quietTimers = new Map<string, NodeJS.Timeout>();
  /** By learner and step. */
  private readonly markings = new Map<string, Marking>();

  constructor(
    private readonly store: ClassStore,
    private readonly packs: PackFinder,
    private readonly judges: Judges,
    private readonly listener: MarkerListener,
    private readonly quietMs = QUIET_MS,
  ) {}

  /** The learner pressed Check. */
  check(learnerId: string, pack: Pack, step: Step): void {
    this.markStep(learnerId, pack, step, true);
  }

  /** Marks whatever needs it in one learner's answers to a pack, once they have stopped changing. */
  markSoon(learnerId: string, packId: string, delayMs = this.quietMs): void {
    const id = `${learnerId} ${packId}`;
    clearTimeout(this.quietTimers.get(id));
    const mark = (): void => {
      this.quietTimers.delete(id);
      try {
        this.markPack(learnerId, packId);
      } catch (error) {
        this.listener.onError(error);
      }
    };
    this.quietTimers.set(id, setTimeout(mark, delayMs));
  }

  /** Finds what a restart, a restore or a new version of a pack has left unmarked. */
  markClassroom(classroomId: string): void {
    for (const [index, { id }] of this.store.learners.presentIn(classroomId).entries()) {
      // Spread out, so that other requests are answered in between.
      for (const packId of packsOf(this.store.recordsOf(id).idsOf('work')))
        this.markSoon(id, packId, index * 20);
    }
  }

  close(): void {
    for (const timer of this.quietTimers.values()) clearTimeout(timer);
    for (const { stop } of this.markings.values()) stop.abort();
    this.judges.close();
  }

  private markPack(learnerId: string, packId: string): void {
    const learner = this.store.learners.get(learnerId);
    const pack = learner && this.packs.find(packId, learner.classroomId)?.pack;
    for (const step of pack?.steps ?? []) this.markStep(learnerId, pack as Pack, step, false);
  }

  private markStep(learnerId: string, pack: Pack, step: Step, wasAsked: boolean): void {
    const records = this.store.recordsOf(learnerId);
    const contentOf = ({ id }: Step): Content | undefined => records.work(lessonWorkId(pack.id, id))?.content;
    const content = contentOf(step);
    if (!content) return;
    const { exercise, hash } = this.exerciseOf(pack, step, this.store.people.localeOf(learnerId));
    const answer = answerToJudge(step, content, projectOf(pack, contentOf));
    const subject = { key: sha256(hash + contentText(answer)), fingerprint: fingerprint(content) };
    const stepId = progressId(pack.id, step.id);
    const id = `${learnerId} ${stepId}`;

    const inHand = this.markings.get(id);
    if (inHand?.key === subject.key && (inHand.wasAsked || !wasAsked)) return;
    // What was checked must get its verdict, though the learner has typed on.
    if (inHand?.wasAsked && !wasAsked) return this.markSoon(learnerId, pack.id);
    inHand?.stop.abort();
    this.markings.delete(id);

    const before = this.store.marks.get(learnerId, stepId);
    const finish = (outcome: Omit<Outcome, keyof typeof subject>): void =>
      this.keep(learnerId, stepId, { ...subject, ...outcome }, wasAsked);
    if (before?.key === subject.key && !before.isOutOfTime) {
      if (wasAsked || before.fingerprint !== subject.fingerprint)
        finish({ state: before.state, verdict: before.verdict });
    } else if (this.prepare(pack).isUntouched(step, content)) finish({ state: 'not-started' });
    else {
      const marking = { key: subject.key, stop: new AbortController(), wasAsked };
      this.markings.set(id, marking);
      this.grade({ learnerId, exercise, answer, isUrgent: wasAsked, signal: marking.stop.signal })
        .finally(() => this.markings.get(id) === marking && this.markings.delete(id))
        .then((outcome) => !marking.stop.signal.aborted && finish(outcome))
        .catch((error: unknown) => !(error instanceof CancelledError) && this.listener.onError(error));
    }
  }

  private async grade(request: GradingRequest): Promise<Pick<Outcome, 'state' | 'verdict' | 'isOutOfTime'>> {
    try {
      const verdict = await this.judges.grade(request);
      return { state: verdict.passed ? 'passed' : 'failing', verdict };
    } catch (error) {
      if (error instanceof StuckError) return { state: 'unchecked', isOutOfTime: true };
      if (!(error instanceof UserError)) throw error;
      return {
        state: 'failing',
        verdict: { passed: false, checksPassed: 0, failure: { code: 'refused', what: error.phrase } },
      };
    }
  }

  private keep(learnerId: string, stepId: string, outcome: Outcome, wasAsked: boolean): void {
    const { marks, learners, database } = this.store;
    const before = marks.get(learnerId, stepId);
    const mark = nextMark(before, outcome, wasAsked, Date.now());
    database.transaction(() => {
      marks.put(learnerId, stepId, mark);
      if (isAdvance(before, mark)) learners.noteAdvance(learnerId);
      const isUnstuck =
        wasAsked && mark.state === 'passed' && learners.get(learnerId)?.help?.workId === `lesson/${stepId}`;
      if (isUnstuck) learners.setHelp(learnerId, undefined);
    });
    this.listener.onMarked(learnerId, stepId, mark);
  }

  private prepare(pack: Pack): PreparedPack {
    const prepared = this.prepared.get(pack) ?? { isUntouched: untouchedTest(pack), exercises: new Map() };
    this.prepared.set(pack, prepared);
    return prepared;
  }

  private exerciseOf(pack: Pack, step: Step, locale: Locale): { exercise: Exercise; hash: string } {
    const { exercises } = this.prepare(pack);
    const id = `${locale} ${step.id}`;
    const known = exercises.get(id);
    if (known) return known;
    const exercise = exerciseOf(pack, step, locale);
    const made = { exercise, hash: sha256(JSON.stringify(exercise)) };
    exercises.set(id, made);
    return made;
  }
}

/** The packs to which some of these works are answers. */
export function packsOf(workIds: readonly string[]): Set<string> {
  return new Set(workIds.flatMap((id) => /^lesson\/([^/]+)\//.exec(id)?.[1] ?? []));
}
