import type { Pack, Step } from './pack.ts';

/** What a test holds, and what a whole pack's grade counts. */
export function withoutPractice(pack: Pack): Pack {
  return { ...pack, steps: pack.steps.filter(({ practice }) => !practice) };
}

/** The next step that is not practice. */
export function nextRequired({ steps }: Pack, step: Step): Step | undefined {
  return steps.slice(steps.indexOf(step) + 1).find(({ practice }) => !practice);
}

/** The practice that stands between a step and the next required one. */
export function practiceAfter({ steps }: Pack, step: Step): Step[] {
  const later = steps.slice(steps.indexOf(step) + 1);
  const end = later.findIndex(({ practice }) => !practice);
  return end < 0 ? later : later.slice(0, end);
}

export function practiceFor({ steps }: Pack, { id }: Step): Step[] {
  return steps.filter(({ helpsWith }) => helpsWith?.includes(id));
}
