import { MEGABYTE } from '../files/limits.ts';

/** Every limit on work files and links. docs/formats.md explains them. */
export const TRANSFER_LIMITS = {
  workFileBytes: 32 * MEGABYTE,
  workFileRecords: 100_000,
  linkLength: 1_000_000,
  linkContentBytes: 2 * MEGABYTE,
  /** JSON nested far deeper parses, and then overflows the stack of whatever copies it. */
  nesting: 100,
} as const;

export function isTooDeep(value: unknown, levelsLeft: number = TRANSFER_LIMITS.nesting): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levelsLeft === 0 || Object.values(value).some((child) => isTooDeep(child, levelsLeft - 1));
}
