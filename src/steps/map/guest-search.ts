import { matrixOfMap } from '../../../sandbox/guest/map.ts';
import { show } from '../../../sandbox/guest/show.ts';
import type { Route } from '../../maps/grid.ts';

type Hear = (topic: string, text: string) => string;

export interface SearchRequest extends Route {
  /** Watching a map slows the search, so it is done only where the count is wanted. */
  readonly isWatched?: boolean;
}

function watched(matrix: number[][], looked: Uint8Array): number[][] {
  return matrix.map((row, index) => {
    const [first, width] = [index * row.length, row.length];
    return new Proxy(row, {
      get(target, key): unknown {
        const column = typeof key === 'string' ? Number(key) : NaN;
        if (column >= 0 && column < width) looked[first + column] = 1;
        return target[key as 'length'];
      },
    });
  });
}

/** Runs inside the sandbox: calls the learner's search for each route that the host hands out. */
export function searchAll(hear: Hear, searchFor: unknown): void {
  if (typeof searchFor !== 'function') return void hear('missing', '');
  const library = globalThis as unknown as Record<string, ((...values: number[]) => void) | undefined>;
  // Nobody watches these searches spread, and a wait would hide an endless loop.
  library.Pauza = () => undefined;
  for (let text = hear('next', ''); text; text = hear('next', '')) {
    const { map, start, goal, isWatched } = JSON.parse(text) as SearchRequest;
    const width = map[0]?.length ?? 0;
    library.Ecran?.(width, map.length);
    const looked = new Uint8Array(isWatched ? width * map.length : 0);
    const matrix = matrixOfMap(map);
    const result = (searchFor as (...values: unknown[]) => unknown)(
      isWatched ? watched(matrix, looked) : matrix,
      start,
      goal,
    );
    const isFlat =
      Array.isArray(result) && result.every((cell) => Array.isArray(cell) && cell.every(Number.isFinite));
    hear('looked', looked.join(''));
    hear('path', isFlat ? JSON.stringify(result) : 'null');
    hear('shown', show(result, 80));
  }
}
