import type { RoomCell, RoomCells } from '../../../features/classroom/api/model.ts';
import { lessonWorkId } from '../../../platform/storage/work.ts';
import { checksFingerprint } from '../../../steps/passes.ts';
import type { FoundStep, PackFinder } from '../pack-finder.ts';
import type { ClassStore } from '../store/class-store.ts';
import type { Learner } from '../store/learners.ts';
import type { PersonRecords } from '../store/records.ts';

const ANSWER_PREFIX = 'lesson/';

/** The steps, as `<pack>/<step>`, to which these works are answers. */
export function stepsOf(workIds: readonly string[]): string[] {
  return workIds.filter((id) => id.startsWith(ANSWER_PREFIX)).map((id) => id.slice(ANSWER_PREFIX.length));
}

export function openedSteps(records: PersonRecords): Set<string> {
  return new Set([...stepsOf(records.idsOf('work')), ...records.idsOf('progress')]);
}

/** Only compared with itself, so any one language will do. */
export function checksOf({ pack, step }: FoundStep): string {
  return checksFingerprint(pack, step, 'en');
}

/** Of the steps that are named, or of all that the learner has opened. A step that the server does not have gets none. */
export function roomCells(
  store: ClassStore,
  packs: PackFinder,
  learner: Pick<Learner, 'id' | 'classroomId'>,
  stepIds?: Iterable<string>,
): RoomCells {
  const records = store.recordsOf(learner.id);
  const cellOf = (found: FoundStep): RoomCell => {
    const { id, pack, step } = found;
    const fingerprint = records.fingerprintOf(lessonWorkId(pack.id, step.id));
    const progress = records.progressOf(id);
    const mark = store.marks.get(learner.id, id);
    const isStale = mark
      ? fingerprint !== mark.fingerprint || checksOf(found) !== mark.checks
      : fingerprint !== undefined;
    const state = mark?.state ?? 'not-started';
    return {
      state: state === 'not-started' && fingerprint !== mark?.fingerprint ? 'unchecked' : state,
      verdict: mark?.verdict,
      latestVerdict: mark?.latestVerdict,
      earlier: mark?.earlier,
      passedOtherChecks: mark?.passedOtherChecks,
      isOutOfTime: mark?.isOutOfTime,
      faultyFile: mark?.faultyFile,
      isStale,
      repeats: mark?.repeats ?? 0,
      passedAt: mark?.passedAt,
      answeredAt: store.answerTimes.get(learner.id, id),
      hints: Math.min(progress?.hintsShown ?? 0, step.hints.length),
      solutionSeen: progress?.solutionSeen ?? false,
    };
  };
  const steps = packs.findSteps(stepIds ?? openedSteps(records), learner.classroomId);
  return Object.fromEntries(steps.map((found) => [found.id, cellOf(found)]));
}
