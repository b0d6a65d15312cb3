export const PACK_FORMAT = 1;
export const ID_PATTERN = /^[a-z0-9][a-z0-9-]{0,59}$/;

/** Every limit on a pack. docs/packs.md explains them. */
export const PACK_LIMITS = {
  steps: 200,
  files: 2000,
  fileBytes: 1024 * 1024,
  bytes: 16 * 1024 * 1024,
  textLength: 20_000,
  games: 20_000,
} as const;
