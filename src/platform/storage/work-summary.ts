import type { Store } from './store.ts';
import { changedAt, IMPORTED_PACK_PREFIX } from './work.ts';

/** Enough about someone's work for them to know it as theirs. */
export interface WorkSummary {
  readonly works: number;
  readonly passes: number;
  readonly changedAt: number;
}

/** Nothing for someone who has only looked around. */
export async function summariseWork(store: Store): Promise<WorkSummary | undefined> {
  const works = (await store.listWorks()).filter(({ id }) => !id.startsWith(IMPORTED_PACK_PREFIX));
  const passedAt = (await store.listProgress()).flatMap((step) => step.passedAt ?? []);
  const times = [...works.map(changedAt), ...passedAt];
  if (times.length === 0) return undefined;
  return { works: works.length, passes: passedAt.length, changedAt: times.reduce((a, b) => Math.max(a, b)) };
}
