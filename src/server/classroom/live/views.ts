import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import type {
  Directions,
  HelpRequest,
  LearnerView,
  RoomCell,
  RoomCells,
} from '../../../features/classroom/api/model.ts';
import type { ClassStore } from '../store/class-store.ts';
import type { Learner } from '../store/learners.ts';

const ANSWER_PREFIX = 'lesson/';

export function openHelp({ help }: Learner): HelpRequest | undefined {
  return help && Date.now() - help.since < CLASSROOM_LIMITS.helpMs ? help : undefined;
}

export function learnerView(store: ClassStore, learner: Learner, directions: Directions): LearnerView {
  const { id, name, classroomId } = learner;
  return {
    ...directions,
    learner: { id, name },
    classroom: store.classrooms.get(classroomId) as LearnerView['classroom'],
    packs: store.givenPacks.of(classroomId),
    comments: store.comments.of(id),
    help: openHelp(learner),
  };
}

/** The steps, as `<pack>/<step>`, to which these works are answers. */
export function stepsOf(workIds: readonly string[]): string[] {
  return workIds.filter((id) => id.startsWith(ANSWER_PREFIX)).map((id) => id.slice(ANSWER_PREFIX.length));
}

/** Of the steps that are named, or of all that the learner has opened. */
export function roomCells(store: ClassStore, learnerId: string, steps?: Iterable<string>): RoomCells {
  const records = store.recordsOf(learnerId);
  const cellOf = (progressId: string): RoomCell => {
    const fingerprint = records.fingerprintOf(ANSWER_PREFIX + progressId);
    const progress = records.progressOf(progressId);
    const mark = store.marks.get(learnerId, progressId);
    const isStale = fingerprint !== mark?.fingerprint;
    const unmarked = fingerprint === undefined ? 'not-started' : 'unchecked';
    const isMarked = mark !== undefined && !(isStale && mark.state === 'not-started');
    return {
      state: isMarked ? mark.state : unmarked,
      verdict: mark?.verdict,
      isOutOfTime: mark?.isOutOfTime,
      isStale,
      repeats: mark?.repeats ?? 0,
      passedAt: mark?.passedAt,
      hints: progress?.hintsShown ?? 0,
      solutionSeen: progress?.solutionSeen ?? false,
    };
  };
  const ids = steps ?? new Set([...stepsOf(records.idsOf('work')), ...records.idsOf('progress')]);
  return Object.fromEntries([...ids].map((id) => [id, cellOf(id)]));
}
