import type { Pack, Step } from '../../packs/pack.ts';
import type { Store } from '../../platform/storage/store.ts';
import { lessonWorkId, progressId, type Content } from '../../platform/storage/work.ts';
import { projectOf, projectSteps } from '../../steps/exercise.ts';
import { passedText, type StepRecords } from '../../steps/passes.ts';

export async function storedRecords(store: Store, pack: Pack, stepId: string): Promise<StepRecords> {
  const workId = lessonWorkId(pack.id, stepId);
  const [work, versions, progress] = await Promise.all([
    store.getWork(workId),
    store.listVersions(workId),
    store.getProgress(progressId(pack.id, stepId)),
  ]);
  return { work, versions, progress };
}

/** What the learner's answers add up to, as they stand. */
export function storedProject(store: Store, pack: Pack, step: Step): Promise<Content> {
  return projectFrom(pack, step, async ({ id }) => (await store.getWork(lessonWorkId(pack.id, id)))?.content);
}

/** The same, with each answer as it was when it passed. */
export function passedProject(store: Store, pack: Pack, step: Step): Promise<Content> {
  return projectFrom(pack, step, async ({ id }) => {
    const records = await storedRecords(store, pack, id);
    return passedText(records) ?? records.work?.content;
  });
}

async function projectFrom(
  pack: Pack,
  step: Step,
  read: (step: Step) => Promise<Content | undefined>,
): Promise<Content> {
  const steps = projectSteps(pack, step);
  const answers = await Promise.all(steps.map(read));
  return projectOf(pack, step, (other) => answers[steps.indexOf(other)]);
}
