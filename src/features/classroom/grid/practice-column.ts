import type { Pack } from '../../../packs/pack.ts';
import type { MarkCell } from '../marking/hand-in.ts';

/** About as many columns as a school laptop has room for. */
const FITTING_STEPS = 30;

/** A pack whose practice steps would push its required ones out of sight. */
export function canFoldPractice({ steps }: Pick<Pack, 'steps'>): boolean {
  return steps.length > FITTING_STEPS && steps.some(({ practice }) => practice);
}

/**
 * The index of the one practice step that stands for all of a learner's, or -1: the one that they have open, or else
 * the furthest that fails, or else the furthest that they began.
 */
export function shownPractice({ steps }: Pick<Pack, 'steps'>, cells: readonly MarkCell[], here = -1): number {
  if (steps[here]?.practice) return here;
  const furthest = (isWanted: (cell: MarkCell) => boolean): number =>
    cells.findLastIndex((cell, index) => steps[index]?.practice && isWanted(cell));
  const failing = furthest(({ state }) => state === 'failing');
  return failing >= 0 ? failing : furthest(({ state }) => state !== 'not-started');
}
