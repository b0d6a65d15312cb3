/** The newest format that can be read. */
export const PACK_FORMAT = 2;
/** A pack that needs nothing newer keeps this one, so that every version of Aprinde opens it. */
export const FIRST_PACK_FORMAT = 1;
export const FORMAT_WITH_DIFFS = 2;
/** Questions, lines to put in order, and free answers. */
export const FORMAT_WITH_MORE_KINDS = 2;
export const FORMAT_WITH_CHAPTERS = 2;
export const FORMAT_WITH_TEACHES = 2;
export const FORMAT_WITH_POINT_BY_POINT = 2;
export const FORMAT_WITH_LITERAL = 2;
export const FORMAT_WITH_SOUNDS = 2;
export const FORMAT_WITH_LINES = 2;
export const FORMAT_WITH_ACCEPT = 2;
export const FORMAT_WITH_SIGNATURES = 2;
export const FORMAT_WITH_NEW_DESIGN = 2;
export const FORMAT_WITH_ALONGSIDE = 2;
export const FORMAT_WITH_CONTROLS = 2;
export const FORMAT_WITH_POINTS = 2;
export const FORMAT_WITH_HIDDEN = 2;
export const FORMAT_WITH_PRACTICE = 2;
export const FORMAT_WITH_LEVEL = 2;
export const FORMAT_FOR_TEST = 2;
export const ID_PATTERN = /^[a-z0-9][a-z0-9-]{0,59}$/;
export const MOST_CHOICES = 10;
/** How much a pack expects of its learners, from the least. */
export const LEVELS = ['beginner', 'intermediate', 'advanced'] as const;

/** Every limit on a pack. docs/packs.md explains them. */
export const PACK_LIMITS = {
  steps: 200,
  chapterMinutes: 600,
  files: 2000,
  fileBytes: 1024 * 1024,
  bytes: 16 * 1024 * 1024,
  textLength: 20_000,
  games: 20_000,
  checks: 50,
  points: 1000,
  diffLines: 200,
  diffSolutionLines: 2000,
} as const;
