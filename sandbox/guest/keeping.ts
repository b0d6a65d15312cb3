import { LIMITS } from '../limits.ts';
import { refuse } from './faults.ts';
import { host } from './host.ts';

const { parse, stringify } = JSON;
const { getPrototypeOf, keys } = Object;
const DEEPEST = 20;

/** The value as JSON, or nothing if JSON would give back something else. It stops early once the text is too long to keep. */
export function plainJson(value: unknown, depth = 0): string | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? stringify(value) : undefined;
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return stringify(value);
  if (typeof value !== 'object' || depth === DEEPEST) return undefined;
  const isArray = Array.isArray(value);
  const prototype: unknown = getPrototypeOf(value);
  if (!isArray && prototype !== null && prototype !== Object.prototype) return undefined;
  const names = isArray ? undefined : keys(value);
  const { length } = names ?? (value as unknown[]);
  let json = '';
  for (let index = 0; index < length && json.length <= LIMITS.keptCharacters; index++) {
    const name = names?.[index];
    const item = plainJson((value as Record<string, unknown>)[name ?? index], depth + 1);
    if (item === undefined) return undefined;
    json += `${index > 0 ? ',' : ''}${names ? `${stringify(name)}:` : ''}${item}`;
  }
  return isArray ? `[${json}]` : `{${json}}`;
}

export function Pastreaza(name: string, value: unknown): void {
  if (!host.keep(name, plainJson(value) ?? 'null')) refuse({ kind: 'kept-too-much' }, `Pastreaza(${name})`);
}

export function Aminteste(name: string, otherwise?: unknown): unknown {
  const json = host.recall(name);
  return json === false ? otherwise : parse(json);
}
