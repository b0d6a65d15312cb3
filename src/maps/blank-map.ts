import type { GridMap } from '../../sandbox/program.ts';

/** What a new map in the studio starts as. */
export const FIRST_MAP: GridMap = Array.from({ length: 12 }, () => '.'.repeat(12));
