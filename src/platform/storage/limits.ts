/** Every limit on what is stored. docs/formats.md explains them. */
export const STORAGE_LIMITS = {
  nameLength: 200,
  versionsPerWork: 50,
  /** This many of the latest runs stay, however many versions of other kinds there are. */
  protectedRuns: 10,
  startsPerStep: 50,
  people: 300,
  /** What all programs of all people keep with `Pastreaza`. The rest of localStorage is left to the journal. */
  keptCharacters: 1_000_000,
} as const;

export function shortName(name: string): string {
  return name.slice(0, STORAGE_LIMITS.nameLength);
}
