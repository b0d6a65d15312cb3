import type { Pack } from './pack.ts';

export type Chapter = NonNullable<Pack['chapters']>[number];

/** The steps from index `start` up to, and not including, `end`. */
export interface PackSection {
  /** Missing for the steps before the first chapter. */
  readonly chapter?: Chapter & { readonly number: number };
  readonly start: number;
  readonly end: number;
}

/** All of a pack's steps, in order. A chapter runs from its first step to the start of the next chapter. */
export function sectionsOf({ steps, chapters = [] }: Pick<Pack, 'steps' | 'chapters'>): PackSection[] {
  const starts = chapters
    .map((chapter) => ({ chapter, start: steps.findIndex(({ id }) => id === chapter.from) }))
    .sort((a, b) => a.start - b.start);
  const startAt = (index: number): number => starts[index]?.start ?? steps.length;
  return [
    { start: 0, end: startAt(0) },
    ...starts.map(({ chapter, start }, index) => ({
      chapter: { ...chapter, number: index + 1 },
      start,
      end: startAt(index + 1),
    })),
  ].filter(({ start, end }) => end > start);
}

/** The time that a whole pack takes. Unknown unless every step is in a chapter that gives its own. */
export function minutesOf(pack: Pick<Pack, 'steps' | 'chapters'>): number | undefined {
  const times = sectionsOf(pack).map(({ chapter }) => chapter?.minutes ?? 0);
  return times.includes(0) ? undefined : times.reduce((sum, minutes) => sum + minutes, 0);
}
