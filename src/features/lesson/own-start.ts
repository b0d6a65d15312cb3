import { FROM_PROJECT, type Pack, type Step } from '../../packs/pack.ts';
import type { Store } from '../../platform/storage/store.ts';
import type { Content } from '../../platform/storage/work.ts';
import { projectSteps } from '../../steps/exercise.ts';
import type { StepView } from '../../steps/kit/step-view.ts';
import { passedText } from '../../steps/passes.ts';
import { passedProject, storedProject, storedRecords } from './step-records.ts';

/** The starts that a step can make from the learner's own work. */
export interface OwnStarts {
  /** From that work as it was when it passed. Only this one is better than the step's starter. */
  readonly passed?: Content;
  /** From that work as it stands, where that gives another start. */
  readonly latest?: Content;
}

export async function ownStartsOf(store: Store, pack: Pack, step: Step, view: StepView): Promise<OwnStarts> {
  if (step.startFrom === undefined) return {};
  const { passed, latest } = await (step.startFrom === FROM_PROJECT
    ? fromProject(store, pack, step, view)
    : fromStep(store, pack, step.startFrom, view));
  return { passed, latest: latest?.source === passed?.source ? undefined : latest };
}

async function fromStep(store: Store, pack: Pack, stepId: string, view: StepView): Promise<OwnStarts> {
  const records = await storedRecords(store, pack, stepId);
  const carry = (content?: Content): Content | undefined => content && (view.carryOver?.(content) ?? content);
  return { passed: carry(passedText(records)), latest: carry(records.work?.content) };
}

async function fromProject(store: Store, pack: Pack, step: Step, view: StepView): Promise<OwnStarts> {
  const [passed, latest] = await Promise.all(
    [passedProject, storedProject].map(async (read) =>
      view.startFromProject?.(projectSteps(pack, step), await read(store, pack, step)),
    ),
  );
  const isSound = passed?.origin !== undefined && passedText(await storedRecords(store, pack, passed.origin));
  return { passed: isSound ? passed.content : undefined, latest: latest?.content };
}
