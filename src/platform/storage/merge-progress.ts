import { STORAGE_LIMITS } from './limits.ts';
import { contentText, type Pass, type Progress } from './work.ts';

/** Whether `mergeProgress` would give anything other than `here`. */
export function addsProgress(here: Progress, theirs: Progress): boolean {
  return (
    theirs.visitedAt > here.visitedAt ||
    (theirs.passedAt ?? Infinity) < (here.passedAt ?? Infinity) ||
    laterPass(here.pass, theirs.pass) !== here.pass ||
    joinStarts(here.starts, theirs.starts)?.join() !== here.starts?.join() ||
    theirs.hintsShown > here.hintsShown ||
    (theirs.solutionSeen && !here.solutionSeen)
  );
}

/** The furthest of both, whichever comes first. */
export function mergeProgress(here: Progress, theirs: Progress): Progress {
  const passedAt = Math.min(here.passedAt ?? Infinity, theirs.passedAt ?? Infinity);
  const pass = laterPass(here.pass, theirs.pass);
  const starts = joinStarts(here.starts, theirs.starts);
  return {
    id: here.id,
    visitedAt: Math.max(here.visitedAt, theirs.visitedAt),
    ...(passedAt < Infinity && { passedAt }),
    ...(pass && { pass }),
    ...(starts && { starts }),
    hintsShown: Math.max(here.hintsShown, theirs.hintsShown),
    solutionSeen: here.solutionSeen || theirs.solutionSeen,
  };
}

/** The answer that passed later or, of one answer, the later check. So checking an old answer again displaces no newer one. */
export function laterPass(here: Pass | undefined, theirs: Pass | undefined): Pass | undefined {
  if (!here || !theirs) return here ?? theirs;
  const lead = theirs.at - here.at || theirs.checkedAt - here.checkedAt;
  if (lead !== 0) return lead > 0 ? theirs : here;
  return tieBreaker(theirs) > tieBreaker(here) ? theirs : here;
}

function tieBreaker({ holds, checks, locale, content, project }: Pass): string {
  const texts = [content, project].map((part) => part && contentText(part));
  return JSON.stringify([holds, checks, locale, texts]);
}

export function joinStarts(here: Progress['starts'], theirs: Progress['starts']): Progress['starts'] {
  if (!here && !theirs) return undefined;
  const all = new Set([...(here ?? []), ...(theirs ?? [])]);
  return [...all].sort().slice(0, STORAGE_LIMITS.startsPerStep);
}
