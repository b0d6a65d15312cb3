/** Every limit on marking a class. docs/hand-ins.md explains those that a teacher can meet. */
export const MARKING_LIMITS = {
  files: 1000,
  workers: 2,
  /** How many of a file's earliest times are kept, to know its learner again. */
  traces: 64,
  cachedVerdicts: 2000,
  cachedCharacters: 4_000_000,
} as const;
