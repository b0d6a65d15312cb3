import type { Part, ValueGraph } from './value-graph.ts';

/** Values beyond this are not worth reading as an example. It also ends the walk through one that holds itself. */
const MOST_PARTS = 2000;
const JSON_LITERAL = /^("|-?\d[\d.e+-]*$|true$|false$|null$)/;

/** The value as `returns` can hold it. Nothing for one that YAML cannot write, such as a set or `NaN`. */
export function plainValue({ root, containers }: ValueGraph): unknown {
  let left = MOST_PARTS;
  const valueOf = (part: Part): unknown => {
    if (--left < 0) return undefined;
    // A written `-0` would demand its sign, which the solution's does not.
    if (typeof part === 'string')
      return JSON_LITERAL.test(part) ? JSON.parse(part === '-0' ? '0' : part) : undefined;
    const { kind, parts = [], names = [] } = containers[part] ?? {};
    const values = parts.map(valueOf);
    if (values.includes(undefined)) return undefined;
    if (kind === 'Object') return Object.fromEntries(names.map((name, index) => [name, values[index]]));
    return kind === 'Array' ? values : undefined;
  };
  return valueOf(root);
}
