import type { LearnerSide } from '../features/classroom/learner/start-learner.ts';
import { personAtLoad } from '../platform/storage/people.ts';
import { Signal } from '../platform/ui/signal.ts';

/** Set, once it has loaded, for a learner of a class. Nobody else loads any of it. */
export const learner = new Signal<LearnerSide | undefined>(undefined);

async function start(): Promise<LearnerSide | undefined> {
  const { members } = personAtLoad();
  if (!members) return undefined;
  const { startLearner } = await import('../features/classroom/learner/start-learner.ts');
  learner.value = await startLearner(members);
  return learner.value;
}

export const learnerReady = start();
