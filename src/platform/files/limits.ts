const MEGABYTE = 1024 * 1024;

/** Every limit on what is stored or exchanged. docs/formats.md explains them. */
export const STORAGE_LIMITS = {
  nameLength: 200,
  versionsPerWork: 50,
  /** This many of the latest runs stay, however many versions of other kinds there are. */
  protectedRuns: 10,
  textFileBytes: 8 * MEGABYTE,
  workFileBytes: 32 * MEGABYTE,
  workFileRecords: 100_000,
  linkLength: 1_000_000,
  linkContentBytes: 2 * MEGABYTE,
  /** JSON nested far deeper parses, and then overflows the stack of whatever copies it. */
  nesting: 100,
} as const;

export function megabytes(bytes: number): number {
  return Number((bytes / MEGABYTE).toPrecision(2));
}

export function shortName(name: string): string {
  return name.slice(0, STORAGE_LIMITS.nameLength);
}

export function isTooDeep(value: unknown, levelsLeft: number = STORAGE_LIMITS.nesting): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levelsLeft === 0 || Object.values(value).some((child) => isTooDeep(child, levelsLeft - 1));
}
