import { plainCoverOf, type Pack, type Step } from '../../packs/pack.ts';
import type { Store } from '../../platform/storage/store.ts';
import { progressId, type Progress } from '../../platform/storage/work.ts';
import { noAnswer } from '../../platform/workers/job-runner.ts';
import { locale } from '../../platform/ui/settings.ts';
import { sandboxRunner } from '../../runs/browser/sandbox-runner.ts';
import type { StepJobs } from '../../steps/jobs.ts';
import { hasSameChecks } from '../../steps/passes.ts';
import { PackProgress } from '../pack-library/pack-progress.ts';

/** Not the lesson's own, so that the learner's Check never waits behind these. */
const judge = sandboxRunner<StepJobs>();
let queue = Promise.resolve();

/** Each pass is tried once for each pack loaded, or two tabs with two versions of it would take turns for ever. */
const tried = new WeakMap<Pack, Set<string>>();

/** Unlike a `PackProgress` made from a cover alone, it knows which passes are of other checks. */
export function progressIn(pack: Pack, all: readonly Progress[] | undefined): PackProgress {
  return new PackProgress(plainCoverOf(pack), all, (stepId, pass) =>
    pack.steps.some((step) => step.id === stepId && hasSameChecks(pack, step, pass)),
  );
}

/** Reads the progress and, without waiting, checks again the passes that are of other checks or of release 1. */
export async function readAndRecheck(store: Store, pack: Pack, first?: Step): Promise<Progress[]> {
  const all = await store.listProgress();
  // Examples cannot confirm a pass that was made in the whole pack, and must not take it away.
  if (pack.forTest) return all;
  const done = tried.get(pack) ?? new Set();
  tried.set(pack, done);
  const due: Step[] = [];
  for (const step of new Set([first ?? [], pack.steps].flat())) {
    const { pass, passedAt } = all.find(({ id }) => id === progressId(pack.id, step.id)) ?? {};
    const key = `${step.id} ${pass?.at}`;
    if (passedAt === undefined || done.has(key) || (pass && hasSameChecks(pack, step, pass))) continue;
    done.add(key);
    due.push(step);
  }
  if (due.length > 0) queue = queue.then(() => recheck(store, pack, due)).catch(noAnswer);
  return all;
}

async function recheck(store: Store, pack: Pack, steps: readonly Step[]): Promise<void> {
  const { recheckStep } = await import('./recheck.ts');
  // A check that cannot be finished changes nothing, and the step stays marked as due.
  for (const step of steps) await recheckStep(store, pack, step, judge, locale.value).catch(noAnswer);
  judge.close();
}
