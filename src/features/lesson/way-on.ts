import type { Pack, Step } from '../../packs/pack.ts';
import { nextRequired } from '../../packs/practice.ts';
import type { PackProgress } from '../pack-library/pack-progress.ts';

interface WayOn {
  /** None when no required step is left. */
  readonly step?: Step;
  /** The learner left that step unfinished. */
  readonly isBack: boolean;
}

/** Practice is entered from anywhere, so it leads to where the learner was, and not to the step that stands after it. */
export function wayOnFromPractice(pack: Pack, practice: Step, progress: PackProgress): WayOn {
  const hasBegun = pack.steps.some((step) => !step.practice && progress.of(step.id));
  if (!hasBegun) return { step: nextRequired(pack, practice), isBack: false };
  const step = pack.steps.find(({ id }) => id === progress.resumeAt);
  return { step, isBack: !!step && !!progress.of(step.id) };
}
