import { sameContent } from '../../../../platform/storage/work.ts';
import type { LearnerWork } from '../../api/model.ts';

/** Whether the answer is the same, so that a verdict on the one is a verdict on the other. */
export function hasSameAnswer(first: LearnerWork, second: LearnerWork): boolean {
  const blank = { source: '' };
  return (
    !first.work === !second.work &&
    sameContent(first.work?.content ?? blank, second.work?.content ?? blank) &&
    sameContent(first.project ?? blank, second.project ?? blank)
  );
}

export function isNewer(fetched: LearnerWork, shown: LearnerWork): boolean {
  return !hasSameAnswer(fetched, shown) || fetched.run?.at !== shown.run?.at;
}

/** For a work that is a program's text: whether that has been edited since it was last run. */
export function hasChangedSinceRun({ work, run }: LearnerWork): boolean {
  return !!work && !!run && run.text !== work.content.source;
}
