import type { Pack, Step } from '../../../packs/pack.ts';
import {
  lessonWorkId,
  progressId,
  type Content,
  type Progress,
  type Records,
} from '../../../platform/storage/work.ts';
import { projectOf } from '../../../steps/exercise.ts';

/** One learner's part in one step. */
export interface HandedInAnswer {
  readonly step: Step;
  readonly content?: Content;
  readonly progress?: Progress;
}

/** One learner's part in one pack. */
export interface Answers {
  readonly steps: readonly HandedInAnswer[];
  /** What their answers add up to. */
  readonly project: Content;
}

export function answersIn({ works, progress }: Records, pack: Pack): Answers {
  const contents = new Map(works.map(({ id, content }) => [id, content]));
  const progresses = new Map(progress.map((step) => [step.id, step]));
  const contentOf = ({ id }: Step): Content | undefined => contents.get(lessonWorkId(pack.id, id));
  return {
    steps: pack.steps.map((step) => ({
      step,
      content: contentOf(step),
      progress: progresses.get(progressId(pack.id, step.id)),
    })),
    project: projectOf(pack, contentOf),
  };
}
