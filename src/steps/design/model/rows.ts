import { isKey } from '../../../../sandbox/keys.ts';
import type { Design } from './design.ts';

/** An entry of any of a design's lists. */
export type DesignRow = Design[Exclude<keyof Design, 'version'>][number];

export function isBlank(row: DesignRow): boolean {
  if (typeof row === 'string') return !row.trim();
  if ('rows' in row) return isBlank(row.name + row.keys + row.rows.join('').replaceAll('.', ''));
  if ('steps' in row) return isBlank(row.name + row.parameters + row.job + row.steps.join(''));
  return isBlank(Object.values(row).join(''));
}

/** The rows with something in them, each with the number under which the learner sees it. */
export function filledRows<T extends DesignRow>(rows: readonly T[]): { row: T; number: number }[] {
  return rows.map((row, index) => ({ row, number: index + 1 })).filter(({ row }) => !isBlank(row));
}

/** What `TastaApasata` gives for a key as it was written down, if it is one. */
export function plannedKey(written: string): string | undefined {
  const key = written.trim().toLowerCase();
  return isKey(key) ? key : undefined;
}

export function plannedKeys({ keys }: Pick<Design, 'keys'>): string[] {
  return [...new Set(keys.flatMap(({ key }) => plannedKey(key) ?? []))];
}
