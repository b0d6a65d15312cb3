import type { Design } from './design.ts';
import { functionsNamedIn } from './names.ts';

/** The functions, as indexes, that the main program or a handler leads to. */
export function reachedFunctions({ functions, main }: Design): Set<number> {
  const namedIn = (lines: readonly string[]): number[] =>
    lines.flatMap((line) => functionsNamedIn(line, functions));
  const handlers = functions.flatMap(({ runs }, index) => (runs === 'called' ? [] : index));
  const reached = new Set([...namedIn(main), ...handlers]);
  for (const index of reached) for (const next of namedIn(functions[index]?.steps ?? [])) reached.add(next);
  return reached;
}
