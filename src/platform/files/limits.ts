export const MEGABYTE = 1024 * 1024;

/** For a text file whose kind has no limit of its own. */
export const TEXT_FILE_BYTES = 8 * MEGABYTE;

export function megabytes(bytes: number): number {
  return Number((bytes / MEGABYTE).toPrecision(2));
}
