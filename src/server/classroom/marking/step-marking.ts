import { answerReader, type HandedInAnswer } from '../../../features/classroom/marking/answers.ts';
import { markAnswer, verdictIfRefused } from '../../../features/classroom/marking/mark-answer.ts';
import type { Exercise } from '../../../packs/exercise.ts';
import type { Step } from '../../../packs/pack.ts';
import { isPackFault, type Verdict } from '../../../packs/verdict.ts';
import type { Locale } from '../../../platform/i18n/locale.ts';
import { contentText, lessonWorkId, progressId, type Content } from '../../../platform/storage/work.ts';
import { CancelledError, StuckError } from '../../../platform/workers/job-runner.ts';
import { answerToJudge, exerciseOf } from '../../../steps/exercise.ts';
import { checksFingerprint, type Attempt, type StepRecords } from '../../../steps/passes.ts';
import type { FoundStep } from '../pack-finder.ts';
import { sha256 } from '../secrets.ts';
import type { Judged } from '../store/marks.ts';
import type { PersonRecords } from '../store/records.ts';
import { checksOf } from './cells.ts';
import type { Outcome } from './next-mark.ts';

/** The computer may have been busy, so an attempt that got no verdict is tried once more. After that, only at Check. */
const UNASKED_TRIES = 2;

export interface MarkingRequest {
  readonly found: FoundStep;
  readonly records: Pick<PersonRecords, 'work' | 'versionsOf' | 'progressOf' | 'fingerprintOf'>;
  readonly locale: Locale;
  /** The learner pressed Check. */
  readonly wasAsked: boolean;
  /** What the last marking found. */
  readonly known: readonly Judged[];
  readonly judge: (exercise: Exercise, answer: Content) => Promise<Verdict>;
  readonly onError: (error: unknown) => void;
}

interface HashedExercise {
  readonly exercise: Exercise;
  readonly hash: string;
}

const exercises = new WeakMap<Step, Map<Locale, HashedExercise>>();

function exerciseIn({ pack, step }: FoundStep, locale: Locale): HashedExercise {
  const byLocale = exercises.get(step) ?? new Map<Locale, HashedExercise>();
  const known = byLocale.get(locale);
  if (known) return known;
  const exercise = exerciseOf(pack, step, locale);
  const made = { exercise, hash: sha256(checksFingerprint(pack, step, locale) + JSON.stringify(exercise)) };
  exercises.set(step, byLocale.set(locale, made));
  return made;
}

/** A step's history is most of its records, and is seldom needed. */
function stepRecords(records: MarkingRequest['records'], packId: string, stepId: string): StepRecords {
  const workId = lessonWorkId(packId, stepId);
  return {
    work: records.work(workId),
    progress: records.progressOf(progressId(packId, stepId)),
    get versions() {
      return records.versionsOf(workId);
    },
  };
}

export function storedAnswer(
  { pack, step }: FoundStep,
  records: MarkingRequest['records'],
  locale: Locale,
): HandedInAnswer {
  return answerReader((id) => stepRecords(records, pack.id, id), pack, locale).answerTo(step);
}

/** Marks one answer just as the overview from files does. The answer is read at once, so later typing changes nothing. */
export async function markStep(request: MarkingRequest): Promise<Outcome> {
  const { found, records, locale } = request;
  const { pack, step } = found;
  const answer = storedAnswer(found, records, locale);
  const judged = new Map<Attempt | undefined, Judged>();
  const subject = {
    fingerprint: records.fingerprintOf(lessonWorkId(pack.id, step.id)),
    checks: checksOf(found),
  };
  try {
    const mark = await markAnswer(answer, async (attempt) => {
      const result = await judgeAttempt(request, attempt);
      judged.set(attempt, result);
      if (!result.verdict) throw new StuckError();
      return result.verdict;
    });
    const latestVerdict =
      mark.earlier === undefined ? undefined : ownFailure(answer, judged.get(answer.latest));
    return { ...subject, ...mark, latestVerdict, judged: [...judged.values()] };
  } catch (error) {
    if (!(error instanceof StuckError)) throw error;
    const tried = [...judged.values()];
    return {
      ...subject,
      state: 'unchecked',
      isOutOfTime: tried.some((one) => one.isOutOfTime),
      judged: tried,
    };
  }
}

/** Neither a text that they were given nor a fault of the pack is a learner's mistake. */
function ownFailure({ isStart }: HandedInAnswer, latest: Judged | undefined): Verdict | undefined {
  return isStart || isPackFault(latest?.verdict?.failure) ? undefined : latest?.verdict;
}

async function judgeAttempt(request: MarkingRequest, { content, project, locale }: Attempt): Promise<Judged> {
  const { found, known, wasAsked, judge, onError } = request;
  const { exercise, hash } = exerciseIn(found, locale);
  const answer = answerToJudge(found.step, content, project);
  const key = sha256(hash + contentText(answer));
  const before = known.find((other) => other.key === key);
  if (before && (before.verdict || (!wasAsked && before.tries >= UNASKED_TRIES))) return before;
  const tries = (before?.tries ?? 0) + 1;
  try {
    return { key, tries, verdict: await judge(exercise, answer).catch(verdictIfRefused) };
  } catch (error) {
    if (error instanceof CancelledError) throw error;
    if (!(error instanceof StuckError)) onError(error);
    return { key, tries, isOutOfTime: error instanceof StuckError };
  }
}
