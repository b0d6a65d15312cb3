/** A draft or a stored answer may hold anything anywhere. These read a value as what it ought to be. */

import type { Cell } from '../maps/grid.ts';

export type Fields = Readonly<Record<string, unknown>>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function asFields(value: unknown): Fields {
  return isFields(value) ? value : {};
}

export function asList(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function asString(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
    ? String(value)
    : '';
}

/** YAML also writes it `True` and `TRUE`. */
export function isTrue(value: unknown): boolean {
  return asString(value).toLowerCase() === 'true';
}

export function asStrings(value: unknown): string[] {
  return asList(value).map(asString);
}

/** A screen is written as one text or as a list of rows. */
export function asRows(value: unknown): string[] | undefined {
  const text = [value].flat().map(asString).join('\n').trim();
  return text ? text.toUpperCase().split(/\s+/) : undefined;
}

/** Row and column, as a list or as a person types them: `[2, 3]`, `2,3` or `2 3`. */
export function asCell(value: unknown): Cell | undefined {
  const found = /^[[(\s]*(\d+)[,;\s]+(\d+)[\])\s]*$/.exec([value].flat().map(asString).join());
  return found ? [Number(found[1]), Number(found[2])] : undefined;
}

export function writeRows(rows: readonly string[]): string {
  return `${rows.join('\n')}\n`;
}
