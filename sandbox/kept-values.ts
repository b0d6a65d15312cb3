import { LIMITS } from './limits.ts';
import type { KeptValues } from './recording.ts';

export function withKept(kept: KeptValues, name: string, json: string): KeptValues {
  const isNew = !kept.some(([other]) => other === name);
  return isNew ? [...kept, [name, json]] : kept.map((entry) => (entry[0] === name ? [name, json] : entry));
}

export function isWithinLimits(kept: KeptValues): boolean {
  const characters = kept.reduce((sum, [, json]) => sum + json.length, 0);
  return kept.length <= LIMITS.keptValues && characters <= LIMITS.keptCharacters;
}

/** For what comes from storage or from another computer. */
export function isKeptValues(value: unknown): value is KeptValues {
  return Array.isArray(value) && value.every(isEntry) && isWithinLimits(value as KeptValues);
}

function isEntry(entry: unknown): boolean {
  if (!Array.isArray(entry) || entry.length !== 2) return false;
  const [name, json] = entry as unknown[];
  if (typeof name !== 'string' || name.length > LIMITS.keptNameLength || typeof json !== 'string')
    return false;
  try {
    JSON.parse(json);
    return true;
  } catch {
    return false;
  }
}
