import type { Progress } from './work.ts';

/** Whether `mergeProgress` would give anything other than `here`. */
export function addsProgress(here: Progress, theirs: Progress): boolean {
  return (
    theirs.visitedAt > here.visitedAt ||
    (theirs.passedAt ?? Infinity) < (here.passedAt ?? Infinity) ||
    theirs.hintsShown > here.hintsShown ||
    (theirs.solutionSeen && !here.solutionSeen)
  );
}

/** The furthest of both, whichever comes first. */
export function mergeProgress(here: Progress, theirs: Progress): Progress {
  const passedAt = Math.min(here.passedAt ?? Infinity, theirs.passedAt ?? Infinity);
  return {
    id: here.id,
    visitedAt: Math.max(here.visitedAt, theirs.visitedAt),
    ...(passedAt < Infinity && { passedAt }),
    hintsShown: Math.max(here.hintsShown, theirs.hintsShown),
    solutionSeen: here.solutionSeen || theirs.solutionSeen,
  };
}
